"""Every action that belongs to Stronghold."""

from scenarios.battle.stronghold.fighting import Cast, Melee, Shoot, StandAndFire
from scenarios.battle.stronghold.manoeuvres import Face, Join, March, SetContact, SetModels
from scenarios.battle.stronghold.preparations import Prepare, Reveal, RollOrder, SetHouseRules

ACTIONS = (
    March,
    Face,
    SetContact,
    Join,
    SetModels,
    Melee,
    Shoot,
    StandAndFire,
    Cast,
    RollOrder,
    Prepare,
    Reveal,
    SetHouseRules,
)

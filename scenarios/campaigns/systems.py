"""Every campaign system, by the id in its file and in `Game.kind`."""

from typing import Any

from scenarios.campaigns.campaign import Campaign
from scenarios.campaigns.fall.system import FallSystem
from scenarios.campaigns.gromril.system import GromrilSystem
from scenarios.campaigns.system import System
from scenarios.campaigns.tri_lands.system import TriLandsSystem

SYSTEMS: dict[str, System[Any]] = {
    "fall": FallSystem(),
    "tri-lands": TriLandsSystem(),
    "gromril-frontier": GromrilSystem(),
}


def system_of(campaign: Campaign) -> System[Any]:
    return SYSTEMS[campaign.scenario.system]

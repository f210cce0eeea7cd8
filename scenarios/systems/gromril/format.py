"""A Gromril Frontier campaign's file: its realms, what they start with, and what everything costs."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from scenarios.library.campaigns.common import AnyCase, CampaignSpec, RealmSpec
from scenarios.library.faults import Fault
from scenarios.words import Name, Spec

TroopClass = Literal["core", "special", "rare", "hero", "lord"]
Pace = Literal["infantry", "cavalry", "flying"]
Sum = Annotated[int, Field(ge=0, le=1_000_000)]
Rate = Annotated[int, Field(ge=1, le=1000)]
MOST_MODELS = 999
Models = Annotated[int, Field(ge=1, le=MOST_MODELS)]
Wounds = Annotated[int, Field(ge=1, le=99)]
# The keys of a realm's areas and sites start with its id.
LONGEST_ID = 40


class UnitLine(Spec):
    name: Name
    # Of the whole unit.
    points: Annotated[int, Field(ge=1, le=100_000)]
    type: Annotated[TroopClass, AnyCase] = "core"
    models: Models = 1
    pace: Annotated[Pace, AnyCase] = "infantry"
    # Of each model.
    wounds: Wounds = 1


Units = Annotated[list[UnitLine], Field(max_length=100)]


class Start(Spec):
    steel: Sum = 0
    gromril: Sum = 0
    # The most that a starting garrison may be worth.
    troops: Sum = 1000


class Prices(Spec):
    """In steel, but for the wizard's tower, which is paid for in gromril."""

    moat: Sum = 500
    outer_walls: Sum = 1000
    outer_tower: Sum = 250
    casting_chamber: Sum = 250
    crystal_ball: Sum = 250
    casting_mirror: Sum = 500
    road: Sum = 250
    mine_tower: Sum = 250
    wood_stronghold: Sum = 500
    stone_stronghold: Sum = 2000
    ballista: Sum = 40
    stone_thrower: Sum = 80
    battering_ram: Sum = 50
    siege_tower: Sum = 100
    # What each yields in a turn.
    iron_mine: Sum = 50
    gromril_mine: Sum = 25
    # The points that one gromril buys at a base.
    steel_rate: Rate = 3
    magic_rate: Rate = 2
    # The points of loot for which the hermit pays one gromril.
    hermit_common: Rate = 2
    hermit_magic: Rate = 1


class FrontierRealm(RealmSpec):
    garrison: Units = []


class GromrilSpec(CampaignSpec):
    system: Literal["gromril-frontier"]
    # In their order of play, until the GM sets another.
    realms: Annotated[list[FrontierRealm], Field(min_length=2, max_length=6)]
    start: Start = Start()
    prices: Prices = Prices()

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        for index, realm in enumerate(self.realms):
            if len(realm.id) > LONGEST_ID:
                yield Fault(("realms", index, "id"), f"is longer than {LONGEST_ID} characters")
            if (worth := sum(unit.points for unit in realm.garrison)) > self.start.troops:
                problem = f"comes to {worth} pts, and may come to {self.start.troops}"
                yield Fault(("realms", index, "garrison"), problem)

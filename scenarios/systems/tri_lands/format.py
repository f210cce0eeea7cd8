"""A Tri-Lands campaign's file: its two realms, their rosters, and the optional rules."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import Field

from scenarios.library.campaigns.common import AnyCase, CampaignSpec, RealmSpec
from scenarios.library.faults import Fault
from scenarios.systems.hott.format import ElementSpec
from scenarios.systems.hott.rules.elements import COSTLY, ELEMENTS, ElementType
from scenarios.systems.tri_lands.rules.troops import ELITES, RaceId, elite_cost
from scenarios.words import listed

ROSTER_POINTS = 33
MOST_COSTLY_IN_ROSTER = ROSTER_POINTS // 2
Cost = Annotated[int, Field(ge=1, le=12)]


class RosterLine(ElementSpec):
    count: Annotated[int, Field(ge=1, le=ROSTER_POINTS)] = 1
    # The second type of an elite.
    elite: ElementType | None = None
    # Default: its realm's.
    race: Annotated[RaceId | None, AnyCase] = None


Roster = Annotated[list[RosterLine], Field(max_length=ROSTER_POINTS)]


class LandSpec(RealmSpec):
    race: Annotated[RaceId | None, AnyCase] = None
    # Without one, its player builds it before the first roll-off.
    roster: Roster = []


class TriLandsSpec(CampaignSpec):
    system: Literal["tri-lands"]
    # The first holds zones 1 and 2, the second 4 and 5.
    realms: Annotated[list[LandSpec], Field(min_length=2, max_length=2)]
    # The optional rules. Without `races`, no element has one.
    races: bool = False
    healing: bool = False
    # AP by type, where they are not the usual.
    costs: dict[ElementType, Cost] = {}

    def cost(self, kind: str, elite: str | None = None) -> int:
        own = self.costs.get(kind, ELEMENTS[kind].cost)
        return elite_cost(own, self.cost(elite)) if elite else own

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        for index, realm in enumerate(self.realms):
            if realm.roster:
                for problem in (*misfits(realm.roster), *self.excesses(realm.roster)):
                    yield Fault(("realms", index, "roster"), problem)

    def excesses(self, roster: Sequence[RosterLine]) -> Iterator[str]:
        """How a starting roster breaks the AP rules, in words that follow “the roster”."""
        costs = [self.cost(line.type, line.elite) for line in roster for _ in range(line.count)]
        if sum(costs) != ROSTER_POINTS:
            yield f"comes to {sum(costs)} AP, and should come to {ROSTER_POINTS}"
        if (costly := sum(cost for cost in costs if cost >= COSTLY)) > MOST_COSTLY_IN_ROSTER:
            yield (
                f"spends {costly} AP on elements of {COSTLY} AP or more, "
                f"and may spend {MOST_COSTLY_IN_ROSTER}"
            )


def misfits(roster: Sequence[RosterLine]) -> Iterator[str]:
    """What no roster can be played with, whatever it costs."""
    if (generals := sum(line.general for line in roster)) != 1:
        yield f"needs one general, and has {generals or 'none'}"
    yield from false_elites(roster)


def false_elites(roster: Sequence[RosterLine]) -> Iterator[str]:
    pairs = [type_name(first, second) for first, seconds in ELITES.items() for second in seconds]
    for line in roster:
        if line.elite and line.elite not in ELITES.get(line.type, ()):
            yield f"has {type_name(line.type, line.elite)}, and an elite is {listed(pairs, 'or')}"


def type_name(kind: str, elite: str | None = None) -> str:
    return "/".join(ELEMENTS[each].name for each in (kind, elite) if each)

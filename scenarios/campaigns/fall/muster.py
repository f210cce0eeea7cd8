"""What an army may be made of."""

from collections.abc import Sequence

from scenarios.campaigns.fall.campaign import FallCampaign, points
from scenarios.library.campaigns.common import ElementSpec
from scenarios.models import Troop
from scenarios.play.action import Play
from scenarios.rulesets.hott.elements import ARMY_POINTS, COSTLY, ELEMENTS


def enlist(play: Play[FallCampaign], realm: str, elements: Sequence[ElementSpec]) -> list[Troop]:
    """A line marked as the general makes its first element the general, in place of any other."""
    raised = []
    for line in elements:
        kind = ELEMENTS[line.type]
        for copy in range(line.count):
            troop = Troop(realm=realm, name=line.name or kind.name, type=line.type, cost=kind.cost)
            raised.append(play.add(troop, prefix=f"{realm[:40]}-"))
            if line.general and not copy:
                appoint(play.world, troop)
    return raised


def appoint(campaign: FallCampaign, general: Troop) -> None:
    for troop in campaign.roster(general.realm):
        troop.marks.pop("general", None)
    general.marks["general"] = True


def excesses(roster: Sequence[Troop]) -> list[str]:
    total, costly = points(roster), points(troop for troop in roster if troop.cost >= COSTLY)
    faults = []
    if total > ARMY_POINTS:
        faults.append(f"That makes {total} AP, and an army has at most {ARMY_POINTS}.")
    if costly > ARMY_POINTS // 2:
        faults.append(f"Elements of {COSTLY} AP or more come to {costly} AP; {ARMY_POINTS // 2} is the most.")
    return faults

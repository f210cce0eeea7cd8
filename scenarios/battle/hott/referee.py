"""Army points lost, late allies, and when a side is beaten."""

from dataclasses import dataclass
from typing import Any

from scenarios.battle.action import BattlePlay
from scenarios.battle.battle import Target
from scenarios.battle.referee import Referee
from scenarios.models import Unit
from scenarios.play.action import Actor
from scenarios.rulesets.hott.profile import STRONGHOLD, Profile
from scenarios.rulesets.refusal import Refused

FATE, BY, ARRIVED = "fate", "by", "arrived"


@dataclass(frozen=True)
class Tally:
    points: int
    lost: int
    general_lost: bool
    stronghold_lost: bool

    def why_beaten(self, enemy_lost: int) -> str:
        """In words that follow “has lost”; blank while it fights on."""
        if self.stronghold_lost:
            return "its stronghold"
        if self.lost <= enemy_lost:
            return ""
        if self.general_lost:
            return "its general, and more AP than the enemy"
        return "half its AP, and more than the enemy" if 2 * self.lost >= self.points else ""


class Hott(Referee):
    runs_itself = True

    @property
    def sides(self) -> list[str]:
        return [phase.side for phase in self.phases()]

    @property
    def elements(self) -> list[Unit]:
        return [u for u in self.battle.where(Unit, "table", self.table.key) if u.status != Unit.WITHDRAWN]

    def profile(self, unit: Unit) -> Profile:
        return Profile.model_validate(unit.profile)

    def cost(self, unit: Unit) -> int:
        return unit.points or self.profile(unit).element.cost

    def absent(self, unit: Unit) -> bool:
        return self.profile(unit).late and not unit.marks.get(ARRIVED)

    def awaited(self) -> list[str]:
        """The armies that have yet to arrive."""
        return list(dict.fromkeys(unit.army for unit in self.elements if unit.army and self.absent(unit)))

    def fate(self, unit: Unit) -> str:
        """Blank while it is in play."""
        return str(unit.marks.get(FATE, "destroyed")) if unit.status == Unit.ROUTED else ""

    def tally(self, side: str) -> Tally:
        present = [unit for unit in self.elements if unit.side == side and not self.absent(unit)]
        lost = [unit for unit in present if self.fate(unit)]
        return Tally(
            points=sum(map(self.cost, present)),
            lost=sum(map(self.cost, lost)),
            general_lost=any(self.profile(u).general and not self.profile(u).late for u in lost),
            stronghold_lost=any(self.profile(u).type == STRONGHOLD for u in lost),
        )

    def beaten(self) -> dict[str, str]:
        """The sides that lose if the bound ends now, and why."""
        tallies = {side: self.tally(side) for side in self.sides}
        lost = sum(tally.lost for tally in tallies.values())
        return {side: why for side, t in tallies.items() if (why := t.why_beaten(lost - t.lost))}

    def shown(self, unit: Unit, viewer: Actor) -> dict[str, Any]:
        known = {"ap": self.cost(unit), FATE: self.fate(unit), "absent": self.absent(unit)}
        return super().shown(unit, viewer) | known

    def check_woundable(self, target: Target, amount: int) -> None:
        raise Refused(f"{self.ruleset.name} counts no damage: say what became of {target.label}.")

    def usual_blow(self, target: Target, chance: object) -> dict[str, Any]:
        return {"action": "set_status", "target": target.key, "status": Unit.ROUTED}

    def settle(self, play: BattlePlay, target: Target, status: str, working: str = "") -> None:
        if isinstance(target, Unit):
            target.marks = {name: mark for name, mark in target.marks.items() if name not in (FATE, BY)}
        super().settle(play, target, status, working)

    def phase_ended(self, play: BattlePlay, side: str) -> None:
        for loser, why in self.beaten().items():
            play.tell("beaten", f"{self.battle.sides[loser].name} has lost {why}.")

"""Damage, and outcomes that were reached on the table."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from scenarios.battle.action import BattlePlay, TargetAction, check_in_play, check_on_table
from scenarios.battle.referees import referee_of
from scenarios.rulesets.refusal import Refused

MOST_DAMAGE = 999


class TakeDamage(TargetAction):
    """Damage is a difference, so two tablets add up."""

    action: Literal["damage"]
    amount: Annotated[StrictInt, Field(ge=-MOST_DAMAGE, le=MOST_DAMAGE, description="Negative heals.")]

    def apply(self, play: BattlePlay) -> None:
        target = play.world.target(self.target)
        check_in_play(target)
        verb = "takes" if self.amount >= 0 else "heals"
        amount = self.amount if self.amount >= 0 else min(-self.amount, target.damage)
        told = len(play.happened)
        referee_of(play.world, target.table).wound(play, target, self.amount, test=True)
        play.tell("damage", f"{target.label} {verb} {amount}, now on {target.damage}.", about=target.key)
        # The blow is told before whatever the ruleset made of it.
        play.happened.insert(told, play.happened.pop())


class SetStatus(TargetAction):
    """An outcome reached on the table, with all that follows from it."""

    action: Literal["set_status"]
    status: Literal["steady", "wavered", "routed", "standing", "crumbling", "breached"]

    def apply(self, play: BattlePlay) -> None:
        target = play.world.target(self.target)
        check_on_table(target)
        if not target.in_play and self.status == target.status:
            raise Refused(f"{target.label} is already {target.status}.")
        referee_of(play.world, target.table).settle(play, target, self.status)

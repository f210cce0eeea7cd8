"""Points: those that objectives earn turn by turn, and those awarded by hand."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from scenarios.battle.action import BattlePlay, TableAction
from scenarios.battle.battle import Battle
from scenarios.battle.objectives import held_by
from scenarios.models import Role, Side, Table
from scenarios.play.action import Action
from scenarios.refusal import Refused
from scenarios.words import Key, Name, number_of


def is_scored(battle: Battle) -> bool:
    return battle.scenario.victory.by == "points"


def totals(battle: Battle) -> dict[str, int]:
    return dict(battle.keep(_totals))


def _totals(battle: Battle) -> dict[str, int]:
    return {
        side: sum(table.scored.get(side, 0) for table in battle.peek(Table).values()) for side in battle.sides
    }


def score_objectives(play: BattlePlay, table: Table) -> None:
    """As a turn ends."""
    battle = play.world
    for spec in battle.scenario.table[table.key].objectives if is_scored(battle) else ():
        if spec.points and (holder := held_by(battle, battle.objectives[spec.id])):
            award(play, table, battle.sides[holder], spec.points, spec.name)


def award(play: BattlePlay, table: Table, side: Side, points: int, why: str | None) -> None:
    table.scored = table.scored | {side.key: table.scored.get(side.key, 0) + points}
    amount = f"{number_of(abs(points), 'point')} {'to' if points > 0 else 'from'}"
    play.tell("score", f"{amount} {side.name}" + (f": {why.rstrip('.')}." if why else "."))


class Score(TableAction):
    """Awards points by hand, in a battle that is won on points."""

    IS_PLAY = True
    seat = Role.CAPTAIN
    action: Literal["score"]
    side: Key
    points: Annotated[StrictInt, Field(ge=-1000, le=1000)] = Field(description="Negative takes them away.")
    reason: Name | None = None

    def apply(self, play: BattlePlay) -> None:
        battle = play.world
        side = battle.find(Side, self.side)
        if not is_scored(battle):
            raise Refused("This battle is not won on points.")
        if not self.points:
            raise Refused("Give a number of points other than 0.")
        if self.points < 0 and (has := totals(battle)[side.key]) + self.points < 0:
            raise Refused(f"The score of {side.name} is {has}, and cannot go below 0.")
        if battle.over and not play.actor.is_gm:
            raise Refused("The battle is over. Only the GM can correct the score.")
        award(play, battle.tables[self.table], side, self.points, self.reason)


ACTIONS: tuple[type[Action], ...] = (Score,)

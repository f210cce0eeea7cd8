from typing import Literal

from scenarios.battle.action import BattlePlay, TargetAction, check_in_play
from scenarios.battle.kings_of_war.referee import KingsOfWar
from scenarios.battle.referees import referee_playing


class TestNerve(TargetAction):
    """Dice: two, then two more for any re-roll, then one for a crumbling structure's garrison."""

    action: Literal["nerve"]

    def apply(self, play: BattlePlay) -> None:
        target = play.world.target(self.target)
        check_in_play(target)
        referee_playing(KingsOfWar, play.world, target.table).test(play, target)

"""One run of a format 2 script. Its tables act on each other, so the hall plays together, in step."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from scenarios.battle import autoplay_rounds, chores, order
from scenarios.battle.battle import Battle
from scenarios.battle.chores import GM, Written
from scenarios.battle.clock.hall import MINUTE
from scenarios.battle.owed import owed_at
from scenarios.battle.phases import phases_of
from scenarios.battle.rehearsal.runs import whole_number
from scenarios.battle.script.alarms import alarms
from scenarios.dice import Dice
from scenarios.models import Table
from scenarios.refusal import Refused

TURN_MINUTES, MOST_MINUTES = 30, 600
# Answers that lead to more questions so many times over, or to so many at once, are a loop.
DEEPEST, WIDEST = 25, 1000
MOST_ALARMS = 60
DRAWN_ONE_IN = 6


class Assumed(NamedTuple):
    powers: bool = False
    turn_minutes: int = TURN_MINUTES


def assuming(powers: bool, turn_minutes: str) -> Assumed:
    return Assumed(powers, whole_number(turn_minutes, "The minutes in a turn", 1, MOST_MINUTES))


class Endless(Exception):
    """The script keeps asking for dice or choices."""


class _Chance(Random):
    """It knows whether it was asked anything."""

    was_used = False

    def getrandbits(self, k: int, /) -> int:
        self.was_used = True
        return super().getrandbits(k)


class Day:
    """Played by the GM alone."""

    def __init__(self, battle: Battle, chance: Random, assumed: Assumed, first_entry: int = 1) -> None:
        self.battle, self.assumed = battle, assumed
        self.chance = _Chance(chance.random())
        # Counted right through the day, and within the round.
        self.turn = self._round_turn = 0
        # Each event that came and power that was used: its sort, its key and the turn.
        self.came: list[tuple[str, str, int]] = []
        self._entries, self._now = count(first_entry), 0.0

    def do(self, written: Written) -> bool:
        """Whether the rules allowed it."""
        action, dice = chores.as_action({"id": "-", **written}), Dice((), self.chance)
        try:
            happened = action.perform(self.battle, GM, dice, now=self._now, entry=next(self._entries))
        except Refused:
            return False
        news = (each for each in happened if each["sort"] in ("event", "power") and each.get("about"))
        self.came += [(each["sort"], each["about"], self.turn) for each in news]
        return True

    def step(self, written: Written) -> None:
        """With all that it leaves to be rolled, chosen or placed."""
        self.do(written)
        self.settle()

    def settle(self) -> None:
        for _ in range(DEEPEST):
            if not sum(map(self.do, self._chores())):
                return
            if len(self.battle.owed) > WIDEST:
                break
        raise Endless

    def _chores(self) -> Iterator[Written]:
        battle = self.battle
        for owed in list(battle.owed.values()):
            if any(owed is each for each in owed_at(battle, owed.table)):
                yield chores.answer(battle, owed, self.chance)
        for key in dict.fromkeys([transfer.destination for transfer in battle.transfers.values()]):
            yield from chores.arrivals(battle, key)
        for offer in list(battle.offers):
            yield {"action": "deploy", "offer": offer}

    def open_round(self, number: int) -> None:
        if number > 1:
            self.step({"action": "open_round", "round": number, "force": True})
        for pairing in list(autoplay_rounds.pairings(self.battle, number)):
            self.step(pairing)

    def play_turn(self, turn: int) -> None:
        """`turn` is the round's own."""
        self.turn, self._round_turn = self.turn + 1, turn
        for table in self._playing():
            if table.turn < turn and not self.battle.over:
                self.step({"action": "start_turn", "table": table.key, "turn": turn})
        self._let_time_pass(self.turn * self.assumed.turn_minutes * MINUTE)
        # A phase at each table, and then the next.
        while sum(self._play_phase(table) for table in self._playing()):
            pass

    def end_tables(self) -> None:
        """Those that have played their last turn. The one that ends the battle goes last."""
        deciding = self.battle.scenario.victory.deciding
        for table in sorted(self._playing(), key=lambda table: table.key == deciding):
            if table.turns == self._round_turn and not self.battle.over:
                if len(self.battle.scenario.round_numbers) > 1 and table.winners is None:
                    # With nobody fighting, every run would take the same branch.
                    sides = list(dict.fromkeys(order.playing(self.battle, table, table.turn)))
                    is_drawn = not self.chance.randrange(DRAWN_ONE_IN)
                    table.winners = sides if is_drawn or not sides else [self.chance.choice(sides)]
                self.step({"action": "start_turn", "table": table.key, "turn": table.turns + 1})

    def _playing(self) -> list[Table]:
        return [table for table in self.battle.tables.values() if table.in_play]

    def _let_time_pass(self, until: float) -> None:
        for _ in range(MOST_ALARMS):
            alarm = min(alarms(self.battle, self._now), key=lambda each: each.at, default=None)
            if not alarm or alarm.at > until:
                break
            self._now = max(self._now, alarm.at)
            self.step({"action": "time_passes", "event": alarm.event, "spell": min(alarm.spell, 2**31 - 1)})
        self._now = until

    def _is_on(self, table: Table) -> bool:
        return bool(table.phase) and table.turn == self._round_turn and not self.battle.over

    def _play_phase(self, table: Table) -> bool:
        battle = self.battle
        if self._is_on(table) and order.is_awaited(battle, table):
            self.step(chores.first_to_go(battle, table, self.chance))
        for shot in (
            chores.shots(battle, table, self.chance) if self.assumed.powers and self._is_on(table) else ()
        ):
            self.step(shot)
        if not self._is_on(table):
            return False
        turns = table.turns
        # A table that runs itself would go straight on to its next turn, ahead of the hall.
        if phases_of(battle, table, table.turn)[-1] == table.phase:
            table.turns = table.turn
        is_ended = self.do(
            {"action": "end_phase", "table": table.key, "turn": table.turn, "side": table.phase}
        )
        table.turns = turns
        self.settle()
        return is_ended

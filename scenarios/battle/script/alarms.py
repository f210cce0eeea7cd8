"""Events that wait for the clock."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, StrictInt

from scenarios.battle import order
from scenarios.battle.action import BattleAction, BattlePlay
from scenarios.battle.battle import Battle
from scenarios.battle.clock.hall import MINUTE, hall
from scenarios.library.script.situation import Signal
from scenarios.library.script.triggers import Minutes
from scenarios.models import Event, Role
from scenarios.refusal import Refused
from scenarios.words import Key


class Alarm(NamedTuple):
    event: str
    # How many of its spells will have passed.
    spell: int
    at: float


def alarms(battle: Battle, now: float) -> Iterator[Alarm]:
    """The next of each such event. Spells that were missed while the server was off come as one."""
    began_at = battle.day.began_at
    if began_at is None or battle.over:
        return
    # A break has already put `began_at` back by its whole length.
    played = max(now, hall(battle).back_at) - began_at
    for event in battle.where(Event, "state", Event.WAITING):
        if (
            event.when
            and Minutes.KEY in event.when
            and (not event.table or battle.tables[event.table].in_play)
        ):
            length, repeats = event.when[Minutes.KEY] * MINUTE, event.terms.get("repeat")
            spell = max(event.tries + 1, int(played // length)) if repeats else 1
            if spell > event.tries:
                yield Alarm(event.key, spell, max(began_at + spell * length, hall(battle).back_at))


class TimePasses(BattleAction):
    """The server sends this when an event's minutes are up."""

    seat = Role.GM
    action: Literal["time_passes"]
    event: Key
    spell: Annotated[StrictInt, Field(ge=1, lt=2**31)] = 1

    def apply(self, play: BattlePlay) -> None:
        battle, event = play.world, play.world.find(Event, self.event)
        if not any(each.event == event.key and each.at <= play.now for each in alarms(battle, play.now)):
            raise Refused(f"The time of “{event.title}” has not come.")
        event.tries = max(self.spell, event.tries + 1)
        play.tell("secret", f"It is time for “{event.title}”.")
        acting = order.acting(battle, battle.tables[event.table]) if event.table else []
        play.signal(Signal(Minutes.KEY, event.table, acting or list(battle.sides), event.key))

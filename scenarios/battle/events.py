"""The script's events: those still to come, in words, and setting one off by hand."""

from collections.abc import Sequence

from scenarios.battle import order
from scenarios.battle.action import BattlePlay
from scenarios.battle.battle import Battle, Target
from scenarios.battle.script import trying
from scenarios.battle.script.firing import Firing
from scenarios.battle.script.reading import Cause, setting_of
from scenarios.library.effects import Damage, Effect, Remove
from scenarios.library.script.parts import needs_side
from scenarios.library.script.triggers import TRIGGERS
from scenarios.models import Event
from scenarios.refusal import Refused


def waiting(battle: Battle, table: str) -> list[Event]:
    """The events still to come there in a turn of their own, soonest first. A blank table is the hall."""
    there = battle.where(Event, "table", table)
    events = (e for e in there if e.state == Event.WAITING and not e.when and not e.tries)
    return sorted(events, key=lambda event: (event.turn, event.phase))


def lying_in_wait(battle: Battle, table: str) -> list[Event]:
    """The events that come there if something sets them off."""
    return [e for e in battle.where(Event, "table", table) if e.state == Event.WAITING and e.when]


def describe_trigger(battle: Battle, event: Event) -> str:
    """“When Mill is taken by Raiders”, or nothing for an event that has a turn."""
    return (
        TRIGGERS.validate_python(event.when).describe(setting_of(battle, event.table)) if event.when else ""
    )


def describe(battle: Battle, table: str, effect: Effect) -> str:
    """An effect as a sentence for the players."""
    return effect.describe(setting_of(battle, table))


def needs_a_side(battle: Battle, event: Event) -> bool:
    spec = trying.spec_of(event)
    return bool(spec.for_) or needs_side(spec.effects, setting_of(battle))


def announce(play: BattlePlay, event: Event, side: str = "") -> None:
    """Whatever its `if`. With no `side`, for each of its `for`, or else for the side whose phase it is."""
    battle, spec = play.world, trying.spec_of(event)
    slots = trying.slots(battle, spec)
    if side or spec.for_:
        sides = [side] if side else [each for each in slots if trying.is_left(event, spec, each)] or slots
    elif needs_a_side(battle, event):
        sides = order.acting(battle, battle.tables[event.table]) if event.table else []
    else:
        sides = [""]
    if not sides:
        raise Refused(f"Say which side “{event.title}” is for.", field="side")
    for each in sides:
        trying.come(Firing(play, trying.cause_of(battle, event, spec, side=each)), event, spec)


def strike(play: BattlePlay, event: Event, effect: Damage | Remove, targets: Sequence[Target]) -> None:
    """Damage that needs dice waits for the table to roll them."""
    effect.apply_to(Firing(play, Cause(event.key, event.title, event.table)), event.table, targets)

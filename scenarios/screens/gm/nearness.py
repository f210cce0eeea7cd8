"""How near an event is: what each of its conditions comes to now, and how often it has come."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scenarios.battle.battle import Battle
from scenarios.battle.referees import referee_of
from scenarios.battle.script import trying
from scenarios.battle.script.alarms import alarms
from scenarios.battle.script.reading import Cause, Reading, setting_of
from scenarios.library.script import amounts
from scenarios.library.script.conditions import Compare, Condition
from scenarios.library.script.parts import needs_side
from scenarios.library.script.rules import EventSpec
from scenarios.library.script.situation import Signal
from scenarios.library.script.triggers import Becomes, Minutes
from scenarios.models import Event, Owed, Table
from scenarios.words import listed


class Sign(NamedTuple):
    # "met", "unmet" or "dice".
    state: str
    words: str


def signs(battle: Battle, event: Event, spec: EventSpec) -> list[Sign]:
    conditions = [*(spec.when.becomes if isinstance(spec.when, Becomes) else ()), *spec.if_]
    return list(dict.fromkeys(sign for each in conditions for sign in _signs(battle, event, spec, each)))


def _signs(battle: Battle, event: Event, spec: EventSpec, condition: Condition) -> Iterator[Sign]:
    is_sided = needs_side(condition, setting_of(battle))
    is_anywhere = not event.table and not isinstance(spec.when, Becomes | Minutes)
    tables = battle.peek(Table).items() if is_anywhere else ()
    playing = [key for key, table in tables if table.in_play]
    for side in _sides(battle, event, spec) if is_sided else [""]:
        causes = (Cause(table=event.table, source=source, side=side) for source in playing or [""])
        found = [sign_of(condition, Reading(battle, cause)) for cause in causes]
        if len(set(found)) == 1:
            yield found[0]
            continue
        met = sum(sign.state == "met" for sign in found)
        words = f"At {met} of {len(found)} tables, {condition.describe(setting_of(battle, side=side))}"
        yield Sign("met" if met else "unmet", words)


def _sides(battle: Battle, event: Event, spec: EventSpec) -> Sequence[str]:
    """Those that it may still come for."""
    if spec.for_:
        return [side for side in trying.slots(battle, spec) if trying.is_left(event, spec, side)]
    sides = referee_of(battle, event.table).sides if event.table else list(battle.sides)
    return spec.when.acting(Signal("", event.table, sides), setting_of(battle)) if spec.when else sides


def sign_of(condition: Condition, now: Reading) -> Sign:
    side = now.cause.side
    setting = setting_of(now.battle, now.cause.table, side=side)
    if condition.rolls(now):
        return Sign("dice", f"The dice decide whether {condition.describe(setting)}")
    state = "met" if condition.is_met(now) else "unmet"
    if not isinstance(condition, Compare):
        return Sign(
            state, f"{'True now' if state == 'met' else 'Not true now'}: {condition.describe(setting)}"
        )
    least, most = (
        None if n is None else amounts.value(n, now) for n in (condition.at_least, condition.at_most)
    )
    words = f"{amounts.describe(condition.value, setting)} is {amounts.value(condition.value, now)}"
    if most is None:
        words += f" of {least}"
    else:
        span = f"at most {most}" if least is None else most if least == most else f"from {least} to {most}"
        words += f", and must be {span}"
    whose = now.battle.sides[side].name if side else ""
    return Sign(state, words[0].upper() + words[1:] if whose in words else f"{whose}: {words}")


def due_at(battle: Battle, event: Event, spec: EventSpec) -> int | None:
    """The moment of a timed event's next try."""
    pending = alarms(battle, 0) if isinstance(spec.when, Minutes) else ()
    return next((round(alarm.at) for alarm in pending if alarm.event == event.key), None)


def history(battle: Battle, event: Event, spec: EventSpec) -> str:
    pending = (owed.pending for owed in battle.peek_where(Owed, "sort", Owed.DICE)) if spec.if_ else ()
    if any(
        "if" in each and each["cause"]["key"] == event.key and not each["cause"]["is_power"]
        for each in pending
    ):
        return "It waits for its dice"
    if not event.times:
        is_spent = event.tries and not (spec.when and spec.repeat)
        return "Its moment has passed without it" if is_spent else "It has not come yet"
    counts = (
        f"{'once' if times == 1 else f'{times} times'}{f' for {battle.sides[side].name}' if side else ''}"
        for side, times in event.times.items()
    )
    return f"It has come {listed(counts)}"

"""All that one tap sets off."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from scenarios.battle import ending, order, victory
from scenarios.battle.action import BattlePlay, keep_day
from scenarios.battle.clock.hall import resumes
from scenarios.battle.muster.entrants import unseal
from scenarios.battle.news import confide
from scenarios.battle.script import openings, trying
from scenarios.battle.script.reading import Cause, Reading, setting_of
from scenarios.battle.script.signals import BEGINNING, CHANGED, Due, Later
from scenarios.library.script.parts import needs_side
from scenarios.library.script.rules import EventSpec
from scenarios.library.script.situation import Signal
from scenarios.library.script.triggers import Arrives, Becomes, Breached, Destroyed, Minutes
from scenarios.models import Army, Event, Structure, Table, Unit

LONGEST = 100


@lru_cache(maxsize=4096)
def _becomes(written: str) -> Becomes:
    return Becomes.model_validate(json.loads(written))


class Chain:
    """It hears the moments that rules signal, and sees losses, breaches and conditions for itself.

    The events of one moment are tried in the file's order. What they set off in turn waits for them all.
    """

    def __init__(self, play: BattlePlay) -> None:
        self.play, self.battle = play, play.world
        play.signal = self.hear
        battle = self.battle
        self._queue: deque[Due] = deque()
        self._is_running, self._count, self._told = False, 0, 0
        self._was_over = battle.over
        self._is_live = battle.scenario.format == 1 or (battle.begun and not self._was_over)
        # An event still comes in the tap that ends its table, as the last losses may score.
        self._ended = {key for key, table in battle.peek(Table).items() if not table.in_play}
        self._waiting = [
            event
            for event in battle.peek_where(Event, "state", Event.WAITING)
            if event.table not in self._ended
        ]
        self._kinds = {key for event in self._waiting for key in event.when or ()}
        self._rivals = self._sides_standing()
        self._seen = dict(self._sights())

    def hear(self, signal: Signal | Due | Later | str) -> None:
        if isinstance(signal, Later):
            self._queue.append(Due(0, signal.signal))
            return
        if signal == BEGINNING:
            self._begin()
            return
        self._look()
        if not isinstance(signal, str):
            self._queue.append(signal if isinstance(signal, Due) else Due(0, signal))
        if signal != CHANGED:
            self._run()

    def finish(self) -> None:
        battle = self.battle
        openings.follow_muster(self.play)
        self._look()
        self._run()
        if self._rivals > 1 >= self._sides_standing() and not battle.over:
            ending.end_battle(self.play, None)
        if battle.scenario.format > 1 and not self._was_over and battle.over:
            ending.tell_result(self.play)

    def _begin(self) -> None:
        unseal(self.play)
        openings.fix(self.play)
        if self.battle.scenario.format > 1:
            keep_day(self.play).began_at = resumes(self.play)
        self._is_live = True
        self._seen = dict(self._sights())

    def _sides_standing(self) -> int:
        is_counted = self._is_live and self.battle.scenario.victory.by == "last_standing"
        return len(victory.units_left(self.battle)) if is_counted else 0

    @cached_property
    def _watched(self) -> list[tuple[Event, Becomes, str]]:
        """Each is watched for every side that it may be true of."""
        watched = []
        for event in self._waiting if Becomes.KEY in self._kinds else ():
            if event.when and Becomes.KEY in event.when:
                when, named = _becomes(json.dumps(event.when)), event.terms.get("for")
                is_by_side = needs_side(when, setting_of(self.battle))
                sides = Reading(self.battle, Cause()).sides(named or "all") if is_by_side else [""]
                watched += [(event, when, side) for side in sides]
        return watched

    def _sights(self) -> Iterator[tuple[tuple[str, str, str], Unit | Structure | None]]:
        """All that stands now and would set something off if it were new."""
        battle = self.battle
        if not self._is_live:
            return
        if Destroyed.KEY in self._kinds:
            for unit in battle.peek_where(Unit, "status", Unit.ROUTED):
                yield (Destroyed.KEY, unit.key, ""), unit
        if Breached.KEY in self._kinds:
            for piece in battle.peek_where(Structure, "status", Structure.BREACHED):
                yield (Breached.KEY, piece.key, ""), piece
        for event, when, side in self._watched:
            if when.is_true(Reading(battle, Cause(table=event.table, side=side))):
                yield (Becomes.KEY, event.key, side), None

    def _look(self) -> None:
        told, self._told = self.play.happened[self._told :], len(self.play.happened)
        for happening in told if Arrives.KEY in self._kinds else ():
            if happening["sort"] == "arrival" and (unit := self.battle.units.get(happening.get("about", ""))):
                self._queue.append(Due(0, Signal(Arrives.KEY, unit.table, [unit.side], unit=unit)))
        seen, self._seen = self._seen, dict(self._sights())
        for (kind, key, side), row in self._seen.items():
            if (kind, key, side) not in seen:
                table = row.table if row else self.battle.events[key].table
                acting = row.side if isinstance(row, Unit) else side
                sides = [acting] if acting else self._acting(table or self.play.table)
                self._queue.append(Due(0, Signal(kind, table, sides, key, row)))

    def _acting(self, table: str) -> list[str]:
        """Between turns it may be anybody."""
        return (order.acting(self.battle, self.battle.tables[table]) if table else []) or list(
            self.battle.sides
        )

    def _run(self) -> None:
        if self._is_running:
            return
        self._is_running = True
        while self._queue:
            phase, signal = self._queue.popleft()
            for key in self._listeners(phase, signal) if self._is_live else ():
                if (event := self.battle.events[key]).state == Event.WAITING:
                    self._try(event, signal)
        self._is_running = False

    def _listeners(self, phase: int, signal: Signal) -> list[str]:
        """In the file's order, but any that is overdue comes first."""
        rows = self.battle.peek(Event)
        now = (self.battle.peek(Table)[signal.table].turn, phase) if phase else (0, 0)
        found = {}
        for event in (rows[each.key] for each in self._waiting):
            if event.when and signal.kind in event.when:
                found[event.key] = now
            elif phase and not (event.when or event.tries) and (event.turn, event.phase) <= now:
                is_halls = not event.table and self._is_playing(signal.table)
                if event.table == signal.table or is_halls:
                    found[event.key] = event.turn, event.phase
        return sorted(found, key=found.__getitem__)

    def _is_playing(self, table: str) -> bool:
        """A short table's end is no turn of the hall's."""
        row = self.battle.peek(Table)[table]
        return row.turn <= row.turns or self.battle.scenario.victory.deciding == table

    def _try(self, event: Event, signal: Signal) -> None:
        if signal.kind in (Becomes.KEY, Minutes.KEY) and signal.subject != event.key:
            return
        battle, spec = self.battle, trying.spec_of(event)
        army = signal.unit.army if isinstance(signal.unit, Unit) else ""
        for side in self._sides(event, spec, signal):
            own = army if army and battle.peek(Army)[army].side == side else ""
            cause = trying.cause_of(battle, event, spec, source=signal.table, side=side, army=own)
            if not spec.when or spec.when.hears(signal, Reading(battle, cause)):
                self._attempt(event, spec, cause)
        if not event.when and event.state == Event.WAITING:
            last = max(table.turns for table in battle.peek(Table).values() if event.table in ("", table.key))
            if spec.repeat and event.turn < last:
                event.turn = battle.peek(Table)[signal.table].turn + 1
            else:
                event.tries = 1

    def _sides(self, event: Event, spec: EventSpec, signal: Signal) -> Sequence[str]:
        """Those to try it for. Where a moment is everybody's, that is each, if it matters which."""
        setting = setting_of(self.battle)
        if spec.for_ and not (signal.kind == Becomes.KEY and needs_side(spec.when, setting)):
            return trying.slots(self.battle, spec)
        sides = spec.when.acting(signal, setting) if spec.when else self._acting(signal.table)
        if len(sides) == 1 or needs_side([spec.when, spec.if_, spec.effects], setting):
            return sides
        return [""]

    def _attempt(self, event: Event, spec: EventSpec, cause: Cause) -> None:
        if event.terms is None:
            if event.state == Event.WAITING:
                trying.attempt(self.play, event, spec, cause)
        elif self._count < LONGEST:
            self._count += trying.attempt(self.play, event, spec, cause)
        elif self._count == LONGEST and trying.may_come(event, spec, Reading(self.battle, cause)):
            self._count += 1
            text = f"One tap set off {LONGEST} events, so the chain was stopped before “{event.title}”."
            confide(self.play, "A chain of events was stopped", f"{text} Look for a loop, and hold one back.")

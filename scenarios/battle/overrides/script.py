"""The GM changes the script. What is unannounced belongs to no table's journal, and is told in secret."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StringConstraints

from scenarios.battle.action import BattleAction, BattlePlay, TableAction, TurnNumber
from scenarios.battle.battle import Battle
from scenarios.battle.events import announce
from scenarios.battle.lasting import in_force
from scenarios.battle.script import trying
from scenarios.battle.script.reading import setting_of
from scenarios.library.checks import faults_in
from scenarios.library.effects import Effect, Effects
from scenarios.models import Event, Role, Side, Table
from scenarios.refusal import Malformed, Refused
from scenarios.words import Key, Name, Text


def _rewrite(battle: Battle, event: Event, effects: Sequence[Effect]) -> None:
    setting = setting_of(battle, event.table)
    if fault := next(faults_in(effects, setting, ("effects",)), None):
        raise Malformed.naming([(fault.path, fault.problem)])
    event.effects = [effect.written() for effect in effects]
    event.terms = trying.terms_of(trying.spec_of(event), setting)


def _check_to_come(table: Table, turn: int) -> None:
    if table.ended:
        raise Refused(f"{table.name} has ended. Reopen it first.")
    if turn <= table.turn:
        raise Refused(
            f"Turn {turn} is not still to come at {table.name}. Pick a later one, or announce it now.",
            field="turn",
        )
    if turn > table.turns + 1:
        raise Refused(
            f"{table.name} ends after turn {table.turns}, so turn {turn} would never come.", field="turn"
        )


def _pacing(battle: Battle, event: Event) -> Table:
    """Its own table, or for the hall's the one that has furthest to go."""
    tables = [battle.tables[event.table]] if event.table else battle.tables.values()
    return max(tables, key=lambda table: (not table.ended, table.turns, table.turn))


def _announce_now(play: BattlePlay, event: Event, side: str | None = None) -> None:
    table = _pacing(play.world, event)
    if table.ended:
        play.forbid(f"{table.name} has ended.")
    if event.terms is None:
        event.turn, event.phase, event.when = table.turn, 1, None
    announce(play, event, play.world.find(Side, side).key if side else "")


class EventAction(BattleAction):
    seat = Role.GM
    event: Key

    def is_secret(self, battle: Battle) -> bool:
        return trying.spec_of(battle.find(Event, self.event)).is_secret(setting_of(battle))

    def unannounced(self, battle: Battle) -> Event:
        event = battle.find(Event, self.event)
        if event.state == Event.ANNOUNCED:
            raise Refused(f"“{event.title}” has been announced already.")
        return event


class EditEvent(EventAction):
    """Changes the fields that are given, of an event that has not been announced.

    An event that waited for an objective, and is given a turn, waits no longer.
    """

    action: Literal["edit_event"]
    title: Name | None = None
    text: Text | None = None
    turn: TurnNumber | None = Field(None, description="One past the table's last turn is as play ends.")
    effects: Effects | None = None

    def apply(self, play: BattlePlay) -> None:
        event = self.unannounced(play.world)
        if self.turn is not None and self.turn != event.turn:
            _check_to_come(_pacing(play.world, event), self.turn)
            event.turn, event.when, event.tries = self.turn, None, 0
        if self.effects is not None:
            _rewrite(play.world, event, self.effects)
        event.title = self.title or event.title
        event.text = event.text if self.text is None else self.text
        comes = "waits to be set off" if event.when else f"comes in turn {event.turn}"
        play.tell("secret", f"“{event.title}” is edited, and {comes}.", about=event.key)


class SkipEvent(EventAction):
    """Takes an event out of the script, or puts it back. One that is overdue comes with the next phase."""

    action: Literal["skip_event"]
    skipped: StrictBool = True

    def apply(self, play: BattlePlay) -> None:
        event = self.unannounced(play.world)
        state, words = (Event.SKIPPED, "skipped") if self.skipped else (Event.WAITING, "in the script")
        if event.state == state:
            raise Refused(f"“{event.title}” is {words} already.")
        event.state = state
        play.tell("secret", f"“{event.title}” is now {words}.", about=event.key)


class AnnounceEvent(EventAction):
    """Sets an event off now, whatever its `if`. It counts as one of its times."""

    action: Literal["announce_event"]
    side: Key | None = Field(
        None, description="The acting side. Default: each of its `for`, or whose phase it is."
    )

    def table_of(self, battle: Battle) -> str:
        return battle.find(Event, self.event).table

    def apply(self, play: BattlePlay) -> None:
        _announce_now(play, self.unannounced(play.world), self.side)


class RepeatEvent(EventAction):
    """Announces an event again. A rule of it that is still in force is not doubled."""

    action: Literal["repeat_event"]
    side: Key | None = Field(None, description="As for `announce_event`.")

    def table_of(self, battle: Battle) -> str:
        return battle.find(Event, self.event).table

    def apply(self, play: BattlePlay) -> None:
        first = play.world.events[self.event]
        if first.state != Event.ANNOUNCED:
            raise Refused(f"“{first.title}” has not been announced yet, so it cannot be repeated.")
        if first.terms is not None:
            _announce_now(play, first, self.side)
            return
        holding = {rule.name for rule in in_force(play.world, first.table)}
        effects = [e for e in first.effects if e["effect"] != "rule" or e["name"] not in holding]
        again = Event(table=first.table, title=first.title, text=first.text, effects=effects)
        _announce_now(play, play.add(again))


class Improvise(TableAction):
    """A new event, announced now or kept for a later turn. With a rule effect it adds a lasting rule."""

    seat = Role.GM
    action: Literal["improvise"]
    title: Name
    text: Text = ""
    effects: Effects = []
    turn: TurnNumber | None = Field(None, description="Default: it is announced now.")

    def table_of(self, battle: Battle) -> str:
        table = super().table_of(battle)
        return table if self.turn is None else ""

    def apply(self, play: BattlePlay) -> None:
        table = play.world.tables[self.table]
        event = play.add(Event(table=table.key, title=self.title, text=self.text))
        _rewrite(play.world, event, self.effects)
        if self.turn is None:
            _announce_now(play, event)
            return
        _check_to_come(table, self.turn)
        event.turn = self.turn
        play.tell(
            "secret", f"“{event.title}” is planned for turn {self.turn} at {table.name}.", about=event.key
        )


class LiftRule(TableAction):
    """Ends a rule in force, an event's or an objective's, and tells the table."""

    seat = Role.GM
    action: Literal["lift_rule"]
    rule: Annotated[str, StringConstraints(max_length=80)] = Field(description="Its id in the table's rules.")

    def apply(self, play: BattlePlay) -> None:
        rule = next((rule for rule in in_force(play.world, self.table) if rule.key == self.rule), None)
        if not rule:
            raise Refused(f"That rule is not in force at {play.world.tables[self.table].name}.")
        lifting = Event(table=self.table, title=f"{rule.name[:110]} is lifted", lifts=rule.key)
        _announce_now(play, play.add(lifting))

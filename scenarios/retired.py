"""Functions that a release had, and that nothing here calls. Old programs reach them by `deprecated.py`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from scenarios.battle.action import BattlePlay
from scenarios.battle.script.signals import Due
from scenarios.journal.replay import Replay
from scenarios.journal.undone import Undos
from scenarios.library.checks import faults_in
from scenarios.library.effects import Effect
from scenarios.library.faults import Fault, Path
from scenarios.library.format import Scenario, TableSpec
from scenarios.library.script.situation import Signal
from scenarios.library.script.triggers import Trigger
from scenarios.library.setting import Setting
from scenarios.models import Entry
from scenarios.play.action import Action
from scenarios.play.changes import Snapshot
from scenarios.play.world import World
from scenarios.rosters.roster import Roster
from scenarios.rosters.text.dialects import TYPED
from scenarios.rosters.text.lines import lines_of
from scenarios.rosters.text.reading import dialect_of, read_as
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience
from scenarios.screens.table import result
from scenarios.screens.table.context import TableContext


def set_off(play: BattlePlay, objective: str, by: str) -> None:
    """Announces all that waited for this, on every table that has not ended."""
    play.signal(Signal(Trigger.KEY, play.world.objectives[objective].table, [by], objective))


def announce_due(play: BattlePlay, table: str, phase: int) -> None:
    """Announces all that is due by this phase of the table's turn, those of skipped phases too."""
    play.signal(Due(phase, Signal("", table)))


class Replayed(NamedTuple):
    rows: Snapshot
    # The entries that were played again, and those of them that no longer play as they did.
    standing: list[Entry]
    dependants: list[Entry]


def play_without(undo: Entry, world: World, undos: Undos, actions: Mapping[str, type[Action]]) -> Replayed:
    replay = Replay(undo, world, undos, actions)
    return Replayed(replay.world.snapshot(), replay.standing, replay.dependants)


def check_effect(scenario: Scenario, table: TableSpec, effect: Effect, at: Path) -> Iterator[Fault]:
    tables = [table if each.id == table.id else each for each in scenario.tables]
    return faults_in(effect, Setting(Scenario(**dict(scenario) | {"tables": tables}), table.id), at)


def read_typed(text: str) -> Roster:
    return read_as(lines_of(text), TYPED)


def read_printout(text: str) -> Roster | None:
    """None if no builder wrote it."""
    lines = lines_of(text)
    return None if (dialect := dialect_of(text, lines)) is TYPED else read_as(lines, dialect)


def table_result(scene: Scene, view: Audience, table: str) -> list[Panel]:
    return result.panels(TableContext(scene, replace(view, table=table)))

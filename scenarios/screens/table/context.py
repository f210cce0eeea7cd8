"""Where a view stands: its table, and for a player their army."""

from collections.abc import Mapping
from functools import cached_property

from scenarios.battle.allegiance import side_of
from scenarios.battle.battle import Battle
from scenarios.models import Army, Unit
from scenarios.play.action import Actor
from scenarios.screens.journal import lines
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience
from scenarios.screens.table.tablet_ui import Face, tablet_of

LAST_ACTIONS = 5
STORY_LENGTH = 200


class TableContext:
    def __init__(self, scene: Scene, view: Audience) -> None:
        self.scene, self.view, self.battle = scene, view, scene.battle
        self.army = self.battle.armies.get(view.army)
        self.key = view.table or self.battle.keep(_followed, view.army)
        self.table = self.battle.tables[self.key]
        self.spec = self.battle.scenario.table[self.key]
        self.referee = scene.referee(self.key)
        self.look = tablet_of(self.referee.ruleset_id)

    @cached_property
    def in_reserve(self) -> bool:
        """A phone whose army has no table yet. Its `table` is then only the one that musters the reserves."""
        return bool(self.army and not self.army.table and not self.battle.tables_of(self.army))

    @cached_property
    def is_left_behind(self) -> bool:
        """A phone whose army has been given no table in the round that is open."""
        if not self.army or self.view.table or self.battle.over:
            return False
        return self.table.skipped or (self.table.ended and self.spec.round < self.battle.day.round)

    @cached_property
    def is_idle(self) -> bool:
        """There is no table to show in play."""
        return self.in_reserve or self.is_left_behind or not self.battle.is_played(self.key)

    @cached_property
    def is_settled(self) -> bool:
        """The battle has a result that this seat may not change."""
        return not self.view.is_gm and self.battle.is_settled(self.key)

    @cached_property
    def side(self) -> str:
        """The side whose secrets this seat shares, if any."""
        return side_of(self.battle, self.view.actor)

    @cached_property
    def faces(self) -> Mapping[str, Face]:
        return self.look.faces(self.scene, self.view, self.key)

    @cached_property
    def last_actions(self) -> list[Panel]:
        return self.scene.keep(_last_actions, self.view.actor, self.key)

    @cached_property
    def sides(self) -> list[str]:
        """Those with a phase here, in its order, and then any others with units here."""
        return self.battle.keep(_sides, self.key)


def _last_actions(scene: Scene, reader: Actor, table: str) -> list[Panel]:
    return lines(scene, reader, scene.entries(LAST_ACTIONS, table), STORY_LENGTH)


def _sides(battle: Battle, table: str) -> list[str]:
    visitors = (unit.side for unit in battle.where(Unit, "table", table))
    return list(dict.fromkeys([*(phase.side for phase in battle.scenario.table[table].phases), *visitors]))


def fighting_at(battle: Battle, army: Army) -> dict[str, int]:
    """How many of its units are on each table or on their way there, leaving out tables with none."""
    units = (u for u in battle.where(Unit, "army", army.key) if u.in_play or u.travelling)
    there = [_wanted_at(battle, unit) for unit in units]
    return {table: there.count(table) for table in battle.tables if table in there}


def _wanted_at(battle: Battle, unit: Unit) -> str:
    move = battle.secret_moves.get(unit.key)
    return move.destination if move and move.due else battle.table_of(unit)


def _followed(battle: Battle, key: str) -> str:
    """A phone stays at its army's first table for as long as there is anything to play there."""
    army = battle.armies[key]
    tables = list(fighting_at(battle, army))
    if not tables or (army.table and battle.scenario.table[army.table].tally):
        tables.append(battle.home_of(army))
    return min(tables, key=lambda table: (battle.tables[table].ended, table != army.table))

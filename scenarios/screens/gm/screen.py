"""The GM's console. Each panel has a module here and a template of the same name in templates/gm."""

from typing import Any

from scenarios.screens import moments
from scenarios.screens.crowd import is_crowded
from scenarios.screens.gm import (
    devices,
    glance,
    journal,
    orders,
    ready,
    rounds,
    standing,
    tables,
    todo,
    transit,
    words,
    workings,
)
from scenarios.screens.matches import has_rounds
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience

PANELS = (
    glance.panel,
    tables.panel,
    standing.panel,
    transit.panel,
    journal.panel,
    ready.panel,
    devices.panel,
    orders.panel,
    workings.panel,
    todo.dice,
    todo.news,
    words.calls,
    words.to_a_side,
    moments.reminder,
)


def panels(scene: Scene, view: Audience) -> list[Panel]:
    return [scene.keep(panel) for panel in (*PANELS, *(rounds.PANELS if has_rounds(scene.battle) else ()))]


def page(scene: Scene, view: Audience) -> dict[str, Any]:
    return {
        "tables": [{"key": table.key, "name": table.name} for table in scene.battle.tables.values()],
        "crowded": is_crowded(scene.battle),
        "rounds": has_rounds(scene.battle),
        "scripted": scene.battle.scenario.format > 1,
    }

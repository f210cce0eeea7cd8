"""A table's events that are still to come."""

import json
from typing import Any

from scenarios.battle.battle import Battle
from scenarios.battle.events import describe, describe_trigger, lying_in_wait, waiting
from scenarios.library.effects import EFFECTS
from scenarios.models import Event, Table
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene

EDITABLE = ("key", "title", "text", "turn", "effects")


def part(scene: Scene, table: Table) -> Panel:
    events = [] if table.ended else waiting(scene.battle, table.key)
    later = [event for event in events if not is_next(event, table)]
    later += [] if table.ended else lying_in_wait(scene.battle, table.key)
    data = {"events": [reading(scene.battle, event) for event in later]}
    return Panel(f"gm-script-{table.key}", "gm/script.html", data)


def is_next(event: Event, table: Table) -> bool:
    """It comes before the table's next turn is out."""
    return event.turn <= table.turn + 1


def reading(battle: Battle, event: Event) -> dict[str, Any]:
    """An event as gm/event.html shows it: the words to read aloud, and what it does."""
    effects = EFFECTS.validate_python(event.effects)
    trigger = describe_trigger(battle, event)
    return {
        "key": event.key,
        "table": event.table,
        "state": event.state,
        # What the event editor opens with.
        "written": json.dumps({name: getattr(event, name) for name in EDITABLE} | {"trigger": trigger}),
        "trigger": trigger,
        "turn": event.turn,
        "phase": event.phase,
        "closing": event.turn > battle.tables[event.table].turns,
        "title": event.title,
        "text": event.text,
        "effects": [describe(battle, event.table, effect) for effect in effects],
    }

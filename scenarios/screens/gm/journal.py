"""The journal's newest entries: everybody's, and each table's, so that filtering needs no request."""

from typing import Any

from django.utils.text import Truncator

from scenarios.battle.battle import Battle
from scenarios.models import Entry, Role
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene

NEWEST = 6
# A rockfall's story names every unit on the table; the journal's own page has it whole.
LONGEST_STORY = 140


def panel(scene: Scene) -> Panel:
    feeds = [_feed(scene, table) for table in ("", *scene.battle.tables)]
    return Panel("journal", "gm/journal.html", parts=feeds)


def _feed(scene: Scene, table: str) -> Panel:
    lines = [
        line(scene.battle, entry) | {"story": Truncator(entry.story).chars(LONGEST_STORY)}
        for entry in scene.entries(NEWEST, table or None)
    ]
    return Panel(f"gm-feed-{table}", "gm/feed.html", {"table": table, "lines": lines})


def line(battle: Battle, entry: Entry) -> dict[str, Any]:
    table = battle.tables.get(entry.table)
    return {
        "number": entry.number,
        "at": entry.at,
        "who": _who(battle, entry),
        "table": table.name if table else "",
        "story": entry.story,
    }


def _who(battle: Battle, entry: Entry) -> str:
    if entry.role == Role.PLAYER and entry.subject in battle.armies:
        return battle.armies[entry.subject].name
    return Role(entry.role).label

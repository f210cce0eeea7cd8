"""The journal's newest entries: everybody's, and each table's, so that filtering needs no request."""

from scenarios.models import Role
from scenarios.play.action import Actor
from scenarios.screens.journal import lines
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.timetable import tables_in_hand

NEWEST = 6
# A rockfall's story names every unit on the table; the journal's own page has it whole.
LONGEST_STORY = 140


def panel(scene: Scene) -> Panel:
    feeds = [scene.keep(_feed, table) for table in ("", *tables_in_hand(scene.battle))]
    return Panel("journal", "gm/journal.html", parts=feeds)


def _feed(scene: Scene, table: str) -> Panel:
    id = f"gm-feed-{table}"
    entries = scene.entries(NEWEST, table or None)
    return Panel(
        id, "gm/feed.html", {"table": table}, lines(scene, Actor(Role.GM), entries, LONGEST_STORY, id)
    )

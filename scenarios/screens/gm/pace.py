"""A table's turn clock, in its column."""

from scenarios.models import Table
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.timepiece import turn_clock


def part(scene: Scene, table: Table) -> Panel:
    return Panel(f"gm-pace-{table.key}", "gm/pace.html", {"clock": turn_clock(scene.battle, table)})

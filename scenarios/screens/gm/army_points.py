"""A Hordes of the Things table's AP lost, and its result."""

from scenarios.models import Table
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.tally import tally


def part(scene: Scene, table: Table) -> Panel:
    data = tally(scene.battle, table.key) | {"table": table.key}
    return Panel(f"gm-tally-{table.key}", "gm/tally.html", data)

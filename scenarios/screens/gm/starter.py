"""Who starts a table's turns: the GM, or its own captain."""

from scenarios.models import Table
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene


def part(scene: Scene, table: Table) -> Panel:
    data = {"table": table.key, "name": table.name, "allowed": table.self_starting}
    unaided = table.self_starting and scene.referee(table.key).runs_itself
    return Panel(f"gm-starter-{table.key}", "gm/starter.html", {} if table.ended or unaided else data)

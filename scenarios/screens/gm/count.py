"""The deciding table's final count, which the GM checks against the models and may correct."""

from scenarios.models import Table
from scenarios.screens.gm.standing import tally
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene


def part(scene: Scene, table: Table) -> Panel:
    battle, data = scene.battle, {}
    victory = battle.scenario.victory
    deciding = table.key == victory.table and victory.by != "tables"
    if deciding and table.turn >= table.turns and not table.phase:
        data = dict(scene.once(tally))
        if objective := battle.objectives.get(victory.objective or ""):
            data |= {"objective": objective.key, "reported": objective.reported is not None}
    return Panel(f"gm-count-{table.key}", "gm/count.html", data)

"""Armies that wait off the tables, and giving any army a table that has not started."""

from collections import Counter

from scenarios.screens.matches import has_rounds
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.timetable import reserve_armies


def part(scene: Scene) -> Panel:
    battle = scene.battle
    if battle.scenario.format == 1 or battle.over:
        return Panel("gm-reserves", "gm/workings/reserves.html")
    held = Counter(unit.army for unit in battle.in_reserve())
    waiting = reserve_armies(battle)
    tables = [table for table in battle.tables.values() if table.in_play]
    # With rounds, the pairings give armies their tables.
    unstarted = [(table.key, table.name) for table in tables if not (table.turn or has_rounds(battle))]
    data = {
        "reserves": [
            {"key": army.key, "name": army.name, "side": scene.side(army.side), "units": held[army.key]}
            for army in waiting
        ],
        "tables": [(table.key, table.name) for table in tables],
        "unstarted": unstarted if waiting or len(battle.tables) > 1 else [],
        "armies": [(army.key, army.name) for army in battle.armies.values()],
        "muster": (scene.game.code, battle.scenario.reserve_table),
    }
    is_needed = waiting or (data["unstarted"] and data["armies"])
    return Panel("gm-reserves", "gm/workings/reserves.html", data if is_needed else {})

"""What the GM reads out next, and the one button that starts the turn and announces it."""

from scenarios.battle.events import waiting
from scenarios.models import Table
from scenarios.screens.gm.count import decides
from scenarios.screens.gm.script import is_next, reading
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.timetable import is_unopened


def part(scene: Scene, table: Table) -> Panel:
    battle = scene.battle
    closing = table.turn >= table.turns
    deciding = closing and (len(battle.tables) == 1 or decides(battle, table))
    # A short table's end is no turn of the hall's.
    halls = [] if closing and table.key != battle.scenario.victory.deciding else waiting(battle, "")
    events = (*waiting(battle, table.key), *halls)
    data = {
        "table": table.key,
        "name": table.name,
        "turn": table.turn + 1,
        "closing": closing,
        "deciding": deciding,
        # The button is there even when it is not yet time, since the GM may force it.
        "ready": not table.phase and (closing or not battle.over) and not is_unopened(battle),
        "early": bool(table.phase),
        "unaided": bool(table.phase) and scene.referee(table.key).runs_itself,
        "opening": "" if table.turn else battle.scenario.table[table.key].opening,
        "events": [reading(battle, event) for event in events if is_next(event, table)],
    }
    return Panel(f"gm-cue-{table.key}", "gm/cue.html", {} if table.ended else data)

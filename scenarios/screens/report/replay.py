"""The map's frames. The first is whole, and each of the others holds only the parts that changed."""

from bisect import bisect_right
from typing import Any

from scenarios.battle.battle import Battle
from scenarios.screens.map.drawing import battle_map
from scenarios.screens.map.tableau import main_table
from scenarios.screens.report.chronicle import Chronicle, turn_at
from scenarios.screens.report.story import Moment
from scenarios.screens.scene import Scene


def frames(scene: Scene, chronicle: Chronicle, told: list[Moment]) -> list[dict[str, Any]]:
    scenario, drawn, last = scene.battle.scenario, [], None
    for entry, rows in chronicle.stills:
        # The script and the news are many rows, and the map draws neither.
        shown = {name: row for name, row in rows.items() if name[0] not in ("event", "announcement")}
        battle = Battle(scenario, Battle.rows_of(shown))
        picture = battle_map(battle)
        turn = max(turn_at(rows, key) for key in battle.tables if main_table(battle) in (key, ""))
        so_far = bisect_right(told, entry, key=lambda moment: moment.when.entry)
        drawn.append(
            {
                "turn": "The end" if battle.over else f"Turn {turn}" if turn else "The muster",
                "caption": told[so_far - 1].title if so_far else "The armies take the field",
                "parts": {part.id: part.html for part in picture.changed_since(last)},
            }
        )
        last = picture
    return drawn

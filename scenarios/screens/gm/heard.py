"""Whether the GM's words are reaching a table: its devices, and what it has yet to acknowledge."""

from scenarios.battle.news import read_out_at
from scenarios.models import Role, Table
from scenarios.screens.panel import Panel
from scenarios.screens.presence import presence
from scenarios.screens.scene import Scene


def part(scene: Scene, table: Table) -> Panel:
    told = read_out_at(scene.battle, table.key)
    data = {
        "table": table.key,
        "name": table.name,
        "seat": presence(scene, Role.CAPTAIN, table.key),
        "told": bool(told),
        "waiting": [
            {
                "key": news.key,
                "gist": news.text if news.sort == "word" else news.title,
                "at": news.at,
                "shared": len(news.tables) > 1,
            }
            for news in reversed(told)
            if table.key not in news.acknowledged
        ],
    }
    return Panel(f"gm-heard-{table.key}", "gm/heard.html", data)

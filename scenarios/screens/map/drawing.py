"""The whole map, from a `Battle` alone, so that a past or an unplayed battle is drawn like a live one.

A page that shows it includes `map/art.svg` once, and links `css/map.css`.
"""

from math import ceil, sqrt

from scenarios.battle.battle import Battle
from scenarios.screens.map.tableau import tableau
from scenarios.screens.panel import Panel

ROOMY_ROW, CROWDED_ROW = 2, 4


def battle_map(battle: Battle, name: str = "map") -> Panel:
    """The deciding table on top, and the others in rows beneath. `name` starts every id in it."""
    return _map(battle, name, timed=False)


def live_map(battle: Battle) -> Panel:
    """With each table's clock on its plate, which needs `css/clock.css` and `js/clock.js`."""
    return _map(battle, "map", timed=True)


def _map(battle: Battle, name: str, *, timed: bool) -> Panel:
    main = battle.scenario.victory.table
    rows = [[main], *_rows([key for key in battle.tables if key != main])]
    parts = [
        Panel(
            f"{name}-row-{n}",
            "map/row.html",
            {"density": _density(len(row)) if n else "main"},
            [tableau(battle, key, name, timed=timed) for key in row],
        )
        for n, row in enumerate(rows)
    ]
    return Panel(name, "map/map.html", {}, parts)


def _rows(tables: list[str]) -> list[list[str]]:
    count = len(tables)
    rows = ceil(count / max(CROWDED_ROW, ceil(sqrt(2 * count))))
    return [tables[count * n // rows : count * (n + 1) // rows] for n in range(rows)]


def _density(tables: int) -> str:
    return "roomy" if tables <= ROOMY_ROW else "crowded" if tables <= CROWDED_ROW else "packed"

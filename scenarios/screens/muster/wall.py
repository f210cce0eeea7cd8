"""The wall as a drawn strip, with the means to rebuild and to garrison it."""

from typing import Any

from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene


def strip(scene: Scene, table: str) -> Panel:
    pieces = scene.once(_pieces, table)
    kinds = [{"key": k.id, "name": k.name, "shape": k.shape} for k in scene.battle.scenario.structure_kinds]
    parts = [Panel(f"piece-{piece['key']}", "muster/piece.html", piece) for piece in pieces]
    # Editors keep one order however the wall is shuffled: a moved element would lose the keyboard's focus.
    editors = [
        Panel(f"rebuild-{piece['key']}", "muster/rebuild.html", piece | {"kinds": kinds, "last": len(pieces)})
        for piece in sorted(pieces, key=lambda piece: piece["key"])
    ]
    return Panel(
        "wall",
        "muster/wall.html",
        {"table": table, "kinds": kinds, "walled": bool(pieces or scene.battle.scenario.table[table].wall)},
        [Panel("strip", "muster/strip.html", {}, parts), Panel("editors", "muster/parts.html", {}, editors)],
    )


def garrisons(scene: Scene, table: str) -> Panel:
    return Panel("garrisons", "muster/garrisons.html", {"table": table, "pieces": scene.once(_pieces, table)})


def _pieces(scene: Scene, table: str) -> list[dict[str, Any]]:
    battle = scene.battle
    pieces = []
    for position, piece in enumerate(battle.wall(table), 1):
        kind, garrison = battle.scenario.structure_kind[piece.make], battle.garrison(piece)
        pieces.append(
            {
                "key": piece.key,
                "name": piece.name,
                "position": position,
                "kind": kind.id,
                "kind_name": kind.name,
                "shape": kind.shape,
                "breached": not piece.in_play,
                "garrison": garrison.label if garrison else "",
                "side": scene.side(garrison.side) if garrison else None,
            }
        )
    return pieces

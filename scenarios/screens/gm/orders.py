"""The dialogs of the GM's hand that follow play: one for each table, and one to name the winner."""

import json

from scenarios.battle import victory
from scenarios.battle.overrides.armies import fielded, missed, withdrawn
from scenarios.models import Event, Table
from scenarios.screens.gm.effect_choices import effect_choices
from scenarios.screens.gm.script import is_quiet, order_line
from scenarios.screens.gm.standing import is_ruled
from scenarios.screens.gm.tables import kept_part
from scenarios.screens.matches import has_rounds
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.timetable import coming_round


def panel(scene: Scene) -> Panel:
    battle = scene.battle
    coming = battle.in_round(coming_round(battle))
    dialogs = [
        kept_part(scene, _dialog, key) for key in battle.tables if battle.is_played(key) or key in coming
    ]
    return Panel("orders", "gm/orders.html", parts=[*dialogs, _winner(scene)])


def _dialog(scene: Scene, table: Table) -> Panel:
    battle = scene.battle
    wall = [(piece.key, piece.name) for piece in battle.wall(table.key)]
    choices = json.dumps(effect_choices(battle.scenario, table.key, wall))
    data = {"code": scene.game.code, "table": table.key, "name": table.name, "choices": choices}
    parts = [kept_part(scene, part, table.key) for part in (_script, _rules, _armies, _length)]
    return Panel(f"hand-{table.key}", "gm/hand/dialog.html", data, parts)


def _script(scene: Scene, table: Table) -> Panel:
    events = [e for e in scene.battle.where(Event, "table", table.key) if not e.lifts]
    events.sort(key=_place_in_list)
    parts = [order_line(scene, event.key) for event in events]
    return Panel(f"gm-orders-script-{table.key}", "gm/hand/script.html", parts=parts)


def _place_in_list(event: Event) -> tuple[bool, bool, int, int]:
    """One that may come again has its turn changed each time, and must not move for that."""
    turn = 0 if event.terms and (event.when or event.terms.get("repeat")) else event.turn
    return is_quiet(event), bool(event.when), turn, event.phase


def _rules(scene: Scene, table: Table) -> Panel:
    rules = [{"key": r.key, "name": r.name, "source": r.source} for r in scene.referee(table.key).rules]
    return Panel(f"gm-orders-rules-{table.key}", "gm/hand/rules.html", {"table": table.key, "rules": rules})


def _armies(scene: Scene, table: Table) -> Panel:
    battle = scene.battle
    armies = [
        {
            "key": army.key,
            "name": army.name,
            "side": scene.side(army.side),
            "fielded": bool(fielded(battle, army)),
            "withdrawn": bool(withdrawn(battle, army)),
            "missed": [event.title for event, _ in missed(battle, army)],
        }
        for army in battle.armies_at(table.key)
    ]
    data = {"armies": armies, "table": table.key, "code": scene.game.code}
    return Panel(f"gm-orders-armies-{table.key}", "gm/hand/armies.html", data)


def _length(scene: Scene, table: Table) -> Panel:
    scenario = scene.battle.scenario
    sides = [scene.side(side) for side in scene.referee(table.key).sides] if scenario.format > 1 else []
    is_corrected = table.ended and has_rounds(scene.battle)
    data = {
        "table": table.key,
        "name": table.name,
        "turn": table.turn,
        "turns": table.turns,
        "extra": scene.referee(table.key).last_turn and table.turns + 1,
        "ended": table.ended,
        "deciding": table.key == scenario.victory.deciding,
        "waiting": table.waiting,
        "contenders": sides if table.winners is None and not (table.waiting or is_corrected) else [],
        "corrections": sides if is_corrected else [],
        "scores": [{"side": side} for side in sides if scenario.victory.by == "points" and not table.waiting],
    }
    return Panel(f"gm-orders-length-{table.key}", "gm/hand/length.html", data)


def _winner(scene: Scene) -> Panel:
    battle = scene.battle
    data = {
        "sides": [scene.side(key) for key in battle.sides],
        "named": victory.named(battle),
        "ruled": is_ruled(battle),
    }
    return Panel("winner", "gm/hand/winner.html", data)

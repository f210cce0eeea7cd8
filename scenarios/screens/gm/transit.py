"""Units between tables."""

from scenarios.battle.transfers import due_turn, whereabouts
from scenarios.models import Transfer, Unit
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene


def panel(scene: Scene) -> Panel:
    travellers = [_traveller(scene, transfer) for transfer in scene.battle.transfers.values()]
    return Panel("transit", "gm/transit.html", parts=travellers)


def _traveller(scene: Scene, transfer: Transfer) -> Panel:
    battle = scene.battle
    unit = battle.units[transfer.key]
    data = {
        "key": unit.key,
        "held": transfer.held,
        "to": transfer.destination,
        "label": unit.label,
        "side": scene.side(unit.side),
        "origin": battle.tables[transfer.origin].name,
        "destination": whereabouts(battle, transfer),
        "turn": due_turn(battle, transfer),
        "due": unit.status == Unit.DUE,
    }
    return Panel(f"gm-traveller-{unit.key}", "gm/traveller.html", data)

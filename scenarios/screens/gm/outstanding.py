"""What a table has yet to do: dice to roll, units to place, offers to answer."""

from scenarios.battle.events import describe
from scenarios.battle.owed import owed_at, still_to_roll
from scenarios.library.effects import OfferUnit
from scenarios.models import Table, Unit
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene


def part(scene: Scene, table: Table) -> Panel:
    battle = scene.battle
    data = {
        "owed": [
            {"title": owed.title, "left": len(still_to_roll(battle, owed))}
            for owed in owed_at(battle, table.key)
        ],
        "due": sum(unit.status == Unit.DUE for unit in battle.bound_for(table.key)),
        "offers": [
            describe(battle, table.key, OfferUnit.model_validate(offer.effect))
            for offer in battle.offers.values()
            if offer.table == table.key
        ],
    }
    return Panel(f"gm-outstanding-{table.key}", "gm/outstanding.html", {} if table.ended else data)

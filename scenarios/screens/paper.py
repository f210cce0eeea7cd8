"""Each table as it stands, for playing on with a pencil."""

from itertools import groupby
from typing import Any

from scenarios.battle import order
from scenarios.battle.battle import Target
from scenarios.battle.objectives import held_by, strength_at
from scenarios.battle.owed import owed_at, still_to_roll, to_choose
from scenarios.battle.transfers import due_turn
from scenarios.library.effects import Damage, OfferUnit
from scenarios.models import Objective, Owed, Unit
from scenarios.screens.awaited import is_one_phase
from scenarios.screens.matches import has_rounds
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience
from scenarios.screens.table.tablet_ui import Face, tablet_of

# How many lines of units each size of type fits on a sheet.
_SIZES = ((44, "roomy"), (70, "close"), (108, "packed"), (10**9, "packed crammed"))
SPARE_LINES = 4
_ORDERS = {
    "chosen": "chosen each turn",
    "newcomers": "a side that arrives goes next",
    "alternating": "the first side changes each turn",
    "together": "all play together",
}


def sheet(scene: Scene, view: Audience) -> dict[str, Any]:
    """It will lie on the table, so `view` is its captain's, and events still to come are left out."""
    battle, key = scene.battle, view.table
    table, referee = battle.tables[key], scene.referee(key)
    look = tablet_of(referee.ruleset_id)
    faces = look.faces(scene, view, key)
    tally = battle.scenario.table[key].tally
    has_one_side = not is_one_phase(battle, key) and not order.is_awaited(battle, table)
    units = sorted([] if tally else battle.units_on(key), key=lambda unit: (unit.side, unit.army))
    armies = [
        {
            "name": (battle.armies.get(army) or battle.sides[side]).name,
            "side": scene.side(side),
            "units": [_line(u, faces[u.key], battle.place_name(key, u.place)) for u in own],
        }
        for (side, army), own in groupby(units, lambda unit: (unit.side, unit.army))
    ]
    wall = [_line(p, faces[p.key], getattr(battle.garrison(p), "label", "")) for p in battle.wall(key)]
    arrivals = [_arrival(scene, unit) for unit in battle.bound_for(key)]
    lines = len(units) + len(armies) + len(wall) + len(arrivals) + 2 * len(referee.rules)
    offers = [
        OfferUnit.model_validate(offer.effect) for offer in battle.offers.values() if offer.table == key
    ]
    return {
        "name": f"Round {battle.scenario.table[key].round}, {table.name}"
        if has_rounds(battle)
        else table.name,
        "turn": table.turn,
        "ended": table.ended,
        "turns": range(1, (scene.referee(key).last_turn or 0) + 1),
        "box": "Damage" if look.counts_damage else "Fate",
        "playing": bool(table.phase),
        "phase": scene.side(table.phase) if has_one_side else None,
        "ordering": _ORDERS.get(battle.scenario.table[key].order, ""),
        "order": [battle.sides[side].name for side in order.playing(battle, table, max(table.turn, 1))],
        "size": next(size for most, size in _SIZES if lines <= most),
        "rules": [
            {
                "name": str(rule),
                "text": rule.text,
                "sides": [battle.sides[s].name for s in rule.targets.sides],
            }
            for rule in referee.rules
        ],
        "owed": [_owed(scene, owed) for owed in owed_at(battle, key)],
        "offers": [{"name": offer.unit.name, "side": scene.side(offer.side)} for offer in offers],
        "arrivals": arrivals,
        "objectives": [_objective(scene, each) for each in battle.objectives.values() if each.table == key],
        "wall": wall,
        "armies": armies,
        "losses": [
            {"side": scene.side(side), "lost": table.lost.get(side, 0)}
            for side in dict.fromkeys([*referee.sides, *table.lost])
            if tally
        ],
        "spare": range(SPARE_LINES),
        "routed_word": referee.ruleset.word(Unit.ROUTED),
        "routed": [unit.label for unit in battle.losses_at(key)],
    }


def _line(target: Target, face: Face, place: str) -> dict[str, Any]:
    marks = [target.status] if target.status not in ("steady", "standing") else []
    marks += [*face.badges, *(["to test"] if target.untested and target.in_play else [])]
    if carried := face.equipment:
        marks.append(carried["name"] + (f" ({carried['damage']})" if carried["damage"] else ""))
    return {
        "label": target.label,
        "figures": face.figures,
        "place": place,
        "marks": marks,
        "damage": target.damage,
    }


def _owed(scene: Scene, owed: Owed) -> dict[str, Any]:
    rule = ""
    if owed.sort:
        rule = f"choose {to_choose(scene.battle, owed)}" if owed.sort == Owed.CHOICE else "dice to roll"
    elif owed.effect is not None:
        effect = Damage.model_validate(owed.effect)
        rule = f"{effect.amount} damage" + (f" on {effect.hit_on}+" if effect.hit_on else "")
    return {"title": owed.title, "rule": rule, "left": [t.label for t in still_to_roll(scene.battle, owed)]}


def _arrival(scene: Scene, unit: Unit) -> dict[str, Any]:
    battle, transfer = scene.battle, scene.battle.transfers[unit.key]
    turn = due_turn(battle, transfer)
    when = f"turn {turn}" if turn else "too late"
    return {
        "label": unit.label,
        "side": scene.side(unit.side),
        "when": "held by the GM" if transfer.held else "now" if turn and unit.status == Unit.DUE else when,
        "place": battle.place_name(transfer.destination, transfer.place),
        "damage": unit.damage,
    }


def _objective(scene: Scene, objective: Objective) -> dict[str, Any]:
    battle = scene.battle
    tally = battle.scenario.table[objective.table].tally
    strength = {} if tally else strength_at(battle, objective)
    return {
        "name": objective.name,
        "holder": scene.side(held_by(battle, objective) if tally else objective.holder),
        "sacked_by": scene.side(objective.sacked_by),
        "strength": [
            f"{scene.battle.sides[side].name} {amount}" for side, amount in strength.items() if amount
        ],
    }

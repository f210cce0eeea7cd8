"""What a side has to fight with: its powers, tracks, reserves and secret moves."""

from dataclasses import replace

from scenarios.battle import transfers
from scenarios.battle.battle import Battle
from scenarios.battle.script.powers import NOT_NOW, aims, cause_of, obstacles, tables_for, tables_in_play
from scenarios.battle.tracks import numbers
from scenarios.library.script.parts import ALL
from scenarios.library.script.rules import PowerSpec
from scenarios.models import Army, Role, Track
from scenarios.play.action import Actor
from scenarios.screens.crowd import MOST_AT_ONCE
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience
from scenarios.screens.table.powers import is_paid_by_armies, meaning, power_card
from scenarios.screens.table.tracks import track_row
from scenarios.screens.timetable import reserve_armies


def _commander(side: str) -> Actor:
    """The GM who opens this screen is shown what its commander is."""
    return Actor(Role.COMMANDER, side)


def powers(scene: Scene, view: Audience) -> Panel:
    own = (power for power in scene.battle.scenario.powers if power.is_for(view.side))
    cards = [card for power in own for card in scene.keep(_cards, power.id, view.side)]
    return Panel("powers", "table/powers.html", {}, cards)


def _cards(scene: Scene, key: str, side: str) -> list[Panel]:
    battle, viewer = scene.battle, _commander(side)
    power, origins = battle.scenario.power[key], battle.keep(tables_for, key, side)
    if is_paid_by_armies(battle, power):
        payers = (army for army in battle.where(Army, "side", side) if army.table in origins)
        return [power_card(scene, viewer, power, side, army.table, army.key) for army in payers]
    if not origins:
        return [power_card(scene, viewer, power, side, "", "")] if power.is_at(ALL) else []
    best = next((table for table in origins if _is_ready(battle, power, side, table)), origins[0])
    card = power_card(scene, viewer, power, side, best, "")
    if len(origins) == 1:
        return [card]
    choice = {
        "table": None,
        "origins": _named(battle, origins),
        "meaning": meaning(battle, key, side, ""),
        "aims": _named(battle, aims(battle, power, "")) if power.aim else None,
    }
    return [replace(card, data={**card.data, **choice})]


def _is_ready(battle: Battle, power: PowerSpec, side: str, table: str) -> bool:
    """As far as the side may know."""
    return set(obstacles(battle, power, cause_of(battle, power, side, table), _commander(side))) <= {NOT_NOW}


def _named(battle: Battle, tables: list[str]) -> list[tuple[str, str]]:
    return [(key, battle.scenario.table[key].name) for key in tables]


def tracks(scene: Scene, view: Audience) -> Panel:
    parts = [scene.keep(_track, key, view.side) for key in scene.battle.tracks]
    return Panel("tracks", "table/tracks.html", {}, [part for part in parts if part.parts])


def _track(scene: Scene, key: str, side: str) -> Panel:
    battle = scene.battle
    track = battle.tracks[key]
    rows = [track_row(scene, _commander(side), track, owner) for owner in _owners(battle, track, side)]
    is_long = len(rows) > MOST_AT_ONCE
    if is_long:
        # Each would list all the others.
        rows = [replace(row, data={**row.data, "takers": []}) for row in rows]
    return Panel(f"numbers-{key}", "commander/track.html", {"name": track.name, "folded": is_long}, rows)


def _owners(battle: Battle, track: Track, side: str) -> list[str]:
    known = numbers(battle, track, _commander(side))
    if track.per == "army":
        return [army.key for army in battle.where(Army, "side", side)]
    if track.per == "table":
        return [key for key in battle.in_round() if key in known]
    return sorted(known, key=lambda owner: owner != side)


def reserves(scene: Scene, view: Audience) -> Panel:
    battle = scene.battle
    held = [unit.army for unit in battle.in_reserve()]
    armies = [
        {"key": army.key, "name": army.name, "units": held.count(army.key)}
        for army in reserve_armies(battle)
        if army.side == view.side
    ]
    tables = _named(battle, battle.keep(tables_in_play)) if armies and not battle.over else []
    return Panel(
        "reserves", "commander/reserves.html", {"armies": armies if tables else [], "tables": tables}
    )


def secret_moves(scene: Scene, view: Audience) -> Panel:
    battle = scene.battle
    moves = [
        {
            "label": battle.units[move.key].label,
            "origin": battle.scenario.table[move.origin].name,
            "destination": transfers.whereabouts(battle, move),
            "turn": transfers.due_turn(battle, move),
            "due": transfers.is_due(battle, move),
        }
        for move in transfers.secret_moves(battle, _commander(view.side))
    ]
    return Panel("secret_moves", "commander/secret_moves.html", {"moves": moves})

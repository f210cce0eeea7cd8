"""One table of the map, as small parts: whatever changes by itself is pushed by itself."""

from collections import Counter, defaultdict
from typing import Any

from scenarios.battle import order
from scenarios.battle.battle import Battle
from scenarios.battle.referees import referee_of
from scenarios.battle.secret_lists import has_secret_lists
from scenarios.battle.table_photos import photo_of
from scenarios.battle.transfers import is_open
from scenarios.models import Objective, Structure, Table, Transfer
from scenarios.screens.map import figures
from scenarios.screens.map.genres import GENRES
from scenarios.screens.map.ground import OPEN_GROUND, Ground, Site, survey
from scenarios.screens.map.pins import photo_view
from scenarios.screens.map.scenery import scenery
from scenarios.screens.matches import camps, has_rounds, result_at, tables_on_show
from scenarios.screens.panel import Panel
from scenarios.screens.scoreboard_ui import scoreboard_of
from scenarios.screens.sites import has_sites, sites
from scenarios.screens.tally import tallied_losses, tally
from scenarios.screens.timepiece import turn_clock

# An idle way out is only named where there are few enough to read.
MOST_IDLE_ROADS = 3
MOST_IN_TALL_ROWS = 4


def main_table(battle: Battle) -> str:
    """The one that decides the battle. Blank where several count alike."""
    victory, shown = battle.scenario.victory, tables_on_show(battle)
    if len(shown) == 1:
        return shown[0]
    return victory.table or "" if victory.by != "tables" and victory.table in shown else ""


def tableau(battle: Battle, key: str, name: str, *, timed: bool = False) -> Panel:
    table = battle.tables[key]

    def part(sort: str, data: dict[str, Any]) -> Panel:
        return Panel(f"{name}-{sort}-{key}", f"map/{sort}.html", data)

    roads = part("roads", {"roads": _roads(battle, key)})
    look = {
        "closed": table.ended and key != main_table(battle),
        "site_icons": scoreboard_of(battle, key).site_icons,
    }
    if photo := photo_of(battle, key):
        template, view = (
            "map/photo/table.html",
            [photo_view(battle, key, name, photo, _forces(battle, key), roads)],
        )
    else:
        layers, look["scenery"] = _drawing(battle, key, name)
        template, view = "map/table.html", [*layers, roads]
    held = [figures.holding(battle, objective) for objective in battle.where(Objective, "table", key)]
    parts = [
        part("plate", _plate(battle, table) | {"clock": turn_clock(battle, table) if timed else None}),
        *view,
        part("key", {"buildings": held, "wall": _harm(battle.wall(key))}),
        part("losses", _losses(battle, key))
        if battle.scenario.table[key].tally
        else part("tally", tally(battle, key)),
    ]
    if has_sites(battle, key):
        parts.append(part("sites", {"sites": sites(battle, key)}))
    return Panel(f"{name}-table-{key}", template, look, parts)


def _drawing(battle: Battle, key: str, name: str) -> tuple[list[Panel], str]:
    """Its layers, and its scenery's name."""
    wall = battle.wall(key)
    shapes = tuple(battle.scenario.structure_kind[piece.make].shape for piece in wall)
    main = main_table(battle)
    is_low = key != main and bool(main or len(tables_on_show(battle)) > MOST_IN_TALL_ROWS)
    ground = survey(_sites(battle, key), shapes, key == main, is_low)
    box = {"width": ground.width, "height": ground.height}

    def part(sort: str, data: dict[str, Any], of: str = key) -> Panel:
        return Panel(f"{name}-{sort}-{of}", f"map/{sort}.html", data)

    units = battle.units_on(key)
    sides = {unit.place: battle.sides[unit.side] for unit in units}
    genre = GENRES[battle.scenario.genre]
    pieces = [
        part("piece", figures.piece(piece, shape, footing, sides.get(piece.key), genre), piece.key)
        for piece, shape, footing in zip(wall, shapes, ground.footings, strict=True)
    ]
    built = {
        objective.key: figures.building(battle, objective, ground.spots[objective.key])
        for objective in battle.where(Objective, "table", key)
    }
    buildings = [part("building", figure, of) for of, figure in built.items()]
    # Painted from the back: buildings, the wall, the towers that stand proud of it, and then the names.
    pieces.sort(key=lambda piece: piece.data["shape"] != "wall")
    buildings.sort(key=lambda building: building.data["spot"].y)
    fires = [building.data["spot"] for building in buildings if building.data["burning"]]
    drawn = [
        *buildings,
        *pieces,
        *(part("name", {"label": each["label"], "lost": each["burning"]}, of) for of, each in built.items()),
        *(part("troops", each, f"{key}-{n}") for n, each in _troops(battle, key, ground)),
    ]
    backdrop = scenery(battle, key, ground)
    layers = [
        part("scenery", box | backdrop),
        Panel(f"{name}-field-{key}", "map/field.html", box, drawn),
        part("fires", box | {"fires": fires}),
    ]
    return layers, backdrop["scenery"]


def _sites(battle: Battle, key: str) -> tuple[Site, ...]:
    """On a table that names no places, units stand in a nameless one."""
    spec = battle.scenario.table[key]
    places = [Site(place.id, OPEN_GROUND, place.inside) for place in spec.places]
    objectives = [Site(place.id, place.icon, place.inside) for place in spec.objectives]
    return (*(places or [Site("", OPEN_GROUND, inside=False)]), *objectives)


def _plate(battle: Battle, table: Table) -> dict[str, Any]:
    shared = ""
    if table.phase and order.is_together(battle, table.key):
        shared = "All together"
    elif order.is_awaited(battle, table):
        shared = "Who goes first?"
    phase = None if shared else battle.sides.get(table.phase)
    is_a_match = has_rounds(battle) or battle.scenario.victory.by == "tables"
    winner, result = result_at(battle, table.key) if is_a_match else (None, "")
    return {
        "name": table.name,
        "turn": table.turn,
        "turns": referee_of(battle, table.key).last_turn,
        "ended": table.ended,
        "phase": phase and figures.colours(phase),
        "shared": shared,
        "round": battle.scenario.table[table.key].round if table.waiting else None,
        "camps": camps(battle, table.key) if has_rounds(battle) else [],
        "winner": winner,
        "result": result,
    }


def _losses(battle: Battle, key: str) -> dict[str, Any]:
    lost = tallied_losses(battle, key)
    return {"losses": [(figures.colours(battle.sides[side]), count) for side, count in lost.items()]}


def _forces(battle: Battle, key: str) -> dict[str, Counter[figures.Band]]:
    """For each place, those who are there and those who are on their way to it."""
    counts: dict[str, Counter[figures.Band]] = defaultdict(Counter)
    # An army's worth is public where the length of its list is not.
    referee, by_worth = referee_of(battle, key), has_secret_lists(battle)
    for unit in referee.fielded():
        counts[unit.place][figures.Band(unit.side, coming=False)] += referee.cost(unit) if by_worth else 1
    if not battle.tables[key].ended:
        for unit in battle.bound_for(key):
            counts[battle.transfers[unit.key].place][figures.Band(unit.side, coming=True)] += 1
    return counts


def _troops(battle: Battle, key: str, ground: Ground) -> list[tuple[int, dict[str, Any]]]:
    counts = _forces(battle, key)
    return [
        (n, {"tokens": figures.troops(battle, place, spot, counts[place])})
        for n, (place, spot) in enumerate(ground.spots.items())
    ]


def _roads(battle: Battle, key: str) -> list[dict[str, Any]]:
    links = [k for k in battle.scenario.links if key in (k.origin, k.destination) and not k.secret]
    links = [link for link in links if battle.is_played(link.destination)]
    ways: dict[str, Counter[str]] = {link.destination: Counter() for link in links if link.origin == key}
    for transfer in battle.where(Transfer, "origin", key):
        if battle.is_played(transfer.destination) and not battle.tables[transfer.destination].ended:
            ways.setdefault(transfer.destination, Counter())[battle.units[transfer.key].side] += 1
    opened = {(link.origin, link.destination) for link in links if is_open(battle, link)}
    return [
        {
            "to": battle.tables[to].name,
            "both_ways": {(key, to), (to, key)} <= opened,
            "closed": not sides and (key, to) not in opened,
            "travellers": [(figures.colours(battle.sides[side]), count) for side, count in sides.items()],
        }
        for to, sides in ways.items()
        if sides or (len(ways) <= MOST_IDLE_ROADS and not battle.tables[key].ended)
    ]


def _harm(wall: list[Structure]) -> list[tuple[str, str]]:
    return [(piece.name, piece.status) for piece in wall if piece.status != Structure.STANDING]

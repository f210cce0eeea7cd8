"""A table's backdrop: the scenario's choice, or a guess from the table's make-up."""

from typing import Any

from scenarios.battle.battle import Battle
from scenarios.screens.map.figures import label
from scenarios.screens.map.genres import GENRES
from scenarios.screens.map.ground import STRIP, Ground, Spot
from scenarios.screens.map.river import river

RIVER = "river"
# As in landscape.html.
STRIP_ZOOM = 0.6
TUNNELS = ("cavern", "vaults")
SKYLINE = ((-150, 176), (250, 168), (400, 176), (545, 166), (860, 170), (1010, 176), (1150, 166), (1550, 176))
RANGES = tuple(range(-2550, 3000, 850))
EDGES = ((40, 300), (1366, 310), (-110, 400), (1520, 390), (-90, 620), (1480, 640))
TILES = tuple(range(-1400, 2100, STRIP[0]))
STAKES = tuple(range(-80, 1500, 120))


def scenery(battle: Battle, key: str, ground: Ground) -> dict[str, Any]:
    spec = battle.scenario.table[key]
    labels = [label(place.name, ground.spots[place.id]) for place in spec.places]
    drawn: dict[str, Any] = {"labels": labels, "strip": ground.width == STRIP[0]}
    genre, asked = GENRES[battle.scenario.genre], spec.scenery or _guess(battle, key, ground)
    drawn |= {
        "scenery": genre.scenery_stand_ins.get(asked, asked),
        "template": genre.backdrop,
        "tiles": TILES,
    }
    if landscape := genre.landscapes.get(drawn["scenery"]):
        drawn |= landscape._asdict() | {"ranges": RANGES, "backdrop": SKYLINE, "edges": EDGES}
    if drawn["scenery"] == RIVER:
        drawn["river"] = river(ground, _bridges(battle, key, ground), STRIP_ZOOM if drawn["strip"] else 1)
    if not ground.footings or drawn["strip"]:
        return drawn
    west, east = ground.footings[0], ground.footings[-1]
    return drawn | {"wall_ends": (west.x - west.width // 2, east.x + east.width // 2), "stakes": STAKES}


def _guess(battle: Battle, key: str, ground: Ground) -> str:
    tunnels = battle.once(_tunnels)
    if ground.footings:
        return "winter" if tunnels else "town"
    if key in tunnels:
        return TUNNELS[tunnels.index(key) % len(TUNNELS)]
    has_rivers = RIVER in GENRES[battle.scenario.genre].landscapes
    return RIVER if has_rivers and _bridges(battle, key, ground) else "country"


def _bridges(battle: Battle, key: str, ground: Ground) -> list[Spot]:
    return [ground.spots[each.id] for each in battle.scenario.table[key].objectives if each.icon == "bridge"]


def _tunnels(battle: Battle) -> list[str]:
    """Tables from which a one-way link comes up inside another's walls."""
    scenario = battle.scenario
    links = [link for link in scenario.links if not link.secret]
    ways = {(link.origin, link.destination) for link in links}
    under = set()
    for link in links:
        above = scenario.table[link.destination]
        inside = any(above.all_places[place].inside for place in link.arrive_at if place in above.all_places)
        if above.wall and inside and (link.destination, link.origin) not in ways:
            under.add(link.origin)
    return [key for key in scenario.table if key in under and key != scenario.victory.table]

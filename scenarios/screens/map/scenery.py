"""A table's backdrop, chosen from its make-up: a walled town, open country, or the tunnels under a town."""

from typing import Any

from scenarios.battle.battle import Battle
from scenarios.screens.map.figures import label
from scenarios.screens.map.ground import STRIP, Ground

TUNNELS = ("cavern", "vaults")
SKYLINE = ((-150, 176), (250, 168), (400, 176), (545, 166), (860, 170), (1010, 176), (1150, 166), (1550, 176))
RANGES = tuple(range(-2550, 3000, 850))
TILES = tuple(range(-1400, 2100, STRIP[0]))
STAKES = tuple(range(-80, 1500, 120))


def scenery(battle: Battle, key: str, ground: Ground) -> dict[str, Any]:
    spec = battle.scenario.table[key]
    labels = [label(place.name, ground.spots[place.id]) for place in spec.places]
    drawn = {"labels": labels, "strip": ground.width == STRIP[0]}
    tunnels = battle.once(_tunnels)
    if key in tunnels and not ground.footings:
        return drawn | {"scenery": TUNNELS[tunnels.index(key) % len(TUNNELS)], "tiles": TILES}
    drawn |= {"ranges": RANGES, "backdrop": SKYLINE}
    if not ground.footings:
        return drawn | {"scenery": "country"}
    west, east = ground.footings[0], ground.footings[-1]
    ends = (west.x - west.width // 2, east.x + east.width // 2)
    return drawn | {"scenery": "town", "wall_ends": ends, "stakes": STAKES}


def _tunnels(battle: Battle) -> list[str]:
    """Tables from which a one-way link comes up inside another's walls."""
    scenario = battle.scenario
    ways = {(link.origin, link.destination) for link in scenario.links}
    under = set()
    for link in scenario.links:
        above = scenario.table[link.destination]
        inside = any(above.all_places[place].inside for place in link.arrive_at if place in above.all_places)
        if above.wall and inside and (link.destination, link.origin) not in ways:
            under.add(link.origin)
    return [key for key in scenario.table if key in under and key != scenario.victory.table]

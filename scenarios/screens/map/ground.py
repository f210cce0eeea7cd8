"""Where things stand on a table's drawing. It depends on the table's make-up alone, so it is cached."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from typing import NamedTuple

WIDE, STRIP = (1400, 660), (700, 240)
WALL_FOOT = 500
# A piece's share of the wall's length, and its height.
SHAPES = {"wall": (124, 78), "gate": (124, 100), "turret": (70, 108), "tower": (96, 140)}
WIDEST_PIECE = 1.15
OPEN_GROUND, SQUARE, GATEHOUSE = "", "square", "gatehouse"
ROOM = {OPEN_GROUND: 190, SQUARE: 340}
BUILDING_ROOM = 170
BAND_ROOM = 1040
STRIP_FOOT, MOST_STRIP_PIECES, STRIP_WALL = 196, 8, 0.4
# Above a spot's foot, for its troops; beneath it, for its name; and the tallest building.
HEADROOM, NAME_ROOM, TALLEST = 72, 46, 165
BAND_HEADROOM = 43
MOST_IN_A_ROW, MOST_ROWS = 8, 5
# A low strip holds more, since the wide view is so small there.
MOST_IN_A_STRIP, MOST_IN_A_LOW_STRIP = 7, 10


class Site(NamedTuple):
    key: str
    icon: str  # blank for open ground
    inside: bool


@dataclass(frozen=True)
class Spot:
    x: int
    y: int
    room: int
    scale: float = 1
    # A band right across the table, which is named at its end.
    across: bool = False
    headroom: int = HEADROOM


@dataclass(frozen=True)
class Footing:
    x: int
    width: int
    height: int
    y: int = WALL_FOOT


@dataclass(frozen=True)
class Ground:
    width: int
    height: int
    spots: dict[str, Spot]
    footings: tuple[Footing, ...] = ()


@lru_cache(maxsize=256)
def survey(sites: tuple[Site, ...], shapes: tuple[str, ...], main: bool, low: bool = False) -> Ground:
    """A wall and the main table get a wide view with depth; any other table is one strip.

    So is a short wall in a `low` row, where the wide view would be too small to read.
    A table with too many sites for a strip gets the wide view too.
    """
    fits_a_strip = len(sites) <= (MOST_IN_A_LOW_STRIP if low else MOST_IN_A_STRIP)
    if low and fits_a_strip and 0 < len(shapes) <= MOST_STRIP_PIECES:
        return _walled_strip(sites, shapes)
    if shapes:
        footings = _footings(shapes)
        gates = [footing.x for footing, shape in zip(footings, shapes, strict=True) if shape == "gate"]
        spots = _within([site for site in sites if site.inside], gates)
        return Ground(*WIDE, spots | _without([site for site in sites if not site.inside]), footings)
    if main or not fits_a_strip:
        return Ground(*WIDE, _open_country(sites))
    return Ground(*STRIP, _row(list(sites), STRIP_FOOT, width=STRIP[0], largest=0.9))


def _walled_strip(sites: tuple[Site, ...], shapes: tuple[str, ...]) -> Ground:
    """From the left: what lies outside, the wall, and what it guards."""
    outside, inside = ([site for site in sites if site.inside == within] for within in (False, True))
    lengths = [SHAPES[shape][0] for shape in shapes]
    fit = min(1, STRIP[0] * STRIP_WALL / sum(lengths))
    widths = [2 * round(length * fit / 2) for length in lengths]
    rest = STRIP[0] - sum(widths)
    left = rest * len(outside) // len(sites)
    spots, footings = _row(outside, STRIP_FOOT, width=left, largest=0.9), []
    for shape, width in zip(shapes, widths, strict=True):
        footings.append(Footing(left + width // 2, width, SHAPES[shape][1], STRIP_FOOT))
        left += width
    within = _row(inside, STRIP_FOOT, width=STRIP[0] - left, largest=0.9)
    spots |= {key: replace(spot, x=spot.x + left) for key, spot in within.items()}
    return Ground(*STRIP, spots, tuple(footings))


def _footings(shapes: tuple[str, ...]) -> tuple[Footing, ...]:
    """The wall crosses the whole table; its plain sections stretch where there are few pieces."""
    lengths = [float(SHAPES[shape][0]) for shape in shapes]
    fit = min(WIDEST_PIECE, WIDE[0] / sum(lengths))
    spare = WIDE[0] - sum(lengths) * fit
    stretch = spare / shapes.count("wall") if "wall" in shapes else 0
    left = 0 if stretch else spare / 2
    footings = []
    for shape, length in zip(shapes, lengths, strict=True):
        width = length * fit + (stretch if shape == "wall" else 0)
        footings.append(Footing(round(left + width / 2), 2 * round(width / 2 + 0.5), SHAPES[shape][1]))
        left += width
    return tuple(footings)


def _within(sites: list[Site], gates: list[int]) -> dict[str, Spot]:
    """Buildings at the back, as they are listed; in front, the square, and gatehouses behind their gates."""
    buildings = [site for site in sites if site.icon not in (OPEN_GROUND, SQUARE, GATEHOUSE)]
    gatehouses = [site for site in sites if site.icon == GATEHOUSE]
    spots = _row(buildings, 190, largest=1.05)
    wishes = dict(zip(gatehouses, gates, strict=False))
    others = [site for site in sites if site not in buildings and site not in wishes]
    for n, site in enumerate(sorted(others, key=lambda site: site.icon != SQUARE)):
        wishes[site] = WIDE[0] // 2 + (n + 1) // 2 * (-265 if n % 2 else 265)
    front = sorted(wishes, key=wishes.__getitem__)
    rooms = [ROOM.get(site.icon, BUILDING_ROOM) - 30 * (site.icon == GATEHOUSE) for site in front]
    if sum(rooms) > WIDE[0] or len(buildings) > MOST_IN_A_ROW:
        return _rows([*buildings, *front], 190, 326, most=2)
    xs = _jostle([wishes[site] for site in front], rooms)
    return spots | {site.key: Spot(x, 326, room) for site, x, room in zip(front, xs, rooms, strict=True)}


def _without(sites: list[Site]) -> dict[str, Spot]:
    """The first place is where armies deploy by default, so it lies furthest from the wall."""
    if len(sites) > MOST_IN_A_ROW + 1:
        return _rows(sites[::-1], 534, 616, most=2)
    if len(sites) < 2 or any(site.icon for site in sites):
        return _row(sites, 614, largest=0.85)
    furthest = {sites[0].key: Spot(WIDE[0] // 2, 640, BAND_ROOM, across=True, headroom=BAND_HEADROOM)}
    if len(sites) == 2:
        return {sites[1].key: Spot(WIDE[0] // 2, 570, BAND_ROOM, across=True)} | furthest
    return _row(sites[1:], 552) | furthest


def _open_country(sites: tuple[Site, ...]) -> dict[str, Spot]:
    """Objectives lie across the middle, between the places that armies start from."""
    objectives = [site for site in sites if site.icon]
    places = [site for site in sites if not site.icon]
    half = len(places) // 2
    if max(len(objectives), len(places) - half) > MOST_IN_A_ROW:
        return _rows([*places[:half], *objectives, *places[half:]], 210, 612, most=MOST_ROWS)
    if not objectives:
        return _row(places[:half], 310, largest=1.5) | _row(places[half:], 500 if half else 430, largest=1.5)
    middle = _row(objectives, 470 if half else 430, largest=1.25 if half else 1.35)
    return _row(places[:half], 220) | middle | _row(places[half:], 590, largest=1.3)


def _rows(sites: list[Site], back: int, front: int, *, most: int) -> dict[str, Spot]:
    """Too many for one row. Nothing in a row reaches the names of the row behind."""
    count = max(2, min(most, ceil(len(sites) / (MOST_IN_A_ROW - 1))))
    step = (front - back) // (count - 1)
    clear = step - NAME_ROOM
    spots: dict[str, Spot] = {}
    for n in range(count):
        own = sites[len(sites) * n // count : len(sites) * (n + 1) // count]
        row = _row(own, back + n * step, largest=min(1, clear / TALLEST))
        spots |= {key: replace(spot, headroom=min(HEADROOM, clear)) for key, spot in row.items()}
    return spots


def _row(sites: list[Site], y: int, *, width: int = WIDE[0], largest: float = 1) -> dict[str, Spot]:
    rooms = [ROOM.get(site.icon, BUILDING_ROOM) for site in sites]
    fit = width / (sum(rooms) or 1)
    spots, left = {}, 0.0
    for site, room in zip(sites, rooms, strict=True):
        spots[site.key] = Spot(
            round(left + room * fit / 2), y, round(room * fit), round(min(fit, largest), 2)
        )
        left += room * fit
    return spots


def _jostle(wishes: list[int], rooms: list[int]) -> list[int]:
    """Each as near its wish as it can be without overlapping a neighbour or leaving the table."""
    xs, edge = [], 0
    for wish, room in zip(wishes, rooms, strict=True):
        xs.append(max(wish, edge + room // 2))
        edge = xs[-1] + room // 2
    edge = WIDE[0]
    for n in reversed(range(len(xs))):
        xs[n] = min(xs[n], edge - rooms[n] // 2)
        edge = xs[n] - rooms[n] // 2
    return xs

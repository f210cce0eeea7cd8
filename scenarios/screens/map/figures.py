"""What is drawn on a table's ground, as plain data: its wall, its buildings and its troops."""

from collections import Counter
from math import ceil
from typing import Any, NamedTuple

from scenarios.battle.battle import Battle
from scenarios.battle.objectives import held_by
from scenarios.models import Objective, Side, Structure
from scenarios.screens.map import masonry
from scenarios.screens.map.genres.facts import Facts
from scenarios.screens.map.genres.fantasy import FANTASY
from scenarios.screens.map.ground import SQUARE, Footing, Spot
from scenarios.screens.map.lettering import lettering

Figure = dict[str, Any]

# The damage at which each further crack shows. Coarse, so that most taps leave the drawing as it is.
CRACKS_AT = (1, 5, 10)
TOKEN, TOKEN_HEIGHT, RANK = 72, 37, 50
NUMERAL_SIZE, NUMERAL_ROOM = 29, 32
TOKEN_ZOOM = 1.15
MOST_RANKS = 16
BAND_LABEL = 170
# Between neighbours.
GAP = 10
LABEL_DROP, ABOVE_TROOPS = 6, 66
# Their height, in ems.
CAPITALS = 0.76


class Colours(NamedTuple):
    name: str
    colour: str
    emblem: str


class Band(NamedTuple):
    """A side's units in one place, or on their way to it."""

    side: str
    coming: bool


def colours(side: Side) -> Colours:
    return Colours(side.name, side.colour, side.emblem)


def piece(
    structure: Structure, shape: str, footing: Footing, garrison: Side | None, genre: Facts = FANTASY
) -> Figure:
    outline = masonry.outline(genre, shape, structure.status, footing.width, footing.height)
    cracks = sum(structure.damage >= step for step in CRACKS_AT)
    return {
        "shape": shape,
        "status": structure.status,
        "x": footing.x,
        "y": footing.y,
        "top": -footing.height,
        "garrison": garrison and colours(garrison),
        "slit": 44 - footing.height,
        "fit": round(min(1, footing.width / 90), 2),
        "outline": outline,
        "facing": genre.facing,
        "half": footing.width // 2,
        "cracks": {Structure.CRUMBLING: len(CRACKS_AT), Structure.BREACHED: 0}.get(structure.status, cracks),
    }


def holding(battle: Battle, objective: Objective) -> Figure:
    owner = held_by(battle, objective) or objective.sacked_by
    return {
        "name": objective.name,
        "side": colours(battle.sides[owner]) if owner else None,
        "burning": bool(objective.sacked_by and not objective.holder),
    }


def building(battle: Battle, objective: Objective, spot: Spot) -> Figure:
    icon = battle.scenario.objective[objective.key].icon
    name = label(objective.name, spot, above=icon == SQUARE)
    return holding(battle, objective) | {"icon": icon, "spot": spot, "label": name}


def label(name: str, spot: Spot, *, above: bool = False) -> Figure:
    """Beneath its spot, in its room. It goes `above` the troops only if short, and the spot full size."""
    size, lines = lettering(name, (BAND_LABEL if spot.across else spot.room) - GAP)
    x, y = spot.x, spot.y + LABEL_DROP + round(size * CAPITALS)
    if spot.across:
        x, y = BAND_LABEL // 2, spot.y - 8 - size * (len(lines) - 1)
    elif above and len(lines) == 1 and spot.scale >= 1:
        y = spot.y - ABOVE_TROOPS
    return {"size": size, "x": x, "lines": [(*line, y + n * size) for n, line in enumerate(lines)]}


def troops(battle: Battle, place: str, spot: Spot, counts: Counter[Band]) -> list[Figure]:
    """A token for each band, flanked by ranks of soldiers if they too fit in the spot's room."""
    bands = [
        band for side in battle.sides for coming in (False, True) if (band := Band(side, coming)) in counts
    ]
    if not bands:
        return []
    objective = battle.scenario.objective.get(place)
    is_square = bool(objective and objective.icon == SQUARE)
    in_the_open = not objective or is_square
    headroom = min(spot.headroom, ABOVE_TROOPS - 10) if is_square else spot.headroom
    room = spot.room - min(GAP, spot.room // 8)
    abreast, scale = _formation(len(bands), room, headroom, TOKEN_ZOOM * max(1, spot.scale))
    ranks = min(MOST_RANKS, int((room / abreast / scale - TOKEN) / RANK / 2) * 2) if in_the_open else 0
    # No wider than the largest band needs, so that they stand by the place's name.
    ranks = min(ranks, 2 * ceil(max(counts.values()) / 2))
    share = min(room / abreast, scale * (TOKEN + RANK * (ranks + bool(ranks))))
    tiers = [bands[n : n + abreast] for n in range(0, len(bands), abreast)]
    return [
        {
            "side": colours(battle.sides[band.side]),
            "count": counts[band],
            "coming": band.coming,
            "x": round(spot.x + (n - (len(tier) - 1) / 2) * share),
            "y": round(spot.y - up * TOKEN_HEIGHT * scale) + (0 if in_the_open else 2),
            "scale": round(scale, 2),
            "ranks": [] if band.coming else _ranks(min(counts[band], ranks)),
            "numeral": _numeral(len(str(counts[band])) + band.coming),
        }
        for up, tier in enumerate(tiers)
        for n, band in enumerate(tier)
    ]


def _formation(bands: int, room: int, headroom: int, largest: float) -> tuple[int, float]:
    """How many tokens stand abreast, and their scale. They form tiers only where that makes them larger."""

    def scale(abreast: int) -> float:
        return min(largest, room / TOKEN / abreast, headroom / TOKEN_HEIGHT / ceil(bands / abreast))

    abreast = max((ceil(bands / tiers) for tiers in range(1, bands + 1)), key=scale)
    return abreast, scale(abreast)


def _numeral(digits: int) -> Figure:
    """A long number is set smaller, and held to the token's width."""
    size = min(NUMERAL_SIZE, round(2.2 * NUMERAL_ROOM / digits))
    return {"size": size, "y": round(size * 0.32) - 17, "length": NUMERAL_ROOM if digits > 1 else None}


def _ranks(count: int) -> list[int]:
    """Their distances from the token, to right and left by turns."""
    return [(-1) ** n * (60 + n // 2 * RANK) for n in range(count)]

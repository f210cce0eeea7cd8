"""What is drawn on a table's ground, as plain data: its wall, its buildings and its troops."""

from collections import Counter
from typing import Any, NamedTuple

from scenarios.battle.battle import Battle
from scenarios.battle.objectives import held_by
from scenarios.models import Objective, Side, Structure
from scenarios.screens.map import masonry
from scenarios.screens.map.genres.facts import Facts
from scenarios.screens.map.genres.fantasy import FANTASY
from scenarios.screens.map.ground import SQUARE, Footing, Spot

Figure = dict[str, Any]

# The damage at which each further crack shows. Coarse, so that most taps leave the drawing as it is.
CRACKS_AT = (1, 5, 10)
TOKEN, RANK = 72, 50
TOKEN_ZOOM = 1.15
MOST_RANKS = 16
BAND_LABEL = 170
LABEL_SIZE, LETTER_WIDTH = 27, 0.46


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


def building(battle: Battle, objective: Objective, spot: Spot) -> Figure:
    spec = battle.scenario.objective[objective.key]
    owner = held_by(battle, objective) or objective.sacked_by
    return {
        "name": objective.name,
        "icon": spec.icon,
        "spot": spot,
        "label": label(objective.name, spot, drop=-68 if spec.icon == SQUARE else 25),
        "side": colours(battle.sides[owner]) if owner else None,
        "burning": bool(objective.sacked_by and not objective.holder),
    }


def label(name: str, spot: Spot, *, drop: int = 25) -> Figure:
    """SVG text does not wrap, so a long name is set smaller and then cut."""
    room = BAND_LABEL if spot.across else spot.room + 30
    size = max(18, min(LABEL_SIZE, int(room / LETTER_WIDTH / max(len(name), 1))))
    letters = max(2, int(room / LETTER_WIDTH / size))
    text = name if len(name) <= letters else name[: letters - 1].rstrip() + "…"
    if spot.across:
        return {"text": text, "size": size, "x": BAND_LABEL // 2, "y": spot.y - 8}
    return {"text": text, "size": size, "x": spot.x, "y": spot.y + round(drop * min(1, spot.scale)) + 2}


def troops(battle: Battle, place: str, spot: Spot, counts: Counter[Band]) -> list[Figure]:
    """A token for each band, flanked by ranks of soldiers where there is room."""
    bands = [
        band for side in battle.sides for coming in (False, True) if (band := Band(side, coming)) in counts
    ]
    if not bands:
        return []
    objective = battle.scenario.objective.get(place)
    in_the_open = not objective or objective.icon == SQUARE
    size = TOKEN_ZOOM * max(1, spot.scale)
    share = spot.room / len(bands) if in_the_open else min((spot.room + TOKEN) / len(bands), TOKEN * size)
    scale = min(size, share / TOKEN)
    room_for = min(MOST_RANKS, int((share / scale - TOKEN) / RANK / 2 + 0.1) * 2)
    return [
        {
            "side": colours(battle.sides[band.side]),
            "count": counts[band],
            "coming": band.coming,
            "x": round(spot.x + (n - (len(bands) - 1) / 2) * share),
            "y": spot.y + (0 if in_the_open else 3),
            "scale": round(scale, 2),
            "ranks": [] if band.coming else _ranks(min(counts[band], room_for)),
        }
        for n, band in enumerate(bands)
    ]


def _ranks(count: int) -> list[int]:
    """Their distances from the token, to right and left by turns."""
    return [(-1) ** n * (60 + n // 2 * RANK) for n in range(count)]

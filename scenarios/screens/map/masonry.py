"""The outlines of a wall's pieces, as SVG paths. Each stands centred on its origin."""

from dataclasses import dataclass
from functools import lru_cache

from scenarios.models import Structure
from scenarios.screens.map.genres.facts import Facts

MERLON = 13
NOTCH = 12
# Broken edges, as (share of the width from the left, share of the height).
CRUMBLED = ((0.30, 0.84), (0.38, 0.72), (0.48, 0.76), (0.56, 0.55), (0.68, 0.66), (0.74, 0.82))
BREACHED = (
    *((0, 0.78), (0.07, 0.7), (0.09, 0.5), (0.17, 0.42), (0.2, 0.16), (0.3, 0)),
    *((0.72, 0), (0.8, 0.12), (0.84, 0.36), (0.92, 0.42), (0.94, 0.6), (1, 0.68)),
)


@dataclass(frozen=True)
class Outline:
    body: str
    snow: str  # lies on the merlons that are left


def outline(genre: Facts, shape: str, status: str, width: int, height: int) -> Outline:
    if status == Structure.BREACHED or not genre.crest:
        return OUTLINES.get(status, whole)(width, height)
    top = genre.crest(shape, width, height)
    if status == Structure.CRUMBLING:
        bite = _scaled(CRUMBLED, width, height)
        top = [*(p for p in top if p[0] < bite[0][0]), *bite, *(p for p in top if p[0] > bite[-1][0])]
    return Outline(_path(width, top), "")


@lru_cache(maxsize=512)
def whole(width: int, height: int) -> Outline:
    return _battlement(width, height, ())


@lru_cache(maxsize=512)
def crumbling(width: int, height: int) -> Outline:
    return _battlement(width, height, CRUMBLED)


@lru_cache(maxsize=512)
def breached(width: int, height: int) -> Outline:
    return Outline(_path(width, _scaled(BREACHED, width, height)), "")


OUTLINES = {Structure.CRUMBLING: crumbling, Structure.BREACHED: breached}


def _battlement(width: int, height: int, bite: tuple[tuple[float, float], ...]) -> Outline:
    steps = max(1, round(width / MERLON / 2 - 0.5)) * 2 + 1  # odd, so both ends are merlons
    step = width / steps
    edge = _scaled(bite, width, height)
    before: list[tuple[float, float]] = []
    after: list[tuple[float, float]] = []
    snow = ""
    for n in range(steps):
        left, right = n * step - width / 2, (n + 1) * step - width / 2
        if edge and right > edge[0][0] and left < edge[-1][0]:
            continue
        top = NOTCH * (n % 2) - height
        (after if edge and left >= edge[-1][0] else before).extend([(left, top), (right, top)])
        if n % 2 == 0:
            snow += f"M{left + 1:.0f} {top}H{right - 1:.0f}"
    return Outline(_path(width, before + edge + after), snow)


def _scaled(shares: tuple[tuple[float, float], ...], width: int, height: int) -> list[tuple[float, float]]:
    return [((across - 0.5) * width, -up * height) for across, up in shares]


def _path(width: int, top: list[tuple[float, float]]) -> str:
    corners = [(-width / 2, 0.0), *top, (width / 2, 0.0)]
    return "M" + " ".join(f"{x:.0f},{y:.0f}" for x, y in corners) + "z"

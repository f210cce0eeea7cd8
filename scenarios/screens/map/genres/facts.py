"""What the map needs to know of a genre."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

Edge = list[tuple[float, float]]


class Landscape(NamedTuple):
    """The names of the drawings on its horizon, along its skyline, and at its edges."""

    horizon: str
    skyline: str
    edge: str


@dataclass(frozen=True, eq=False)
class Facts:
    id: str
    # A scenery that is not here, and has no stand-in, is an interior, which its template draws whole.
    landscapes: Mapping[str, Landscape]
    # For a scenery that it does not draw, the nearest that it does.
    scenery_stand_ins: Mapping[str, str]
    # The same for an objective's icon.
    icon_stand_ins: Mapping[str, str]
    # The top of a wall's piece from left to right, given its shape, width and height. None for battlements.
    crest: Callable[[str, int, int], Edge] | None = None
    # The template of a table's backdrop, and of what is painted over a wall's piece until it is breached.
    backdrop: str = "map/landscape.html"
    facing: str = ""

"""The course of a river that runs from the horizon towards the viewer."""

from collections.abc import Sequence
from typing import NamedTuple

from scenarios.screens.map.ground import Ground, Spot

SOURCE, MOUTH = 146, 1400
# Half its width: at the horizon, and under a bridge of scale 1.
NARROWEST, SPANNED = 36, 74
# The foot and the scale of a bridge that is only scenery.
FAR_BRIDGE = (300, 1.2)


class River(NamedTuple):
    """Its paths are about `x`. It is crossed at `y`."""

    x: int
    y: int
    scale: float
    is_bridged: bool
    outline: str
    road: str
    centre_line: str


def river(ground: Ground, bridges: Sequence[Spot], zoom: float) -> River:
    """Under the first bridge, or else clear of whatever stands. The backdrop is drawn at `zoom`."""
    if bridges:
        x, y, scale = bridges[0].x, round(bridges[0].y / zoom), bridges[0].scale / zoom
    else:
        x, (y, scale) = _clearest(ground), FAR_BRIDGE
    half = round(SPANNED * scale)
    near = half * 3 // 2
    outline = (
        f"M-{NARROWEST} {SOURCE}Q-{half} {(SOURCE + y) // 2} -{half} {y}T-{near} {MOUTH}"
        f"H{near}Q{half} {(3 * y - SOURCE) // 2} {half} {y}T{NARROWEST} {SOURCE}z"
    )
    depth = round(30 * scale)
    road = f"M-{half + 7} {y}H-3000v-{depth}H-{half + 7}zM{half + 7} {y}H3000v-{depth}H{half + 7}z"
    line = f"M-{half + 20} {y - depth // 2}H-3000M{half + 20} {y - depth // 2}H3000"
    return River(round(x / zoom), y, scale, bool(bridges), outline, road, line)


def _clearest(ground: Ground) -> int:
    middle = ground.width // 2
    tried = sorted(range(middle // 2, middle * 3 // 2 + 1, 10), key=lambda x: abs(x - middle))
    return max(tried, key=lambda x: min((abs(x - spot.x) for spot in ground.spots.values()), default=0))

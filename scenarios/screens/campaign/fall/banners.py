"""Where armies' banners fly: beside their stronghold, hiding as little as they can."""

from collections.abc import Mapping, Sequence

from scenarios.campaigns.fall.picture import Move, Picture
from scenarios.screens.campaign.fall.land import EAST, NORTH, WEST, Point, between

WIDTH, HEIGHT = 76, 34
# Across a stronghold and its name.
SEAT = ((-14, -12), (14, -12), *((x, y) for x in (-50, -25, 0, 25, 50) for y in (22, 42)))


def hoist(
    picture: Picture, places: Mapping[str, Point], moves: Sequence[Move], scale: float
) -> dict[str, Point]:
    """For each province with armies, the top left of their stack: from its place, in the markers' scale."""
    taken = [(x + dx * scale, y + dy * scale) for x, y in places.values() for dx, dy in SEAT]
    taken += [
        between(places[m["origin"]], places[m["destination"]], n / 20) for m in moves for n in range(8, 18)
    ]
    corners = {}
    for key, (x, y) in places.items():
        if height := HEIGHT * sum(army["province"] == key for army in picture["armies"]):
            near = [((a - x) / scale, (b - y) / scale) for a, b in taken]
            spots = [(22, 10 - height), (-22 - WIDTH, 10 - height), (-WIDTH // 2, -25 - height)]
            on_map = [
                (a, b) for a, b in spots if WEST < x + a * scale < EAST - WIDTH and y + b * scale > NORTH
            ]
            left, top = corners[key] = _clearest(on_map or spots, height, near)
            cloth = [(left + a, top + b) for a in range(0, WIDTH, 15) for b in range(0, height, 15)]
            taken += [(x + a * scale, y + b * scale) for a, b in cloth]
    return corners


def _clearest(spots: Sequence[Point], height: int, taken: Sequence[Point]) -> Point:
    def hidden(spot: Point) -> int:
        return sum(-6 < x - spot[0] < WIDTH + 6 and -6 < y - spot[1] < height + 6 for x, y in taken)

    return min(spots, key=hidden)

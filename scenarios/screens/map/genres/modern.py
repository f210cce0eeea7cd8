"""The Second World War and after: brick towns, hedgerows, concrete and wire."""

from scenarios.screens.map.genres.facts import Edge, Facts, Landscape
from scenarios.screens.map.genres.fantasy import LANDSCAPES

CHAMFER = 12


def _crest(shape: str, width: int, height: int) -> Edge:
    half, cut = width / 2, 0 if shape == "wall" else min(CHAMFER, width / 4)
    return [(-half, cut - height), (cut - half, -height), (half - cut, -height), (half, cut - height)]


MODERN = Facts(
    "modern",
    landscapes=LANDSCAPES
    | {
        "country": Landscape("downs", "copse", "poplars"),
        "town": Landscape("city", "houses", "houses"),
        "dusk": Landscape("city", "houses", "poplars"),
        "river": Landscape("city", "houses", "poplars"),
        "bocage": Landscape("downs", "hedgerow", "hedgerow"),
        "airfield": Landscape("downs", "huts", "poplars"),
        "drop-zone": Landscape("downs", "wood", "wood"),
        "ruins": Landscape("shells", "gutted", "gutted"),
        "desert": Landscape("mesas", "palms", "palms"),
    },
    scenery_stand_ins={
        "cavern": "vaults",
        "orbit": "airfield",
        "deck": "vaults",
        "hive": "ruins",
        "wastes": "desert",
        "reactor": "vaults",
        "moon": "desert",
    },
    icon_stand_ins={
        "reactor": "factory",
        "airlock": "bunker",
        "console": "radar",
        "dome": "hangar",
        "lift": "radar",
    },
    crest=_crest,
    backdrop="genres/modern/backdrop.html",
    facing="genres/modern/facing.html",
)

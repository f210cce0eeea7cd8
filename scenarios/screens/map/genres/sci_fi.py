"""Hives, moons and stations in orbit. `deck` and `reactor` are its interiors."""

from scenarios.screens.map.genres.facts import Edge, Facts, Landscape

CHAMFER = 14


def _crest(shape: str, width: int, height: int) -> Edge:
    """Armour has cut corners, and a plain section dips between its buttresses."""
    half = width / 2
    cut = min(CHAMFER, width / 5)
    if shape == "wall":
        left = [(-half, -height), (cut - half, -height), (2 * cut - half, cut - height)]
    else:
        left = [(-half, 2 * cut - height), (cut - half, -height)]
    return [*left, *((-x, y) for x, y in reversed(left))]


SCI_FI = Facts(
    "sci-fi",
    landscapes={
        "hive": Landscape("hive", "blocks", "lamp"),
        "orbit": Landscape("gantries", "lamp", "crates"),
        "moon": Landscape("rims", "domes", "boulders"),
        "wastes": Landscape("mesas", "hulk", "boulders"),
        "forest": Landscape("canopy", "fronds", "fronds"),
        "winter": Landscape("bergs", "domes", "shards"),
    },
    scenery_stand_ins={
        **dict.fromkeys(("town", "dusk", "ruins"), "hive"),
        **dict.fromkeys(("country", "coast", "desert", "airfield", "drop-zone"), "wastes"),
        **dict.fromkeys(("marsh", "river", "bocage"), "forest"),
        "hills": "moon",
        "vaults": "deck",
        "cavern": "reactor",
    },
    icon_stand_ins={
        "bunker": "airlock",
        "factory": "mine",
        "station": "bridge",
        "farm": "dome",
        "landing": "hangar",
    },
    crest=_crest,
    backdrop="genres/sci-fi/backdrop.html",
    facing="genres/sci-fi/facing.html",
)

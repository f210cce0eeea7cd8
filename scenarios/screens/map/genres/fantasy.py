"""Castles, downs and dungeons. Its drawings are the ones that the other genres start from."""

from scenarios.screens.map.genres.facts import Facts, Landscape

LANDSCAPES = {
    "country": Landscape("downs", "copse", "copse"),
    "town": Landscape("downs", "houses", "copse"),
    "hills": Landscape("range", "crag", "crag"),
    "forest": Landscape("treeline", "wood", "wood"),
    "marsh": Landscape("fen", "willow", "reeds"),
    "coast": Landscape("sea", "dune", "dune"),
    "dusk": Landscape("downs", "houses", "copse"),
    "winter": Landscape("range", "houses", "wood"),
}
FANTASY = Facts(
    "fantasy",
    landscapes=LANDSCAPES,
    scenery_stand_ins={
        "river": "marsh",
        "bocage": "country",
        "airfield": "country",
        "drop-zone": "country",
        "ruins": "dusk",
        "desert": "hills",
        "orbit": "dusk",
        "deck": "vaults",
        "hive": "dusk",
        "wastes": "hills",
        "reactor": "cavern",
        "moon": "hills",
    },
    icon_stand_ins={
        "bunker": "gatehouse",
        "factory": "mine",
        "station": "tavern",
        "farm": "tavern",
        "hangar": "camp",
        "radar": "tower",
        "battery": "tower",
        "depot": "camp",
        "landing": "flag",
        "reactor": "shrine",
        "airlock": "gatehouse",
        "console": "statue",
        "dome": "cathedral",
        "lift": "tower",
    },
)

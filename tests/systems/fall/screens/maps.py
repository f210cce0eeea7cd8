"""A Fall Campaign that is hard to draw."""

from base64 import b64encode
from typing import get_args

from scenarios.library.format import Arms, Colour

NAMES = (
    "The Most Serene and Everlasting Commonwealth of the Seven Drowned Valleys",
    "北方の氷雪大帝国",
    "Великое княжество Залесское",
    "مملكة الرمال الذهبية",
    "</textarea><b>Bold & Co",
    "Llanfairpwllgwyngyllgogerychwyrndrobwll",
    "Ἀτλαντίς",
    "Oz",
    "Þórsmörk",
    "हिमालय साम्राज्य",
)


def ten_nations(picture=b""):
    """As a campaign's file. Each nation holds a column of four provinces, and every third border is sea."""
    army = [{"type": "blades", "general": True}, {"type": "spears", "count": 11}]
    looks = zip(NAMES, get_args(Colour), get_args(Arms), strict=False)
    cells = [(n, row) for n in range(10) for row in range(4)]
    return {
        "format": 1,
        "id": "ten-nations",
        "system": "fall",
        "title": "十国の戦い, or the Very Long War of the Ten Quarrelsome Crowns",
        "years": 1,
        "picture": f"data:image/png;base64,{b64encode(picture).decode()}" if picture else "",
        "realms": [
            {"id": f"n{n}", "name": name, "colour": colour, "emblem": emblem, "army": army}
            for n, (name, colour, emblem) in enumerate(looks)
        ],
        "provinces": [
            {"id": f"p{n}-{row}", "name": f"{NAMES[n]} {row}", "owner": f"n{n}", "capital": row == 0}
            | {"x": 40 + 100 * n, "y": 50 + 170 * row + 70 * (n % 2)}
            for n, row in cells
        ],
        "routes": [{"between": [f"p{n}-{row - 1}", f"p{n}-{row}"]} for n, row in cells if row]
        + [{"between": [f"p{n - 1}-1", f"p{n}-1"], "by": "land" if n % 3 else "sea"} for n in range(1, 10)],
    }

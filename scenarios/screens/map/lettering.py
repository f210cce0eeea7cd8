"""Names on the drawing. SVG text does not wrap, so each is fitted to its room here, for any face."""

from typing import NamedTuple
from unicodedata import east_asian_width

LARGEST, SMALLEST_ALONE = 27, 21
# Of a name on two lines.
SIZES = (20, 18, 16)
# In ems, for a narrow face. Another may be this much wider, and is then squeezed.
NARROW, USUAL, CAPITAL, WIDE, FOREIGN, IDEOGRAPH = 0.29, 0.47, 0.58, 0.76, 0.62, 1.0
WIDEST_FACE = 1.6
LAST_LATIN = "\u024f"


class Line(NamedTuple):
    text: str
    # The width that it is held to. None where any face would fit.
    length: int | None


class Lettering(NamedTuple):
    size: int
    lines: list[Line]


def lettering(name: str, room: int) -> Lettering:
    """Smaller, then on two lines, and only then cut."""
    size = min(LARGEST, int(room / _ems(name)))
    lines = [name]
    if size < SMALLEST_ALONE:
        lines = _halves(name)
        size = next((size for size in SIZES if max(map(_ems, lines)) * size <= room), SIZES[-1])
        if max(map(_ems, lines)) * size > room:
            lines = _filled(name, room / size)
    widths = [_ems(line) * size for line in lines]
    return Lettering(
        size,
        [
            Line(line, round(width) if width * WIDEST_FACE > room else None)
            for line, width in zip(lines, widths, strict=True)
        ],
    )


def _halves(name: str) -> list[str]:
    words = name.split()
    ways = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
    return min(ways, key=lambda lines: max(map(_ems, lines)), default=[name])


def _filled(name: str, ems: float) -> list[str]:
    """As much as two lines hold."""
    first = _start(name, ems)
    if " " in name[: len(first) + 1]:
        first = name[: len(first) + 1].rpartition(" ")[0]
    rest = name[len(first) :].strip()
    return [first, rest if _ems(rest) <= ems else _start(rest, ems - _ems("…")).rstrip() + "…"]


def _start(text: str, ems: float) -> str:
    for n, letter in enumerate(text):
        if (ems := ems - _width(letter)) < 0:
            return text[:n]
    return text


def _ems(text: str) -> float:
    return sum(map(_width, text))


def _width(letter: str) -> float:
    if letter > LAST_LATIN:
        return IDEOGRAPH if east_asian_width(letter) in "WF" else FOREIGN
    if letter in " .,:;!'()-Iijlft":
        return NARROW
    return WIDE if letter in "MWmw" else CAPITAL if letter.isupper() else USUAL

"""A scenario's own colours as a stylesheet.

Contrast depends only on luminance. So a colour gives its hue, and takes a luminance that the theme itself
uses for that job: whatever is legible in the theme is legible here.
"""

import colorsys
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import get_args

from django.contrib.staticfiles import finders

from scenarios.library.format import Colour, ColoursSpec

Rgb = tuple[float, ...]

_THEMES = (":root", 'html[data-theme="bright"]')
# The most saturation that each takes from the background, so that a loud colour makes a quiet page.
_TINTED = {
    **dict.fromkeys(("bg", "sunken", "on-side"), 0.5),
    **dict.fromkeys(("surface", "raised"), 0.42),
    "glow": 0.55,
    "line": 0.34,
    **dict.fromkeys(("edge", "muted"), 0.2),
}


def stylesheet(colours: ColoursSpec) -> str:
    """Paper stays black on white, but for the sides."""
    themes = {selector: _luminances(selector) for selector in _THEMES}
    screen = "".join(
        _rule(selector, _page(colours, theme) | _sides(colours, theme)) for selector, theme in themes.items()
    )
    paper = _rule(":root", _sides(colours, themes[_THEMES[1]]))
    sides = "".join(f".side-{name} {{ --side: var(--own-{name}); }}\n" for name in colours.sides)
    return f"@media screen {{\n{screen}}}\n@media print {{\n{paper}}}\n{sides}"


def _rule(selector: str, values: Mapping[str, str]) -> str:
    return f"{selector} {{ {''.join(f'--{name}: {value}; ' for name, value in values.items())}}}\n"


def _page(colours: ColoursSpec, theme: Mapping[str, float]) -> dict[str, str]:
    values: dict[str, str] = {}
    if colours.background:
        values |= {name: _at(theme[name], colours.background, most) for name, most in _TINTED.items()}
    if colours.accent:
        values["accent"] = _legible(colours.accent, theme)
        values |= {name: _at(theme[name], colours.accent, 0.6) for name in ("accent-wash", "on-accent")}
    return values


def _sides(colours: ColoursSpec, theme: Mapping[str, float]) -> dict[str, str]:
    return {f"own-{name}": _legible(colour, theme) for name, colour in colours.sides.items()}


def _legible(colour: str, theme: Mapping[str, float]) -> str:
    own = [theme[name] for name in get_args(Colour)]
    return _at(min(max(_luminance(_rgb(colour)), min(own)), max(own)), colour)


def _at(luminance: float, colour: str, most_saturation: float = 1) -> str:
    """That colour, made lighter or darker."""
    hue, _, saturation = colorsys.rgb_to_hls(*_rgb(colour))
    low, high = 0.0, 1.0
    for _ in range(16):
        lightness = (low + high) / 2
        found = colorsys.hls_to_rgb(hue, lightness, min(saturation, most_saturation))
        low, high = (lightness, high) if _luminance(found) < luminance else (low, lightness)
    return "#" + bytes(round(part * 255) for part in found).hex()


def _rgb(colour: str) -> Rgb:
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    return tuple(part / 255 for part in bytes.fromhex(digits))


def _luminance(colour: Rgb) -> float:
    """As WCAG defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def usual(genre: str) -> dict[str, str]:
    """The dark theme's colours in that genre, by name."""
    return _written(_THEMES[0]) | _written(_THEMES[0], f"genres/{genre}")


@cache
def _written(selector: str, name: str = "theme") -> dict[str, str]:
    """From the first rule for that selector which sets a colour. A genre may have no stylesheet."""
    found = finders.find(f"css/{name}.css")
    sheet = Path(str(found)).read_text(encoding="utf-8") if found else ""
    rules = re.findall(rf"^ *{re.escape(selector)} {{(.*?)}}", sheet, re.MULTILINE | re.DOTALL)
    return next(filter(None, (dict(re.findall(r"--([\w-]+): (#\w+);", rule)) for rule in rules)), {})


@cache
def _luminances(selector: str) -> dict[str, float]:
    return {name: _luminance(_rgb(colour)) for name, colour in _written(selector).items()}

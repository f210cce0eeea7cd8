"""Whatever colours a scenario picks, its text is legible."""

import re
from itertools import product
from pathlib import Path
from typing import get_args

import pytest
from django.contrib.staticfiles import finders

from scenarios.library.format import Colour, ColoursSpec
from scenarios.screens.palette import stylesheet

SURFACES = ("bg", "glow", "surface", "raised", "sunken", "accent-wash")
INKS = ("ink", "muted", "accent", "good", "warn", "danger", "crimson", "moss", "own-azure")
PICKS = ["#" + "".join(parts) for parts in product("07f", repeat=3)]


def styles(name):
    return Path(finders.find(f"css/{name}.css")).read_text(encoding="utf-8")


def declared(sheet, selector):
    return dict(re.findall(r"--([\w-]+): (#\w+)", sheet.split(f"\n{selector} {{")[1].split("}")[0]))


def channels(colour):
    return bytes.fromhex(colour[1:] if len(colour) == 7 else re.sub(r"(\w)", r"\1\1", colour[1:]))


def contrast(*colours):
    def luminance(colour):
        linear = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in channels(colour))
        return sum(part * weight for part, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", [":root", 'html[data-theme="bright"]'])
def test_any_pick_meets_aa(theme):
    usual = declared(styles("theme"), theme)
    for accent, background in product(PICKS, repeat=2):
        picked = ColoursSpec(accent=accent, background=background, sides={"azure": accent})
        worn = usual | declared(stylesheet(picked), theme)
        for text, behind in (*product(INKS, SURFACES), ("on-accent", "accent"), ("on-side", "own-azure")):
            assert contrast(worn[text], worn[behind]) >= 4.5, (picked, text, behind)
        assert min(contrast(worn["edge"], worn[behind]) for behind in SURFACES) >= 3, picked


@pytest.mark.parametrize("theme", [":root", 'html[data-theme="bright"]'])
@pytest.mark.parametrize("genre", ["modern", "sci-fi"])
def test_a_genres_own_colours_meet_aa(genre, theme):
    on_screen = styles(f"genres/{genre}").split("@media screen {")[1].replace("\n  ", "\n")
    worn = declared(styles("theme"), theme) | declared(on_screen, theme)
    inks = ("ink", "muted", "accent", "good", "warn", "danger", *get_args(Colour))
    for text, behind in (*product(inks, SURFACES), ("on-accent", "accent")):
        assert contrast(worn[text], worn[behind]) >= 4.5, (text, behind)
    assert min(contrast(worn["edge"], worn[behind]) for behind in SURFACES) >= 3


def test_a_colour_keeps_its_hue_and_one_that_is_legible_is_left_alone():
    worn = declared(stylesheet(ColoursSpec(accent="#4fd1a5", background="#f00")), ":root")
    red, green, blue = channels(worn["bg"])
    assert worn["accent"] == "#4fd1a5"
    assert red > green == blue

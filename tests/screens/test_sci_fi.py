"""The science-fiction genre's colours and face."""

import re
from itertools import product
from pathlib import Path
from typing import get_args

import pytest
from django.contrib.staticfiles import finders

from scenarios.library.format import Colour
from tests.screens.test_palette import SURFACES, contrast, declared

INKS = ("ink", "muted", "accent", "good", "warn", "danger", *get_args(Colour))


def sheet(name):
    return Path(finders.find(f"css/{name}.css")).read_text(encoding="utf-8")


@pytest.mark.parametrize("theme", [":root", 'html[data-theme="bright"]'])
def test_its_pages_meet_aa(theme):
    on_screen = sheet("genres/sci-fi").split("@media screen {")[1].replace("\n  ", "\n")
    worn = declared(sheet("theme"), theme) | declared(on_screen, theme)
    for text, behind in (*product(INKS, SURFACES), ("on-accent", "accent")):
        assert contrast(worn[text], worn[behind]) >= 4.5, (text, behind)
    assert min(contrast(worn["edge"], worn[behind]) for behind in SURFACES) >= 3


def test_the_saved_report_of_halcyon_spire_carries_its_face_and_its_skies(open_battle, client):
    saved = client.get(f"/b/{open_battle('halcyon-spire').code}/report/saved/").text
    assert re.search(r'Rajdhani;[^}]+url\("data:font/woff2', saved)
    for drawing in ("m-sky-hive", "m-sky-moon", "m-sky-orbit", "m-lift"):
        assert f'href="#{drawing}"' in saved
        assert saved.count(f'id="{drawing}"') == 1

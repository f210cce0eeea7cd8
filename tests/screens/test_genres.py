"""The map, the emblems and the display face, in each genre."""

import re
from typing import get_args

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from scenarios.battle.setup import set_up
from scenarios.library import shelf
from scenarios.library.format import Emblem, Genre, Icon, Scenario, Scenery
from scenarios.screens.map.artwork import Artwork
from scenarios.screens.map.drawing import battle_map
from scenarios.screens.map.genres import GENRES
from tests.screens.editor import editing

BRIDGE = "marenveld-bridge"


def written_as(genre):
    return shelf.shipped(BRIDGE).model_dump(mode="json", exclude_defaults=True) | {"genre": genre}


def page_of(battle):
    artwork = {"artwork": Artwork.of(battle.scenario)}
    sprites = render_to_string("icons.svg", artwork) + render_to_string("map/art.svg", artwork)
    return sprites + battle_map(battle).html


def assert_drawn(page, *marks):
    ids = re.findall(r' id="([mi]-[\w-]+)"', page)
    assert len(ids) == len(set(ids))
    assert {*re.findall(r"#([mi]-[\w-]+)", page), *marks} - set(ids) == set()


@pytest.mark.parametrize("genre", get_args(Genre))
def test_every_scenery_icon_and_emblem_is_drawn_in_every_genre(genre):
    written = written_as(genre)
    choices = get_args(Scenery), get_args(Icon), get_args(Emblem)
    for n in range(max(map(len, choices))):
        scenery, icon, emblem = (each[n % len(each)] for each in choices)
        written["victory"]["table"] = "town" if n % 2 else "road"
        written["sides"][0]["emblem"] = emblem
        written["tables"][0]["objectives"][0]["icon"] = icon
        for table in written["tables"]:
            table["scenery"] = scenery
        battle = set_up(Scenario.model_validate(written), sample_armies=True)
        for piece, status in zip(battle.wall("road"), ("crumbling", "breached"), strict=False):
            piece.status = status
        assert_drawn(page_of(battle), f"i-{emblem}", f"i-{icon}", f"m-{icon}")


@pytest.mark.parametrize("genre", GENRES.values(), ids=GENRES)
def test_a_stand_in_needs_no_stand_in_of_its_own(genre):
    for stand_ins in (genre.scenery_stand_ins, genre.icon_stand_ins):
        assert not stand_ins.keys() & set(stand_ins.values())


def test_a_modern_table_with_a_bridge_has_a_river_under_it():
    written = written_as("modern")
    del written["tables"][0]["scenery"]
    (town,) = battle_map(set_up(Scenario.model_validate(written), sample_armies=False)).parts[0].parts
    backdrop, field = (next(p for p in town.parts if sort in p.id) for sort in ("scenery", "field"))
    bridge = next(part for part in field.parts if part.id.endswith("building-bridge")).data["spot"]
    assert (backdrop.data["river"].x, backdrop.data["river"].y) == (bridge.x, bridge.y)


@pytest.mark.parametrize("page", ["", "report/", "report/saved/", "briefing/"])
def test_castle_winter_carries_nothing_of_another_genre(siege, client, page):
    text = client.get(f"/b/{siege.code}/{page}").text
    assert 'id="i-shield"' in text
    assert not re.search("genres/|i-parachute|i-rocket|m-tank|Stencil", text)


def test_the_saved_report_carries_its_own_face_and_drawings(open_battle, client):
    saved = client.get(f"/b/{open_battle(BRIDGE, sample_armies=True).code}/report/saved/").text
    assert re.search(r'"Big Shoulders Stencil";[^}]+url\("data:font/woff2', saved)
    assert ".woff2" not in saved
    assert_drawn(saved, "i-parachute", "m-tank")


def test_the_saved_report_of_halcyon_spire_carries_its_face_and_its_skies(open_battle, client):
    saved = client.get(f"/b/{open_battle('halcyon-spire').code}/report/saved/").text
    assert re.search(r'Rajdhani;[^}]+url\("data:font/woff2', saved)
    for drawing in ("m-sky-hive", "m-sky-moon", "m-sky-orbit", "m-lift"):
        assert f'href="#{drawing}"' in saved
        assert saved.count(f'id="{drawing}"') == 1


FACE = """async () => {
    await document.fonts.ready;
    return [...document.fonts].filter((face) => face.status === "loaded").map((face) => face.family);
}"""
# A script fills in the icon that has no name.
UNDRAWN = """() => [...document.querySelectorAll("use")].map((use) => use.getAttribute("href"))
    .filter((href) => href !== "#i-" && !document.getElementById(href.slice(1)))"""


def test_the_genre_reaches_every_screen(server, open_screen):
    code, keys = server.new(BRIDGE, sample_armies=True)
    page = open_screen(f"/join/{server.host_key}")
    assert page.evaluate(UNDRAWN) == []
    public = [f"/b/{code}/{each}" for each in ("", "report/", "briefing/", "overlay/")]
    seats = [f"/join/{keys[seat]}" for seat in ("gm", "town", "paratroops")]
    for path in [*public, *seats, f"/scenarios/{BRIDGE}/briefing/"]:
        page.goto(path)
        assert (page.evaluate(FACE), page.evaluate(UNDRAWN)) == (["Big Shoulders Stencil"], []), path


def test_the_editors_preview_follows_the_genre(server, open_screen):
    editor = editing(server, open_screen, copy_of=BRIDGE)
    page, title = editor.page, editor.page.locator("#title")
    expect(title).to_have_css("font-family", re.compile("Stencil"))
    editor.go("Look")
    editor.choose("Genre", "Fantasy")
    expect(title).to_have_css("font-family", re.compile("Grenze"))
    expect(page.locator("#m-tank")).to_have_count(0)
    assert page.evaluate(UNDRAWN) == []

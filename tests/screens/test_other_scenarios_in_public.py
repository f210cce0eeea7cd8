"""The scoreboard and the report, away from Castle Winter."""

import re
from typing import get_args

from django.template.loader import render_to_string
from django.utils.html import strip_tags

from scenarios.battle.setup import set_up
from scenarios.library.format import Scenario, Scenery
from scenarios.screens.map.drawing import battle_map
from tests.screens.report import sheet, story
from tests.screens.scoreboard import board, words
from tests.screens.sprawl import throng


def test_every_scenery_has_its_drawings_and_only_winter_has_snow(open_battle):
    written, art = (
        open_battle("goose-fair").battle.scenario.model_dump(mode="json"),
        render_to_string("map/art.svg"),
    )
    for scenery in get_args(Scenery):
        written["tables"][0]["scenery"] = scenery
        drawn = battle_map(set_up(Scenario.model_validate(written), sample_armies=False)).html
        assert set(re.findall(r"#(m-[\w-]+)", drawn)) <= set(re.findall(r'id="([\w-]+)"', art))
        assert ("map-snow" in drawn) == (scenery == "winter")


def test_castle_winter_is_under_snow(siege):
    assert "map-snow" in board(siege)["map"].html


def test_all_three_sides_are_listed_when_only_one_has_scored(open_battle):
    cast = open_battle("drowned-crown")
    objective = next(each for each in cast.battle.scenario.objective.values() if each.capture == "hold")
    cast.gm.do("report", objective=objective.id, strength={next(iter(cast.battle.sides)): 3})

    standing = words(board(cast)["standing"])
    assert "ahead" in standing
    assert all(side.name in standing for side in cast.battle.sides.values())


def test_the_report_of_a_plain_battle_says_destroyed(open_battle, client):
    cast = open_battle("goose-fair")
    side = next(iter(cast.battle.sides))
    cast.play_to("fair", 1, side)
    cast.gm.do("damage", target=cast.add("Gander", side, "fair", wounds=1), amount=1)

    page = strip_tags(client.get(f"/b/{cast.code}/report/").content.decode())
    assert "1 of 1 destroyed" in page
    assert "Units destroyed so far" in page
    assert "routed" not in page.lower()
    assert ("Turn 1", "Gander destroyed") in story(cast)
    assert sheet(client, cast)["Gander"]["Fate"] == "Destroyed"


def test_nobody_is_ahead_where_there_is_one_side(open_battle):
    alone = open_battle(throng(sides=1, sites=1))
    alone.add("Foot", "s0", "t0")
    alone.gm.do("start_turn", table="t0", turn=1)
    assert words(board(alone)["standing"]).startswith("All on one side")

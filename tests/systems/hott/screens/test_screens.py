"""What the screens say of Hordes of the Things."""

import re

import pytest

from tests.screens.report import line, story
from tests.screens.scoreboard import board, words
from tests.systems.hott.cast import War, lose, open_ford
from tests.web.pages import read


@pytest.fixture
def evening(db):
    """Red has won at the moor, and Green is ahead at the fen."""
    live = War().meet("moor", ["red"], ["blue"]).meet("fen", ["green"], ["gold"]).stage()
    live.gm.do("set_fate", unit="blue-0", fate="ensorcelled")
    live.gm.do("set_fate", unit="gold-1", fate="fled")
    live.gm.do("declare_result", table="moor", winner="red")
    return live


def test_the_scoreboard_gives_each_tables_result_and_ap_lost(evening):
    panels = board(evening)
    assert "Battle of moor Victory for Red Battle of fen Green ahead" in words(panels["standing"])
    assert words(panels["losses"]) == "AP lost Red 0 Blue 4 Green 0 Gold 2"
    assert "Blue 4 AP lost Breaks at 4 of 8 · General lost" in words(panels["map"])


def test_a_tables_plate_says_who_won_there_or_that_it_was_drawn(evening):
    evening.gm.do("declare_result", table="fen")
    shown = words(board(evening)["map"])
    assert "Battle of moor Red Won" in shown
    assert "Battle of fen A draw" in shown


@pytest.mark.parametrize("path", ["", "gm/", "report/"])
def test_separate_tables_end_with_their_own_results_and_no_draw_between_them(client, evening, path):
    evening.gm.do("declare_result", table="fen", winner="green")
    page = read(client, evening, path)
    assert "Victory for Red" in page
    assert "Victory for Green" in page
    assert "A draw:" not in page


@pytest.mark.parametrize("path", ["", "gm/", "report/", "briefing/", "gm/paper/", "t/fen/", "t/fen/muster/"])
def test_no_screen_counts_towards_a_last_turn(client, evening, path):
    assert not re.search(r"of 99|99 turns|turn 99|turn 100|98 99", read(client, evening, path))


def test_the_report_tells_each_fate_and_charts_ap(evening):
    assert {("Turn 1", "Lord ensorcelled"), ("Turn 1", "Guard 1 fled")} <= set(story(evening))
    assert line(evening, "Losses", "blue") == [0, 4]


def test_a_clubs_muster_costs_elements_by_their_type(client, open_battle):
    ford = open_ford(open_battle)
    ford.captain("ford").do("recruit", army="orcs", name="Wyrm", type="Dragons", general="false")
    page = read(client, ford, "t/ford/muster/")
    assert "Wyrm Dragon · 4 AP" in page
    assert "28 points" in page


def test_a_player_is_told_of_a_defeat_but_cannot_declare_it(client, open_battle):
    ford = open_ford(open_battle)
    lose(ford, "Tree Hall")
    page = client.get(f"/join/{ford.player('orcs').key}", follow=True).content.decode()
    assert "Blue: beaten" in page
    assert "declare_result" not in page

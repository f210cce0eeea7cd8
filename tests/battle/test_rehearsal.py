import json

import pytest
from django.core.management import call_command

from scenarios.battle.rehearsal.day import Assumed
from scenarios.battle.rehearsal.findings import findings
from scenarios.battle.rehearsal.hall import rehearsal_of
from scenarios.battle.rehearsal.spread import spread
from scenarios.hosting.environment import CannotStart
from scenarios.library import shelf
from scenarios.library.format import Scenario


def rehearse(scenario, runs, seed=1):
    rehearsal, tally = rehearsal_of(scenario, Assumed()), {}
    rehearsal.play(seed, range(runs), tally)
    return findings(rehearsal, tally, runs=runs, seed=seed)


@pytest.fixture(scope="module")
def winter():
    return rehearse(shelf.shipped("castle-winter"), 200)


def test_a_unit_that_stays_in_the_catacombs_takes_about_ten_and_is_then_buried(winter):
    (unit,) = winter["tables"][1]["units"]
    *_, sixth, end = unit["turns"]
    # Three standard errors.
    assert (sixth["turn"], sixth["mean"]) == (6, pytest.approx(9.75, abs=0.7))
    assert unit["turns"][0]["most"] == 0
    assert (end["after_the_end"], end["lost"]) == (True, 1)


def test_the_earthquakes_deal_about_three_and_a_half_to_a_wall_section_and_spare_the_rest(winter):
    wall = {piece["id"]: piece["mean"] for piece in winter["tables"][0]["wall"]}
    sections = [wall.pop(f"wall-{number}") for number in range(1, 7)]
    assert sum(sections) / 6 == pytest.approx(3.5, abs=0.3)
    assert set(wall.values()) == {0}


def test_units_come_up_all_over_the_town_and_never_before_turn_five(winter):
    link = winter["links"][0]
    assert [place["share"] for place in link["places"]] == [pytest.approx(1 / 6, abs=0.08)] * 6
    assert [tuple(j.values()) for j in link["timetables"][0]["journeys"]] == [(1, 4, 5), (5, 5, 6), (6, 6, 7)]


def test_the_seed_alone_picks_the_dice():
    scenario = shelf.shipped("castle-winter")
    assert rehearse(scenario, 3) == rehearse(scenario, 3)
    assert rehearse(scenario, 3)["tables"] != rehearse(scenario, 3, seed=2)["tables"]


def test_each_side_and_place_that_fares_differently_has_its_own_stand_in():
    def blow(amount, **targets):
        return [{"effect": "damage", "amount": amount, "targets": targets}]

    ford = {
        "id": "ford",
        "name": "Ford",
        "turns": 2,
        "phases": ["red", "blue"],
        "places": [{"id": "bank", "name": "Bank"}, {"id": "river", "name": "River"}],
        "objectives": [{"id": "mill", "name": "Mill", "capture": "hold"}],
        "events": [
            {"id": "flood", "turn": 1, "title": "Flood", "effects": blow(2, places=["river"])},
            {"id": "curse", "turn": 2, "title": "Curse", "effects": blow(1, sides=["red"])},
            {"id": "fire", "when": {"objective": "mill"}, "title": "Fire", "effects": blow(50)},
        ],
    }
    scenario = Scenario(
        format=1,
        id="ford",
        title="Ford",
        sides=[{"id": "red", "name": "Red"}, {"id": "blue", "name": "Blue"}],
        tables=[ford],
        victory={"table": "ford", "objective": "mill"},
    )
    found = rehearse(scenario, 5)
    assert {
        unit["who"]: [turn["mean"] for turn in unit["turns"]] for unit in found["tables"][0]["units"]
    } == {
        "A unit of Red at Bank or Mill": [0, 1],
        "A unit of Red at River": [2, 3],
        "A unit of Blue at River": [2, 2],
    }
    assert found["not_rehearsed"] == [{"table": "Ford", "title": "Fire"}]


def test_the_usual_range_leaves_out_a_tenth_at_each_end():
    found = spread({"0": 5, "2": 45, "4": 45, "10": 5, "lost": 100})
    assert found == {"mean": 3.2, "deviation": 1.94, "least": 0, "low": 2, "high": 4, "most": 10, "lost": 0.5}


@pytest.mark.parametrize("scenario", shelf.ids())
def test_the_command_rehearses_every_shipped_scenario_with_no_database(scenario, capsys):
    call_command("rehearse", scenario, "--runs", "2")
    assert f"{shelf.shipped(scenario).title}: 2 runs, seed 1." in capsys.readouterr().out
    call_command("rehearse", scenario, "--runs", "2", "--seed", "7", "--json")
    assert json.loads(capsys.readouterr().out) == rehearse(shelf.shipped(scenario), 2, seed=7)


@pytest.mark.parametrize("runs", ["0", "-5", "100001", "many", "1.5", "9" * 5000], ids=lambda runs: runs[:8])
def test_the_command_refuses_a_silly_number_of_runs(runs):
    with pytest.raises(CannotStart, match="whole number from 1 to 100,000"):
        call_command("rehearse", "castle-winter", f"--runs={runs}")

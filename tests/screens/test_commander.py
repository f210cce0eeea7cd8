"""What a commander is shown, what is kept from everybody else, and the codes that seat them."""

import pytest
from django.test import Client

from scenarios.models import Role
from scenarios.screens.screen import Audience
from tests.battle.script.hall import hall, scenario
from tests.screens.panels import SCREEN, seen, tablet
from tests.screens.war_council import COUNCIL
from tests.web.pages import words

BRANCH = """
rounds: [{title: Dawn}, {title: Dusk, fresh: false}]
town: {round: 2, follows: hill, if: [{value: {tables_won: red, round: 1}, at_least: 1}]}
ford: {round: 2, follows: hill, if: [{value: {tables_won: red, round: 1}, at_most: 0}]}
"""


def command(game, side):
    return seen(game, Audience(SCREEN["commander"], Role.COMMANDER, side=side))


def browser_of(game, seat):
    browser = Client()
    browser.get(f"/join/{game.keys[seat]}")
    return browser


def test_an_army_is_paired_once_its_table_has_ended_and_until_the_next_starts(db):
    game = hall(COUNCIL).start("hill")
    assert "pairing-gunners" not in command(game, "red")
    game.captain("hill").do("declare_result", table="hill", winner="red")
    assert "Round 2: no table yet" in words(command(game, "red")["pairing-gunners"].html)
    game.commander("red").do("assign_army", army="gunners", table="ford")
    game.gm.do("open_round", round=2, force=True)
    assert "Round 2: The Ford, no opponent yet" in words(command(game, "red")["pairing-gunners"].html)
    game.start("ford")
    assert "pairing-gunners" not in command(game, "red")


def test_an_army_with_no_table_is_a_reserve_only_once_play_has_started(db):
    game = hall(COUNCIL)
    assert "pairing-riders" in command(game, "red")
    assert not command(game, "red")["reserves"].data["armies"]
    assert "Riders" in command(game.start("hill"), "red")["reserves"].html


def test_armies_given_two_branches_of_one_place_are_shown_as_meeting(db):
    game = hall(BRANCH).start("hill")
    game.captain("hill").do("declare_result", table="hill", winner="red")
    game.commander("blue").do("assign_army", army="raiders", table="ford")
    game.commander("red").do("assign_army", army="gunners", table="town")
    line = command(game, "red")["pairing-gunners"].data
    assert ("Raiders" in line["against"], line["rematch"]) == (True, True)
    assert '"fresh":false' in line["choice"]


def test_after_the_end_a_commander_has_the_result_and_nothing_to_send(db):
    game = hall(COUNCIL).start("hill")
    game.commander("red").do("use_power", power="rally", side="red", table="hill")
    game.gm.do("open_round", round=2, force=True)
    game.start("ford").captain("ford").do("declare_result", table="ford", winner="red")
    shown = command(game, "red")
    assert "Victory for Reds" in shown["standing"].html
    assert not (shown["pairings"].parts or shown["reserves"].data["armies"])
    assert not shown["track-favour--red"].data["may_change"]


def test_a_call_stands_until_it_is_taken_back_even_in_castle_winter(siege):
    console = Audience(SCREEN["gm"], Role.GM)
    siege.captain("sewers").do("call_gm", table="sewers")
    assert "calls you" in seen(siege, console)["calls"].html
    assert "GM called" in tablet(siege, "sewers")["todo-call"].html
    assert "GM called" not in tablet(siege, "castle")["todo-call"].html
    siege.captain("sewers").do("call_gm", table="sewers", on=False)
    assert "calls you" not in seen(siege, console)["calls"].html
    assert not seen(siege, console)["side_word"].data["sides"]


@pytest.mark.parametrize("path", ["sheet", "seats"])
def test_each_place_has_one_code_and_so_has_each_commander(db, path):
    game = hall(BRANCH)
    html = browser_of(game, "gm").get(f"/b/{game.code}/gm/{path}/").text
    assert "Also serves The Town or The Ford in round 2." in html
    printed = {seat for seat in ("hill", "town", "ford", "commander:red") if game.keys[seat] in html}
    assert printed == {"hill", "commander:red"}


def test_a_command_is_named_and_can_be_handed_on(db):
    game = hall(COUNCIL)
    gm, first = browser_of(game, "gm"), browser_of(game, "commander:red")
    game.commander("red").do("send_word", side="red", text="Hold")
    assert "Commander: Reds" in first.get("/").text
    assert "Commander of Reds" in gm.get(f"/b/{game.code}/gm/journal/").text
    gm.post(f"/b/{game.code}/gm/seats/reissue", {"seat": "commander-red"})
    screen = f"/b/{game.code}/command/red/"
    assert first.get(screen).status_code == 403
    assert "The ford is mined." in browser_of(game, "commander:red").get(screen).text


def whispers(game, twin):
    game.gm.do("start_turn", table="town", turn=1)
    game.commander("red").do("send_word", side="red", text=("Hold", "Charge at dusk")[twin])
    game.gm.do("send_word", side="red", text=("Rain", "Snow")[twin])
    game.commander("red").do("send_word", side="red", text="May we swim?", to=("gm", "side")[twin])
    yield "spoken"


def asks_the_gm(game, twin):
    game.commander("red").do("send_word", side="red", text=("May we swim?", "We yield")[twin], to="gm")
    yield "asked"


def briefings():
    return [scenario(COUNCIL), scenario(COUNCIL.replace("The ford is mined.", "Burn the mill."))]


@pytest.mark.long
def test_no_briefing_or_word_reaches_the_other_side_a_captain_or_a_spectator(twins):
    twins.assert_no_leak(briefings(), whispers, ["commander:blue", "mob", "town"])


@pytest.mark.long
def test_a_word_to_the_gm_is_kept_from_the_sides_own_players(twins):
    found = twins.leaks(scenario(COUNCIL), asks_the_gm, ["guard", "commander:red"])
    assert {who for _, who, _ in found} == {"commander:red"}


@pytest.mark.long
def test_a_sides_own_seats_have_its_briefing_on_their_screens(twins):
    found = twins.leaks(briefings(), lambda game, twin: ["begun"], ["guard", "commander:red"])
    pages = {where.split("/", 3)[3] for _, _, where in found if where.startswith("/b/")}
    assert {"p/guard/", "command/red/"} <= pages

"""What the console, the tablets and the phones show in a day of several rounds."""

from datetime import UTC, datetime, timedelta

import pytest

from scenarios.battle.clock.hall import hall, time_of_day
from scenarios.journal import store
from scenarios.journal.devices import Presence
from scenarios.live.frame_builder import FrameBuilder
from scenarios.models import Role
from scenarios.refusal import Refused
from scenarios.screens.gm import devices
from scenarios.screens.gm.pairings import Draft
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience
from tests.battle.script.hall import hall as hall_of
from tests.screens.long_day import long_day
from tests.screens.panels import SCREEN, phone, seen, tablet
from tests.screens.war_council import COUNCIL

pytestmark = pytest.mark.usefixtures("db")


def console(game):
    return seen(game, Audience(SCREEN["gm"], Role.GM))


def after_dawn(winner="blue", tables=("hill", "mill")):
    game = long_day().start("hill", "mill")
    for table in tables:
        game.captain(table).do("declare_result", table=table, winner=winner)
    return game


def offset_at(hour):
    """The zone in which it is that hour now."""
    now = datetime.now(UTC)
    ahead = (now.replace(hour=hour, minute=0) - now) // timedelta(minutes=1)
    return (ahead + 720) % 1440 - 720


def test_a_battle_of_one_round_shows_none_of_it(siege):
    assert not {"round", "day"} & {*console(siege), *tablet(siege, "castle"), *phone(siege, "basileans")}


def test_a_table_of_a_later_round_offers_no_play_and_no_way_leads_to_it():
    game = long_day().start("mill")
    assert [part.id for part in console(game)["tables"].parts] == ["gm-table-hill", "gm-table-mill"]
    mill, weir = tablet(game, "mill"), tablet(game, "weir", Role.GM)
    assert [way["to"] for way in mill["dialogs"].data["exits"]] == ["hill"]
    assert [line.id for line in mill["elsewhere"].parts] == ["elsewhere-hill"]
    assert not [id for id, panel in weir.items() if id != "dialogs" and "data-act" in panel.html]


def test_nothing_competes_with_opening_round_1():
    game = long_day()
    assert "Open round 1" in console(game)["round"].html
    assert "Start turn 1 anyway" in console(game)["gm-cue-hill"].html
    assert "Open round 2" not in console(game)["next-round"].html
    game.gm.do("open_round", round=1)
    assert console(game)["gm-cue-hill"].data["ready"]
    assert "Open round 2" in console(game)["next-round"].html


def test_a_day_with_no_armies_leads_the_gm_to_sign_up():
    game = hall_of("rounds: [{title: Dawn}, {title: Dusk}]\nford: {round: 2}")
    for army in game.battle.armies:
        game.gm.do("remove_army", army=army)
    assert "Sign players up" in console(game)["round"].html


def test_an_army_that_has_yet_to_be_paired_is_no_reserve_and_is_told_only_of_the_open_round():
    game = hall_of(COUNCIL)
    assert "Round 1: you have no table yet" in phone(game, "riders")["round"].html
    assert "Riders" not in console(game)["gm-reserves"].html
    assert "Next is" not in phone(game, "riders")["round"].html
    assert "Next is Round 2" in phone(game.start("hill", "town"), "riders")["round"].html


def test_the_console_lists_the_open_rounds_tables_and_counts_a_tablet_once():
    game = hall_of(COUNCIL)
    game.gm.do("open_round", round=2, force=True)
    scene = Scene.of(game.code)
    scene.roll = {(Role.CAPTAIN, "hill"): Presence(1)}
    assert devices.panel(scene).data["seats"] == [("The Ford", Presence(1)), ("GM", Presence())]
    assert [feed.data["table"] for feed in console(game)["journal"].parts] == ["", "ford"]


def test_an_army_that_is_still_fighting_is_not_paired():
    draft = Draft(Scene.of(after_dawn(tables=["hill"]).code), 2)
    assert draft.mixed(0) == {"gunners": "weir", "raiders": "weir"}
    assert draft.staying() == {"gunners": "ford", "raiders": "ford"}
    assert "2 of 4 armies" in draft.shown({})["busy"]


def test_an_army_with_no_table_is_told_and_so_is_the_gm():
    game = after_dawn()
    game.gm.do("assign_armies", tables={"guard": "town", "mob": "ford", "raiders": "weir"})
    assert phone(game, "guard")["round"].data["heading"] == "Round 2, The Town, against Mob"
    assert [army["name"] for army in console(game)["next-round"].data["tableless"]] == ["Gunners"]
    game.gm.do("open_round", round=2)
    assert [army["name"] for army in console(game)["round"].data["tableless"]] == ["Gunners"]
    assert [phone(game, army)["round"].data["heading"] for army in ("gunners", "guard", "raiders")] == [
        "Round 2: you have no table yet",
        "Round 2, The Ford, against Mob",
        "Round 2, The Weir, with no opponent yet",
    ]


def test_a_captains_page_carries_on_and_the_gms_stays():
    game = after_dawn()
    opening = game.gm.do("open_round", round=2)
    assert tablet(game, "hill")["bar"].data["name"] == "The Ford"
    assert tablet(game, "hill", Role.GM)["bar"].data["name"] == "The Hill"
    assert "Carry on at The Ford" in tablet(game, "town")["round"].html
    game.gm.do("undo", entry=opening.number)
    assert tablet(game, "hill")["bar"].data["name"] == "The Hill"


def test_a_corrected_result_changes_the_branch_to_come():
    game = after_dawn()
    game.gm.do("correct_result", table="mill", winner="red")
    tables = console(game)["next-round"].data["tables"]
    assert {each["key"]: each["forecast"].state for each in tables} == {
        "town": "met",
        "ford": "unmet",
        "weir": "met",
    }
    with pytest.raises(Refused, match="already"):
        game.gm.do("correct_result", table="mill", winner="red")


@pytest.mark.parametrize(("hour", "finish"), [(14, "16:00"), (17, None)])
def test_a_round_takes_its_finishing_time_from_the_timetable_unless_that_has_passed(hour, finish):
    game, offset = after_dawn(), offset_at(hour)
    game.gm.do("set_finish", at=f"{hour}:30", offset=offset)
    game.gm.do("open_round", round=2, offset=offset)
    ends_at = hall(game.battle).ends_at
    assert (ends_at and time_of_day(ends_at, offset)) == finish


def test_no_pushed_screen_goes_stale_through_a_whole_day(open_battle):
    game = open_battle("fallen-star", sample_armies=True)
    views = [
        Audience(SCREEN["gm"], Role.GM),
        *(Audience(SCREEN["table"], Role.CAPTAIN, table) for table in game.battle.in_round(1)),
        *(Audience(SCREEN["player"], Role.PLAYER, army=army) for army in list(game.battle.armies)[:2]),
    ]
    builder = FrameBuilder(game.code)

    def do(action, **fields):
        game.gm.do(action, roll_rest=True, **fields)
        builder.refresh(views)
        fresh = Scene(*store.read_any(game.code))
        for view, frame in builder.find(views, ()).frames.items():
            assert [each.html for each in frame.panels.values()] == [each.html for each in view.panels(fresh)]

    for number in game.battle.scenario.round_numbers:
        do("assign_armies", tables=Draft(Scene.of(game.code), number).mixed(number), fresh=True)
        do("open_round", round=number)
        for table in game.battle.in_round():
            do("start_turn", table=table, turn=1, force=True)
            do("end_table", table=table)
    assert game.battle.over


def test_the_paper_sheets_follow_the_round(client):
    game = after_dawn()
    game.gm.do("open_round", round=2)
    client.get(f"/join/{game.keys['gm']}")
    page = client.get(f"/b/{game.code}/gm/paper/").content.decode()
    assert [name for name in ("Hill", "Town", "Ford", "Weir") if f", The {name}" in page] == ["Ford", "Weir"]

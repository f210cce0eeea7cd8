"""A day of rounds on the scoreboard, in the report and in the briefing."""

import csv
from io import StringIO
from random import Random

from scenarios.live import demo
from scenarios.screens.briefing import battle_briefing
from scenarios.screens.report.chronicle import read
from scenarios.screens.report.fates import fates
from scenarios.screens.scene import Scene
from tests.battle.script.hall import hall
from tests.cast import open_battle
from tests.screens.day import PAIRINGS, after_dawn, at_noon
from tests.screens.report import line, story, written
from tests.screens.scoreboard import board, words


def test_between_rounds_the_scoreboard_has_the_timetable_and_pairings_but_names_no_branch(db, client):
    day = after_dawn()
    day.gm.do("assign_armies", tables=PAIRINGS, fresh=True)
    shown = words(board(day)["map"])
    assert "Round 1: Dawn Points: Reds 40 Round 2: Noon 13:00" in shown
    assert "The Mill Reds: Guard v Blues: Raiders Player Two" in shown
    assert "A table to be revealed Reds: Gunners v Blues: Mob" in shown
    assert "The Hill Victory for Reds The Wood A draw" in shown
    for path in ("", "report/", "report/units.csv"):
        page = client.get(f"/b/{day.code}/{path}").content.decode()
        assert not [name for name in ("The Town", "The Ford", "The Keep") if name in page], path


def test_the_scoreboard_shows_the_rounds_tables_and_the_whole_days_score_and_losses(db, client):
    day = at_noon()
    panels = board(day)
    assert words(panels["round"]) == "Round 2: Noon"
    assert words(panels["earlier"]).endswith("Round 1: Dawn Points: Reds 40")
    assert "Reds 40 Blues 0" in words(panels["standing"])
    assert words(panels["losses"]) == "Units lost Reds 0 Blues 1"
    shown = words(panels["map"])
    assert "Reds: Gunners v Blues: Mob" in shown
    assert [name for name in ("Hill", "Wood", "Town", "Mill") if name in shown] == ["Town", "Mill"]
    assert "The Ford" not in client.get(f"/b/{day.code}/").content.decode()


def test_the_report_follows_the_rounds_and_keeps_a_unit_that_was_lost_twice(db, client):
    day = at_noon()
    day.gm.do("set_status", target="raiders-1", status="routed")
    report = written(day)
    assert [[(m["name"], m["result"]) for m in each["matches"]] for each in report["rounds"]] == [
        [("The Hill", "Victory for Reds"), ("The Wood", "A draw")],
        [("The Town", ""), ("The Mill", "")],
    ]
    assert report["rounds"][0]["matches"][0]["camps"][1].armies == [("Raiders", "Player Two")]
    falls = [
        (chapter["round"], chapter["title"], table["name"])
        for chapter in report["chapters"]
        for table in chapter["tables"]
        if any(moment.sort == "routed" for moment in table["moments"])
    ]
    assert falls == [("Round 1: Dawn", "Turn 1", "The Hill"), ("Round 2: Noon", "Turn 1", "The Mill")]
    assert line(day, "Losses", "blue") == [0, 1, 1, 2]
    assert line(day, "Strength", "blue") == [2, 1, 2, 1]
    assert report["frames"][-1]["turn"] == "Round 2, The Mill, turn 1"
    rows = csv.DictReader(StringIO(client.get(f"/b/{day.code}/report/units.csv").content.decode()[1:]))
    assert [(row["Round"], row["Turn"], row["Table"]) for row in rows if row["Unit"] == "Scouts"] == [
        ("1", "1", "The Hill"),
        ("2", "1", "The Mill"),
    ]


def test_the_report_tells_a_result_before_the_halls_event_that_it_set_off(db):
    game = hall("events: [{id: bells, title: Bells ring, when: {at: table_end, tables: hill}}]")
    game.start("hill", "town").gm.do("declare_result", table="hill", winner="red")
    assert [title for _, title in story(game)] == ["Reds wins at The Hill", "Bells ring"]


def test_a_units_road_is_its_own_and_runs_through_the_day(db):
    game = hall("ford: {round: 2}\nlinks: [{origin: hill, destination: town}]").start("hill", "town")
    game.gm.do("exit", unit="raiders-1", to="town")
    for table in ("hill", "town"):
        game.gm.do("declare_result", table=table, winner="red")
    game.gm.do("assign_army", army="raiders", table="ford")
    game.gm.do("open_round", round=2)
    scene = Scene.of(game.code)
    roads = {key: fate.road for key, fate in fates(scene, read(scene)).items()}
    assert roads["raiders-1"] == ("The Hill", "The Town", "The Ford")
    assert roads["raiders-2"] == ("The Hill", "The Ford")


def test_pairings_that_were_undone_leave_one_loss(db):
    day = after_dawn()
    day.gm.do("undo", entry=day.gm.do("assign_armies", tables=PAIRINGS, fresh=True).number)
    assert [(roll["count"], roll["lost"]) for roll in written(day)["rolls"]] == [(2, 0), (2, 1)]


def test_the_briefing_has_the_timetable_and_no_secret(db, client):
    day = after_dawn()
    conditions = {table["name"]: table["condition"] for table in battle_briefing(day.battle)["tables"]}
    assert "tables won in round 1" in conditions["The Town"]
    assert conditions["The Keep"] == "the story goes that way"
    page = client.get(f"/b/{day.code}/briefing/").content.decode()
    assert "09:30–12:00" in page
    assert not [secret for secret in ("Burn the mill", "Plot", "bridge is down") if secret in page]


def test_a_shipped_day_that_plays_itself_is_reported_whole(transactional_db, client):
    day, chance = open_battle("fallen-star", sample_armies=True), Random(3)
    while demo._step.func(day.code, chance) is not None:
        pass
    battle, report = day.battle, written(day)
    assert [len(each["matches"]) for each in report["rounds"]] == [3, 3, 3]
    lost = sum(len(battle.losses_at(table)) for table in battle.tables)
    assert sum(roll["lost"] for roll in report["rolls"]) == lost > 0
    assert sum(line(day, "Losses", side)[-1] for side in battle.sides) == lost
    pages = [client.get(f"/b/{day.code}/{path}").content.decode() for path in ("", "report/")]
    skipped = [table.name for table in battle.tables.values() if table.skipped]
    assert skipped
    assert not [name for name in skipped for page in pages if name in page]

"""Format 2 on the scoreboard and in the report."""

import pytest

from scenarios.screens.panel import walk
from tests.screens.high_guns import at_ruin, high_guns
from tests.screens.report import line, sheet, story, written
from tests.screens.scoreboard import board, words

TABLES = ("ridge", "town", "ford")


@pytest.fixture
def begin(open_battle):
    def begin(**changes):
        cast = open_battle(high_guns(**changes))
        for table in TABLES:
            cast.play_to(table, 1)
        return cast

    return begin


def fire(cast):
    return cast.gm.do("use_power", power="barrage", side="rebels", table="ridge", aim="town")


def shown(cast, panel):
    return words(next(each for each in walk(board(cast).values()) if each.id == panel))


def test_a_threshold_shows_once_it_is_foretold_or_has_come_and_a_secret_track_never(begin):
    guns = begin()
    assert "Ruin of the town 0 /10 At 7 The granary burns" in shown(guns, "gauges").replace("0/", "0 /")
    assert "bells" not in shown(guns, "gauges")
    fire(guns)
    fire(guns)
    assert "4 The bells fall has come" in shown(guns, "gauges")
    assert "Firestorm" not in shown(guns, "gauges")
    assert "Treason" not in shown(guns, "gauges")


@pytest.mark.parametrize(
    ("owner", "marked"), [(None, ["crown", "rebels"]), ("crown", ["crown"]), ("all", [])]
)
def test_a_threshold_is_marked_on_the_gauges_that_can_reach_it(begin, owner, marked):
    when = {"becomes": [{"value": {"track": "shells", "owner": owner}, "at_most": 1}]}
    guns = begin(events=[{"id": "dry", "title": "The guns fall silent", "when": when, "foretold": True}])
    gauges = {panel.id: panel.data for panel in walk(board(guns).values())}
    assert [side for side in ("crown", "rebels") if gauges[f"gauge-shells--{side}"]["marks"]] == marked
    assert f"At 1 {'' if marked else 'in all '}The guns fall silent" in shown(guns, "gauges")


def test_a_change_to_a_track_pushes_only_its_gauge(begin):
    guns = begin(more_tables=9)
    before = board(guns)
    guns.gm.do("change_track", track="powder", owner="town", amount=1)
    pushed = [part for name, panel in board(guns).items() for part in panel.changed_since(before[name])]
    assert [part.id for part in pushed] == ["gauge-powder--town"]


def test_the_feed_says_where_a_shot_went_and_that_the_halls_events_are_the_halls(begin):
    guns = begin()
    fire(guns)
    fire(guns)
    assert "The Ridge → The Town Barrage" in shown(guns, "feed")
    assert "The whole hall The bells fall" in shown(guns, "feed")


def test_the_map_shows_closed_ways_shared_turns_and_tallied_losses_but_no_secret_way(begin):
    guns = begin()
    guns.gm.do("count_losses", table="ford", side="crown", amount=3)
    assert shown(guns, "map-roads-ridge") == "Closed: to The Town"
    assert shown(guns, "map-roads-town") == ""
    assert "All together" in shown(guns, "map-plate-town")
    assert "Crown: 3 lost" in shown(guns, "map-losses-ford")
    assert "Units lost Crown 3 Rebels 0" in shown(guns, "losses")
    guns.gm.do("set_link", link="road", open=True)
    assert shown(guns, "map-roads-ridge") == "To The Town"


def test_fractions_and_negative_scores_are_ranked_and_drawn_from_zero(begin):
    fine = at_ruin(1, "A fine", effects=[{"effect": "score", "side": "crown", "amount": -1, "table": "town"}])
    guns = begin(victory={"by": "points", "ends": "all_tables", "per_turn": True}, events=[fine])
    guns.play_to("ridge", 2)
    guns.gm.do("score", table="ridge", side="rebels", points=3)
    fire(guns)
    bars = board(guns)["standing"].data["bars"]
    assert [(bar.value, bar.start, bar.percent) for bar in bars] == [(1.5, 40, 60), (-1, 0, 40)]


@pytest.mark.parametrize(
    ("track", "says"),
    [("plot", "The count is secret"), ("ruin", "One score for all"), ("shells", "Crown ahead")],
)
def test_the_standing_by_a_track(begin, track, says):
    guns = begin(victory={"by": "track", "track": track, "ends": "all_tables"})
    fire(guns)
    assert shown(guns, "standing").startswith(says)


@pytest.mark.parametrize(
    ("winner", "result"), [("none", "Nobody wins"), (["crown", "rebels"], "Victory for Crown and Rebels")]
)
def test_an_event_ends_the_battle(begin, client, winner, result):
    guns = begin(events=[at_ruin(2, "Dusk", effects=[{"effect": "end", "battle": True, "winner": winner}])])
    fire(guns)
    assert result in shown(guns, "victory")
    assert result in client.get(f"/b/{guns.code}/report/").content.decode()


def test_the_report_charts_the_tracks_and_credits_the_tables_with_what_still_stands(begin):
    guns = begin()
    fire(guns)
    mistake = guns.captain("town").do("change_track", track="ruin", amount=1, table="town")
    guns.gm.do("undo", entry=mistake.number)
    guns.play_to("ridge", 2)
    fire(guns)
    guns.captain("town").do("change_track", track="ruin", amount=-1, table="town")
    guns.gm.do("score", table="town", side="crown", points=2)
    guns.gm.do("pass_track", track="powder", owner="ford", to="town", amount=2)
    report = written(guns)
    assert [chart["title"] for chart in report["charts"]] == ["Ruin of the town", "Shells", "Powder"]
    assert report["charts"][0]["lines"][0]["values"] == [0, 2, 3]
    ridge, town, *_ = report["table_parts"]
    assert [tuple(track.values()) for track in ridge["tracks"]] == [
        ("Ruin of the town", 4, 0),
        ("Shells (Rebels)", 0, 2),
    ]
    assert [tuple(track.values()) for track in town["tracks"]] == [("Ruin of the town", 0, 1)]
    assert [(side.name, points) for side, points in town["points"]] == [("Crown", 2)]
    assert {("Turn 2", "The bells fall"), ("Turn 1", "The Ford passes 2 Powder to The Town")} <= set(
        story(guns)
    )
    assert [table["name"] for table in report["chapters"][1]["tables"]] == ["The Ridge", "The whole hall"]


def test_reserves_and_tallied_losses_are_in_the_report(open_battle, client):
    guns = open_battle(high_guns())
    guns.gm.do("recruit", army="guard", name="Halberds")
    assert "In reserve Crown 1 unit" in shown(guns, "losses")
    for table in TABLES:
        guns.play_to(table, 2)
    guns.gm.do("count_losses", table="ford", side="rebels", amount=3)
    guns.gm.do("count_losses", table="ford", side="rebels", amount=-1)
    assert sheet(client, guns)["Halberds"]["Fate"] == "In reserve"
    assert line(guns, "Strength", "crown") == [0, 0, 0]
    guns.gm.do("send_army", army="guard", to="town")
    assert sheet(client, guns)["Halberds"]["Journey"] == "Reserve → The Town"
    assert line(guns, "Strength", "crown") == [0, 0, 1]
    assert line(guns, "Losses", "rebels") == [0, 0, 2]
    assert ("Turn 2", "2 units of Rebels lost") in story(guns)
    assert (
        "Halberds left the reserve for The Town"
        in client.get(f"/b/{guns.code}/report/saved/").content.decode()
    )


def test_secret_taps_change_nothing_on_the_wall_or_in_the_report_until_a_unit_arrives(begin, client):
    guns = begin()
    rats = guns.add("Rats", "rebels", "town")
    fire(guns)

    def public():
        return [panel.html for panel in board(guns).values()], written(guns)

    before = public()
    guns.gm.do("change_track", track="plot", owner="rebels", amount=3)
    guns.gm.do("exit", unit=rats, to="ford")
    assert public() == before
    guns.play_to("ford", 2)
    guns.gm.do("place_all", table="ford")
    assert sheet(client, guns)["Rats"]["Journey"] == "The Town → The Ford"

"""The host renames, puts away and deletes games."""

import json
import re
import time

import pytest

from scenarios.journal import backups, deleting, hand_off, kept, seats, store
from scenarios.journal.export import export
from scenarios.journal.practice import open_practice
from scenarios.journal.timekeeper import Timekeeper
from scenarios.library import shelf
from scenarios.live.frame_builder import FrameBuilder
from scenarios.models import Application, Entry, Game, Seat, Table
from scenarios.screens.catalogue import SCREENS
from scenarios.screens.screen import Audience
from scenarios.web import answers
from tests.battle.script.hall import hall
from tests.cast import Cast, open_battle
from tests.journal.exports import restored
from tests.released.games import in_mid_play

ANNOUNCE = {"id": "late", "action": "announce", "text": "Lunch"}


@pytest.fixture
def host(transactional_db, client, settings, tmp_path):
    backups.finish()
    settings.DATA_FOLDER = tmp_path
    client.get(f"/join/{seats.host_key()}")
    yield client
    backups.finish()


@pytest.fixture
def siege(host):
    return open_battle()


def rename(host, code, name):
    return host.post("/games/rename", {"game": code, "name": name})


def delete(host, code):
    return host.post("/games/delete/confirm", {"game": code}, follow=True)


def take_back(host):
    (backup,) = deleting.kept()
    assert backup.path.name in host.get("/").text
    return host.post("/restore", {"backup": backup.path.name})


def test_castle_winter_leads_the_page(host):
    page = host.get("/").text
    assert page.split('name="scenario" value="')[1].startswith('castle-winter"')


def test_a_days_card_shows_only_the_open_round(host):
    day = hall("town: {round: 2, follows: hill}\nford: {round: 2}\nvictory: {by: destroyed}")

    def card():
        return host.get("/").text.split(f'id="game-{day.code}"')[1].split("</article>")[0]

    hill, town = day.table("hill").name, day.table("town").name
    assert ("Round 1 of 2" in card(), hill in card(), town in card()) == (True, True, False)
    day.gm.do("open_round", round=2, force=True)
    assert ("Round 2 of 2" in card(), hill in card(), town in card()) == (True, False, True)


def test_a_new_name_reaches_pages_that_were_already_kept(host, siege):
    paths = [f"/b/{siege.code}/", f"/b/{siege.code}/report/", "/"]
    assert [host.get(path).status_code for path in paths] == [200] * 3
    rename(host, siege.code, "  Club   <night> ")
    assert all("Club &lt;night&gt;" in host.get(path).text for path in paths)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (" \u200b ", "Give the game a name"),
        ("x" * 121, "120 at most"),
        ("a\0b", "cannot be shown"),
        ("practice: siege", "Only a practice battle"),
    ],
    ids=["blank", "long", "nul", "practice"],
)
def test_a_bad_name_gets_a_sentence_and_stays_typed(host, siege, name, why):
    answer = rename(host, siege.code, name)
    assert (answer.status_code, why in answer.text, f'value="{name}"' in answer.text) == (400, True, True)
    assert Game.objects.get().title == siege.battle.scenario.title


@pytest.mark.parametrize("name", ["The real thing", "Practice: The real thing"])
def test_a_practice_battle_stays_one(host, name):
    rename(host, open_practice(shelf.shipped("castle-winter")).code, name)
    assert Game.objects.get().title == "Practice: The real thing"


def test_a_game_that_is_put_away_still_opens_and_comes_back(host, siege):
    for _ in range(2):
        host.post("/games/put-away", {"game": siege.code})
    above, folded = host.get("/").text.split("Put away (1)")
    assert (siege.code in above, siege.code in folded) == (False, True)
    assert host.get(f"/join/{siege.captain('castle').key}", follow=True).status_code == 200
    host.post("/games/put-away", {"game": siege.code, "back": ""})
    assert "Put away (1)" not in host.get("/").text


def test_a_deleted_game_comes_back_as_it_was_however_many_backups_follow(host, siege, monkeypatch):
    siege.play_to("castle", 2)
    before = json.loads(export(siege.code)[1])
    assert host.get("/games/delete/", {"game": siege.code}).status_code == 200
    assert Game.objects.exists()
    first, second = (host.post("/games/delete/confirm", {"game": siege.code, "once": "1"}) for _ in range(2))
    assert first["Location"] == second["Location"]
    assert "has been backed up and deleted" in host.get(second["Location"]).text
    assert not (Game.objects.exists() or Entry.objects.exists() or Table.objects.exists())
    assert "deleted already" in delete(host, siege.code).text
    monkeypatch.setattr(backups, "MOST_GAMES", 1)
    open_battle().play_to("castle", 1)
    backups.finish()
    take_back(host)
    after = json.loads(export(siege.code)[1])
    for written in (before, after):
        written["rows"].sort(key=lambda row: (row["kind"], row["key"]))
    assert after == before
    assert "Deleted games" not in host.get("/").text


def test_a_player_who_is_waiting_to_be_let_in_comes_back_with_the_game(host, siege):
    asked = {"player": "Ann", "side": "defenders", "ruleset": "kings-of-war", "units": [{"name": "Spears"}]}
    key = Application.objects.create(game=Game.objects.get(), **asked).key
    delete(host, siege.code)
    assert key not in deleting.kept()[0].path.read_text()
    take_back(host)
    assert list(Application.objects.values(*asked)) == [asked]


def test_nothing_is_deleted_if_the_backup_cannot_be_written(host, siege, tmp_path):
    (tmp_path / "backups").touch()
    assert "Nothing was deleted, because its backup could not be written" in delete(host, siege.code).text
    assert Game.objects.exists()


def test_nothing_is_deleted_if_the_backup_would_not_restore(host, siege):
    siege.play_to("castle", 1)
    Table.objects.filter(key="castle").update(turn=3)
    assert "its backup would not restore it" in delete(host, siege.code).text
    assert Game.objects.exists()
    assert deleting.kept() == []


@pytest.mark.parametrize(("taps", "is_deleted"), [(1, True), (deleting.TRIES, False)])
def test_a_tap_between_the_backup_and_the_deletion_is_kept(host, siege, monkeypatch, taps, is_deleted):
    left, check = list(range(taps)), deleting.check

    def check_and_be_overtaken(file):
        check(file)
        if left:
            siege.gm.do("announce", text=f"Late {left.pop()}")

    monkeypatch.setattr(deleting, "check", check_and_be_overtaken)
    assert ("somebody is playing" in delete(host, siege.code).text) != is_deleted
    assert len(deleting.kept()) == is_deleted
    if is_deleted:
        take_back(host)
    assert Entry.objects.filter(action__action="announce").count() == taps


@pytest.mark.parametrize("is_in_hand", [False, True])
def test_a_tap_that_comes_too_late_is_told_so(host, siege, monkeypatch, is_in_hand):
    host.get(f"/join/{siege.gm.key}")
    game = Game.objects.get()
    if is_in_hand:
        monkeypatch.setattr(answers.limits, "check_size", lambda *_: deleting.delete(game))
    else:
        deleting.delete(game)
    answer = host.post(f"/b/{game.code}/gm/act", ANNOUNCE, content_type="application/json")
    assert (answer.status_code, answer.json()["error"]) == (404, answers.GAME_GONE)


def test_nothing_kept_of_a_deleted_game_is_served_for_another_under_its_code(host, siege):
    code, view = siege.code, Audience(next(each for each in SCREENS if each.name == "scoreboard"))
    other = json.loads(export(code)[1].replace(siege.table("sewers").name, "The Drains"))
    builder = FrameBuilder(code)

    def shown():
        builder.refresh([view])
        pushed = builder.find([view], []).frames[view].since(None)
        game, world = kept.read(code)
        pages = [host.get(f"/b/{code}/{page}").text for page in ("", "report/")]
        names = [world.tables["sewers"].name, store.scenario_of(game).table["sewers"].name]
        return {"The Drains" in each for each in (pushed, *pages, *names)}

    assert shown() == {False}
    delete(host, code)
    assert restored(other).code == code
    assert shown() == {True}


def test_the_timekeeper_looks_afresh_at_a_game_that_is_restored_under_its_code(host, monkeypatch):
    doom = "effects: [{effect: change, track: doom, amount: 1}]"
    bell = f"events: [{{id: bell, title: Bell, when: {{minutes: 30}}, {doom}}}]"
    day = hall(f"tracks: [{{id: doom, name: Doom}}]\n{bell}").start("hill")
    keeper, later = Timekeeper(), time.time() + 120
    keeper.tick(later)
    sooner, changed = re.subn(r'"minutes": ?30(\.0)?', '"minutes": 1', export(day.code)[1])
    assert changed
    delete(host, day.code)
    again = restored(sooner.encode())
    monkeypatch.setattr(time, "time", lambda: later)
    keeper.tick(later)
    assert (again.code, again.journal()[-1].action["action"]) == (day.code, "time_passes")


def test_a_campaigns_battle_goes_only_with_its_campaign(host):
    company = next(people for name, people, _ in in_mid_play() if name == "fall-campaign")
    campaign = Game.objects.get(code=company.code)
    battle = Cast(hand_off.track(company.gm.seat))
    assert "goes only with that" in delete(host, battle.code).text
    assert battle.code in host.get("/games/delete/", {"game": campaign.code}).text
    delete(host, campaign.code)
    assert not Seat.objects.filter(game__code__in=[campaign.code, battle.code]).exists()
    take_back(host)
    assert Game.objects.get(code=battle.code).campaign.code == campaign.code


@pytest.mark.parametrize("path", ["rename", "put-away", "delete/confirm"])
def test_a_games_own_gm_may_not(host, siege, path):
    host.cookies.clear()
    host.get(f"/join/{siege.gm.key}")
    assert host.post(f"/games/{path}", {"game": siege.code, "name": "Mine"}).status_code == 403

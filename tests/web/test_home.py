"""The front page and the QR sheet."""

import re

import pytest

from scenarios.journal import seats
from scenarios.models import Game, Unit

pytestmark = pytest.mark.django_db


@pytest.fixture
def host(client):
    client.get(f"/join/{seats.host_key()}")
    return client


@pytest.fixture
def gm(client, siege):
    client.get(f"/join/{siege.gm.key}")
    return client


@pytest.mark.parametrize("tick", [{}, {"sample_armies": "on"}])
def test_start_opens_a_game_and_seats_the_host_at_its_console(host, tick):
    console = host.post("/start", {"scenario": "castle-winter", **tick}, follow=True)
    game = Game.objects.get()
    assert (console.status_code, console.request["PATH_INFO"]) == (200, f"/b/{game.code}/gm/")
    assert Unit.objects.exists() == bool(tick)
    assert game.code in host.get("/").text


@pytest.mark.parametrize("scenario", ["", "atlantis", "scenarios/library/shipped/castle-winter.yaml"])
def test_only_a_scenario_of_the_library_can_be_started(host, scenario):
    answer = host.post("/start", {"scenario": scenario})
    assert answer.status_code == 400
    assert "The library has no scenario" in answer.text
    assert not Game.objects.exists()


def test_a_gm_cannot_start_games(gm):
    assert gm.post("/start", {"scenario": "castle-winter"}).status_code == 403
    assert Game.objects.count() == 1


def test_a_finished_game_is_folded_away(host, siege, open_battle):
    playing = open_battle()
    siege.play_to("castle", 9)
    above, folded = host.get("/").text.split("Finished (1)")
    assert playing.code in above
    assert siege.code not in above
    assert siege.code in folded


def test_a_visitor_sees_their_own_seats_and_no_other_game(client, siege, open_battle):
    other = open_battle()
    assert siege.code not in client.get("/").text
    client.get(f"/join/{siege.captain('sewers').key}")
    page = client.get("/").text
    assert f'href="/b/{siege.code}/t/sewers/"' in page
    assert f"Captain: {siege.table('sewers').name}" in page
    assert other.code not in page
    assert "/join/" not in page


def test_a_code_typed_carelessly_leads_to_the_scoreboard(client, siege):
    typed = f" {siege.code[:3].lower()} {siege.code[3:]} "
    assert client.get("/", {"code": typed})["Location"] == f"/b/{siege.code}/"


@pytest.mark.parametrize("code", ["AAAAAA", "<b>", "a\0b", "x" * 5000], ids=["unknown", "tag", "nul", "long"])
def test_a_wrong_code_gets_a_sentence(client, code):
    answer = client.get("/", {"code": code})
    assert answer.status_code == 404
    assert "No game has the code" in answer.text
    assert "<B>" not in answer.text


def test_the_sheet_has_a_ticket_for_every_seat_at_the_halls_address(gm, siege, settings):
    settings.PUBLIC_URL = "http://hall.test:8000"
    page = gm.get(f"/b/{siege.code}/gm/sheet/").text
    tickets = dict(re.findall(r'class="ticket" aria-label="(.*?)".*?<code>(.*?)</code>', page, re.DOTALL))
    battle, keys = siege.battle, siege.keys
    seated = {row.name: keys[row.key] for row in (*battle.tables.values(), *battle.armies.values())}
    assert tickets == {
        "Spectators": f"http://hall.test:8000/b/{siege.code}/",
        **{name: f"http://hall.test:8000/join/{key}" for name, key in (seated | {"GM": keys["gm"]}).items()},
    }
    assert "only on this computer" not in page


def test_the_sheet_warns_of_an_address_that_no_tablet_can_reach(gm, siege, settings):
    settings.PUBLIC_URL = "http://127.0.0.1:8000"
    assert "only on this computer" in gm.get(f"/b/{siege.code}/gm/sheet/").text


@pytest.mark.parametrize("page", ["sheet", "journal"])
def test_a_captain_may_not_open_the_gms_pages(client, siege, page):
    client.get(f"/join/{siege.captain('castle').key}")
    assert client.get(f"/b/{siege.code}/gm/{page}/").status_code == 403

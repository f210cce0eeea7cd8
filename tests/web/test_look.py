"""A scenario's pictures and colours, from its file to a battle's pages."""

import html
import re
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client

from scenarios.journal import drafts, scenario_pictures, seats
from scenarios.journal.pictures import content_of
from scenarios.library.reader import read_whole
from scenarios.models import Draft, Game, Picture
from scenarios.pictures import as_data_url, tidy, url_of
from tests.library.pictured import BADGE, ON_ONE_LINE

pytestmark = pytest.mark.django_db

OURS = ON_ONE_LINE + 'colours: {accent: "#4fd1a5"}\n'
LOGO = tidy(BADGE)


@pytest.fixture
def host(client):
    client.get(f"/join/{seats.host_key()}")
    return client


def imported(host, source=OURS):
    return host.post("/scenarios/import", {"file": SimpleUploadedFile("ours.yaml", source.encode())})


@pytest.fixture
def name(host):
    imported(host)
    return Draft.objects.get().name


def test_a_draft_holds_a_digest_and_its_file_the_picture(host, name):
    assert "base64" not in Draft.objects.get().source
    assert read_whole(host.get(f"/scenarios/{name}/export").content) == read_whole(OURS)


def test_a_battle_wears_the_look_after_its_draft_has_gone(host, name):
    host.post("/start", {"scenario": name})
    host.post(f"/scenarios/{name}/delete")
    code, spectator = Game.objects.get().code, Client()
    assert content_of(None, LOGO.digest) is None
    assert spectator.get(url_of(LOGO.digest)).content == LOGO.content
    for page in ("", "briefing/", "report/", "gm/sheet/"):
        text = host.get(f"/b/{code}/{page}").text
        assert f'src="{url_of(LOGO.digest)}"' in text
        sheet = spectator.get(html.unescape(re.search(r'href="(/colours[^"]+)"', text)[1]))
        assert "--accent: #4fd1a5" in sheet.text
        assert "immutable" in sheet["Cache-Control"]
    saved = spectator.get(f"/b/{code}/report/saved/").text
    assert f'src="{as_data_url(LOGO.content)}"' in saved
    assert "--accent: #4fd1a5" in saved


def test_a_copy_keeps_the_pictures_and_gives_them_to_its_practice(host, name):
    host.post("/scenarios/new", {"copy": name})
    host.post(f"/scenarios/{name}/delete")
    host.post(f"/scenarios/{Draft.objects.get().name}/practice")
    assert content_of(Game.objects.get(), LOGO.digest) == LOGO.content


def test_a_lost_picture_is_a_fault_until_it_is_sent_again(host, name):
    Picture.objects.all().delete()
    assert "does not have: choose it again" in host.post("/start", {"scenario": name}).text
    assert not Game.objects.exists()
    sent = host.post("/scenarios/pictures/", {"picture": SimpleUploadedFile("badge.jpg", BADGE)})
    assert sent.json() == {"picture": LOGO.digest, "width": 40, "height": 60}
    assert drafts.scenario_called(name).logo == LOGO.digest


def test_a_refused_file_leaves_nothing(host, monkeypatch):
    assert imported(host, OURS.replace("turns: 2", "turns: 0")).status_code == 400
    monkeypatch.setattr(scenario_pictures, "MOST_BYTES_A_GAME", 10)
    assert "too many pictures" in imported(host).text
    assert (Picture.objects.count(), Draft.objects.count()) == (0, 0)


def test_the_commands_take_a_file_with_pictures(tmp_path, monkeypatch):
    monkeypatch.setattr("scenarios.hosting.database.prepare", lambda: None)
    (file := tmp_path / "ours.yaml").write_text(OURS)
    call_command("validate", file, stdout=(said := StringIO()))
    assert "1 picture." in said.getvalue()
    call_command("new", file, "--json", stdout=StringIO())
    assert content_of(Game.objects.get(), LOGO.digest) == LOGO.content


def test_a_battle_with_no_look_asks_for_nothing_more(client, siege):
    assert not re.search(r'colours\.css|class="logo"', client.get(f"/b/{siege.code}/").text)


@pytest.mark.parametrize("query", ["accent=red", "accent=fff;}*{", "mauve=ffffff", "sides=ffffff"])
def test_only_colours_make_a_stylesheet(client, query):
    assert client.get(f"/colours.css?{query}").status_code == 404

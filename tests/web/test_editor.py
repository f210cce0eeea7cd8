"""Drafts: saving, starting, importing, exporting and deleting."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from scenarios.journal import drafts, seats, store
from scenarios.library import shelf
from scenarios.models import Draft, Game

pytestmark = pytest.mark.django_db


@pytest.fixture
def host(client):
    client.get(f"/join/{seats.host_key()}")
    return client


@pytest.fixture
def name(host):
    host.post("/scenarios/new")
    return Draft.objects.get().name


def save(host, name, revision=1, page="one", **changes):
    body = {"written": drafts.blank() | changes, "revision": revision, "page": page}
    return host.post(f"/scenarios/{name}/save", body, content_type="application/json")


def upload(host, source):
    return host.post("/scenarios/import", {"file": SimpleUploadedFile("ours.yaml", source)})


def test_a_faulty_draft_is_kept_and_listed_but_cannot_be_started(host, name):
    answer = save(host, name, title="Half done", victory={"table": "main"}).json()
    assert [fault["path"] for fault in answer["faults"]] == [["victory", "objective"]]
    assert "Half done" in host.get(f"/scenarios/{name}/edit/").text
    assert "1 thing to put right" in host.get("/").text
    assert host.post("/start", {"scenario": name}).status_code == 400
    assert not Game.objects.exists()


def test_a_tab_cannot_overwrite_another_but_may_repeat_a_save_whose_answer_was_lost(host, name):
    assert save(host, name, title="First").status_code == 200
    assert save(host, name, title="Again").status_code == 200
    assert save(host, name, page="two", title="Second").status_code == 409
    assert drafts.scenario_called(name).title == "Again"


def test_editing_and_deleting_leave_a_started_battle_alone(host, name):
    host.post("/start", {"scenario": name})
    code = Game.objects.get().code
    before = store.read(code)[1]
    assert save(host, name, title="Changed", sides=[]).status_code == 200
    host.post(f"/scenarios/{name}/delete")
    after = store.read(code)[1]
    assert (after.scenario.model_dump(), after.snapshot()) == (
        before.scenario.model_dump(),
        before.snapshot(),
    )
    assert host.get(f"/scenarios/{name}/edit/").status_code == 404
    assert save(host, name).status_code == 409


@pytest.mark.parametrize("shipped", shelf.ids())
def test_a_scenario_survives_export_and_import(host, shipped):
    upload(host, host.get(f"/scenarios/{shipped}/export").content)
    assert (
        drafts.scenario_called(Draft.objects.get().name).model_dump() == shelf.shipped(shipped).model_dump()
    )


def test_a_faulty_draft_is_exported_as_it_stands_and_comes_back_once_mended(host, name):
    save(host, name, title="Half done", victory={"table": "main", "objective": "nowhere"})
    file = host.get(f"/scenarios/{name}/export").content
    assert upload(host, file).status_code == 400
    assert upload(host, file.replace(b"nowhere", b"centre")).status_code == 302
    assert drafts.scenario_called(Draft.objects.latest("pk").name).title == "Half done"


def test_a_faulty_file_is_refused_by_line(host):
    answer = upload(host, b"format: 1\nid: ours\ntitle: []\n")
    assert (answer.status_code, Draft.objects.count()) == (400, 0)
    assert "line 3: title" in answer.text


@pytest.mark.parametrize("title", ["\ud800", float("nan")], ids=["half a character", "NaN"])
def test_what_no_page_could_show_is_not_saved(host, name, title):
    assert save(host, name, title=title).status_code == 422
    assert drafts.scenario_called(name).title == "New scenario"


def test_a_visitor_may_read_the_schema_but_not_write_a_scenario(client):
    assert "tables" in client.get("/scenarios/schema.json").json()["properties"]
    assert client.post("/scenarios/new").status_code == 403

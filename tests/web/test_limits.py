import json

import pytest
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from django.core.asgi import get_asgi_application
from django.db import OperationalError
from django.test import Client

from scenarios.journal import saving, seats, store
from scenarios.web import limits

TAP = {"id": "tap", "action": "damage", "target": "wall-1", "amount": 1}


@pytest.fixture(params=["api", "screen"])
def send(request, siege):
    """Sends an action as that seat, by one of the two ways in."""

    def send(action, seat="gm"):
        client, key = Client(), keys[seat]
        body = action if isinstance(action, str) else json.dumps(action)
        client.cookies = cookies[seat]
        api, screen = f"/api/battles/{siege.code}/actions", f"/b/{siege.code}/t/castle/act"
        path = api if request.param == "api" else screen
        return client.post(path, body, "application/json", headers={"Authorization": f"Bearer {key}"})

    keys = siege.keys
    cookies = {seat: Client().get(f"/join/{keys[seat]}").cookies for seat in ("gm", "castle")}
    return send


def test_a_seat_that_taps_too_fast_waits_and_loses_nothing(send, siege, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits, "pace", limits.Pace(lambda: now[0]))
    for _ in range(limits.BURST - 1):
        limits.pace.spend(siege.keys["castle"])
    assert send(TAP | {"id": "last of the burst"}, "castle").status_code == 200

    refused = send(TAP, "castle")

    assert (refused.status_code, refused["Retry-After"]) == (429, "1")
    assert "50 actions a second" in refused.json()["error"]
    assert send(TAP | {"id": "another seat's"}).status_code == 200
    now[0] += 1
    assert send(TAP, "castle").status_code == 200
    assert siege.structure("wall-1").damage == 3


def test_a_long_rest_earns_one_burst_and_no_more():
    now = [0.0]
    pace = limits.Pace(lambda: now[0])
    pace.spend("key")
    now[0] += 3600
    for _ in range(limits.BURST):
        pace.spend("key")

    with pytest.raises(limits.TooFast):
        pace.spend("key")


def test_what_is_past_a_limit_or_cannot_be_stored_gets_a_sentence(send, siege):
    announce = '{"id": "1", "action": "announce", "text": "%s"}'
    damage = '{"id": "1", "action": "damage", "target": "wall-1", "amount": %s}'
    for body, words in [
        (announce % ("x" * limits.MOST_BYTES), "1,000,000 bytes"),
        (announce % ("x" * 4001), "4000 characters"),
        (announce % r"a\u0000b", "NUL"),
        (announce % r"\ud800", "half of a character"),
        (damage % "NaN", "NaN"),
        (damage % "1e999", "infinite"),
        (damage % ("9" * 30), "999"),
        (damage % ("9" * 5000), "not JSON"),
        (TAP | {"id": "x" * 201}, "200 characters"),
    ]:
        answer = send(body)
        assert (answer.status_code, words in answer.json()["error"]) == (422, True), answer.json()
    assert siege.journal() == []
    assert send(announce % r"Type \\u0000 for nothing").status_code == 200


def test_an_id_that_another_seat_has_used_gets_the_first_answer(send, siege):
    first, again = send(TAP), send(TAP | {"amount": 5}, "castle")

    assert first.json()["entry"] == again.json()["entry"] == 1
    assert siege.structure("wall-1").damage == 1


@pytest.mark.parametrize("failing", [(store, "save"), (seats, "select")], ids=["full", "lost"])
def test_a_tap_that_the_database_cannot_take_fails_openly(send, siege, monkeypatch, failing):
    fault, noted = OperationalError("database or disk is full"), []

    def fail(*_):
        raise fault

    with monkeypatch.context() as patch:
        patch.setattr(saving, "failed", noted.append)
        patch.setattr(*failing, fail)
        answer = send(TAP)

    assert (answer.status_code, noted, siege.journal()) == (503, [fault], [])
    assert "not saved" in answer.json()["error"]
    assert send(TAP).status_code == 200


@pytest.mark.parametrize(
    ("headers", "chunks"), [([(b"content-length", b"9000000000")], 0), ([], 2)], ids=["stated", "chunked"]
)
def test_a_huge_action_is_refused_without_waiting_for_its_body(headers, chunks):
    @async_to_sync
    async def answer():
        scope = {"type": "http", "method": "POST", "path": "/b/CODE/gm/act", "headers": headers}
        request = ApplicationCommunicator(limits.with_size_limit(get_asgi_application()), scope)
        for _ in range(chunks):
            await request.send_input({"type": "http.request", "body": b" " * 600_000, "more_body": True})
        return await request.receive_output(30), await request.receive_output(30)

    start, body = answer()

    assert (start["status"], json.loads(body["body"])) == (422, {"error": limits.TOO_LARGE})


@pytest.mark.parametrize(
    ("path", "most", "words"),
    [
        ("/b/CODE/t/castle/lists/read", 5 * 2**20, "5 MB"),
        ("/restore", 100 * 2**20 + 10_000, "100 MB"),
        ("/scenarios/import", 64_010_000, "64 MB"),
        ("/scenarios/mine/save", 1_000_000, "1 MB"),
        ("/start", 1_000_000, "1,000,000 bytes"),
        ("/no/such/page", 1_000_000, "1,000,000 bytes"),
    ],
)
def test_each_upload_is_stopped_at_its_own_limit_with_a_page_or_json(path, most, words):
    @async_to_sync
    async def sent(size, accept):
        async def pages(scope, receive, send):
            await send("taken in")

        async def send(message):
            messages.append(message)

        messages, headers = [], [(b"content-length", b"%d" % size), (b"accept", accept)]
        await limits.with_size_limit(pages)({"path": path, "headers": headers}, None, send)
        return messages

    assert sent(most, b"*/*") == ["taken in"]
    start, body = sent(most + 1, b"*/*")
    assert (start["status"], words in json.loads(body["body"])["error"]) == (422, True)
    start, body = sent(most + 1, b"text/html,*/*")
    assert (start["status"], b"<h1>" in body["body"], words in body["body"].decode()) == (413, True, True)

import pytest

from scenarios.journal.kinds import KINDS


@pytest.fixture(scope="module")
def opened(server):
    return server.new()


def test_a_script_plays_and_reads_the_state(server):
    code, keys = server.new()
    mummies = {"table": "catacombs", "side": "dust", "name": "Mummies", "unit": "u1", "nerve": "-/18"}
    server.act(code, keys["catacombs"], action="add_unit", **mummies)
    tap = {"id": "tap-1", "action": "damage", "target": "u1", "amount": 4}

    assert [server.act(code, keys["catacombs"], **tap) for _ in range(2)] == [{"entry": 2}] * 2
    server.act(code, keys["catacombs"], action="exit", unit="u1", dice=[4])

    state = server.state(code)
    assert state["revision"] == 3
    assert state["tables"]["castle"].items() >= {"turn": 0, "phase": None}.items()
    in_transit = {"table": None, "place": "cathedral", "damage": 4, "status": "in_transit"}
    assert state["units"]["u1"].items() >= in_transit.items()
    assert state["structures"]["wall-2"].items() >= {"damage": 0, "status": "standing"}.items()
    assert state["objectives"]["tavern"]["sacked_by"] is None
    assert state["result"] is None


@pytest.mark.parametrize(
    ("seat", "action", "status", "words"),
    [
        (None, {"action": "damage", "target": "wall-1", "amount": 1}, 401, "needs a seat"),
        ("sewers", {"action": "damage", "target": "wall-1", "amount": 1}, 403, "another table"),
        ("castle", {"action": "announce", "text": "Hello"}, 403, "Only the GM"),
        ("castle", {"action": "damage", "target": "wall-9", "amount": 1}, 404, "wall-9"),
        ("gm", {"action": "start_turn", "table": "castle", "turn": 2}, 409, "mustering"),
        ("gm", {"action": "damage", "target": "wall-1", "amount": "lots"}, 422, "amount"),
        ("gm", {"action": "nerve", "target": "wall-1", "dice": [7, 1]}, 422, "cannot show 7"),
        ("gm", {"action": "dance"}, 422, "dance"),
    ],
)
def test_a_bad_action_gets_a_sentence_and_changes_nothing(server, opened, seat, action, status, words):
    answer = server.attempt(opened.code, opened.keys.get(seat), **action)

    assert answer.status_code == status
    assert words in answer.json()["error"]
    assert server.state(opened.code)["revision"] == 0


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff", b"[" * 5000, b'{"id": "\\ud800", "action": "announce", "text": "x"}']
)
def test_a_body_that_is_no_action_is_malformed(server, opened, body):
    answer = server.request("POST", f"/api/battles/{opened.code}/actions", opened.keys["gm"], content=body)

    assert answer.status_code == 422


def test_too_few_dice_are_refused_with_what_the_next_is_for(server, opened):
    answer = server.attempt(opened.code, opened.keys["castle"], action="nerve", target="wall-1", dice=[3])

    assert answer.status_code == 409
    assert answer.json()["need"].items() >= {"sides": 6, "number": 2}.items()


def test_a_key_opens_only_its_own_battle(server, opened):
    other = server.new()

    assert server.get(f"/api/battles/{opened.code}", other.keys["gm"]).status_code == 403
    assert server.get(f"/api/battles/{opened.code}", server.host_key).status_code == 403
    assert server.get(f"/api/battles/{opened.code}", "made-up").status_code == 401
    assert server.get("/api/battles/NOSUCH").status_code == 404


def test_the_description_has_every_action(server):
    described = server.get("/api/openapi.json").json()["components"]["schemas"]["Action"]

    assert set(described["discriminator"]["mapping"]) == set(KINDS["battle"].actions)


@pytest.mark.parametrize(
    ("method", "path", "status", "words"),
    [
        ("GET", "/api/", 404, "no such path"),
        ("POST", "/api/wars/CODE", 404, "no such path"),
        ("GET", "/api/battles/CODE/actions", 405, "only POST"),
        ("DELETE", "/api/battles/CODE", 405, "only GET"),
        ("GET", "/api/battles/%00", 404, "no battle"),
    ],
)
def test_a_wrong_path_or_method_is_answered_in_json(server, method, path, status, words):
    answer = server.request(method, path)

    assert answer.status_code == status
    assert words in answer.json()["error"]

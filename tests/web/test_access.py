"""Every route, socket and action, tried from every kind of seat against the rules in who_may.py."""

import logging
import re
from contextlib import contextmanager

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from asgiref.testing import ApplicationCommunicator
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from megabattle.asgi import application
from megabattle.policy import POLICY, HideKeys
from scenarios.journal import clerks
from scenarios.journal.kinds import KINDS
from scenarios.journal.seats import host_key, seat_with
from scenarios.live import room
from scenarios.live.routing import websocket_urlpatterns
from scenarios.screens.admission import cookie_name
from tests.hall.display import Display
from tests.web.who_may import ACTIONS, CALLERS, PATH_PARTS, ROUTES, SOCKETS

# The pages that hand out seats, and whose seats each may show.
HANDS_OUT = {
    "sheet": CALLERS.keys() - {"host", "other gm"},
    "seats": CALLERS.keys() - {"host", "other gm"},
    "labels": {"player", "ally"},
}


def routes_in(patterns, namespace=""):
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from routes_in(
                each.url_patterns, namespace + (f"{each.namespace}:" if each.namespace else "")
            )
        else:
            yield namespace + (each.name or str(each.pattern)), each


HTTP = list(routes_in(get_resolver().url_patterns))
# One test names those that have no rule, and the walks go on without them.
RULED = [(name, route, ROUTES[name]) for name, route in HTTP if name in ROUTES]


class Walk:
    def __init__(self, open_battle):
        game, other = open_battle(), open_battle()
        game.add("Spears", "defenders", "castle", unit="spears", army="basileans", nerve="14/16")
        game.gm.do("start_turn", table="castle", turn=1)
        game.gm.do("announce_event", event="castle-6")
        self.code, keys = game.code, game.keys
        self.filled = {
            "$offer": next(iter(game.battle.offers)),
            "$announcement": list(game.battle.announcements)[-1],
            "$players_entry": game.player("basileans").do("damage", target="spears", amount=1).number,
        }
        self.keys = {
            "no seat": "0" * 32,
            "host": host_key(),
            "gm": keys["gm"],
            "captain": keys["castle"],
            "other captain": keys["sewers"],
            "player": keys["basileans"],
            "ally": keys["elves"],
            "other player": keys["dust-host"],
            "other gm": other.gm.key,
        }
        assert {"spectator", *self.keys} == set(CALLERS)
        seats = filter(None, map(seat_with, self.keys.values()))
        self.cookie_names = [cookie_name(seat.role, seat.code, seat.subject) for seat in seats]

    def headers(self, caller):
        """The caller's key, as a bearer's and under the name of every seat's cookie, rightly or wrongly."""
        if not (key := self.keys.get(caller)):
            return {}
        cookies = "; ".join(f"{name}={key}" for name in self.cookie_names)
        return {"Authorization": f"Bearer {key}", "Cookie": cookies}

    def parts(self, route, **own):
        known = PATH_PARTS | {"code": self.code, "key": self.keys["captain"]} | own
        return {name: known[name] for name in route.pattern.regex.groupindex}

    def ask(self, caller, method, path, **send):
        with taken_back():
            return getattr(Client(), method)(path, headers=self.headers(caller), **send)

    def keys_in(self, answer):
        shown = answer.getvalue().decode("latin-1") + str(answer.headers)
        return {caller for caller, key in self.keys.items() if key in shown and caller != "no seat"}


@contextmanager
def taken_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@pytest.fixture
def walk(open_battle):
    return Walk(open_battle)


def test_every_route_socket_and_action_has_a_rule_in_who_may():
    assert {name for name, _ in HTTP} == set(ROUTES)
    assert len(HTTP) == len(ROUTES), "two routes share a name, and so a rule"
    assert sorted(name for name, _ in routes_in(websocket_urlpatterns)) == sorted(SOCKETS)
    assert set(KINDS["battle"].actions) == set(ACTIONS)


def test_every_page_wears_a_guard():
    assert [
        name for name, route in HTTP if not name.startswith("api:") and not hasattr(route.callback, "admits")
    ] == []


def test_each_route_admits_only_those_who_may_and_gives_away_no_key(walk):
    wrong = []
    for name, route, rule in RULED:
        path = reverse(name, kwargs=walk.parts(route, **rule["parts"]))
        for caller in CALLERS:
            answer = walk.ask(caller, rule["method"], path, **rule["send"])
            admitted = caller in rule["who"]
            if answer.status_code not in ({rule["status"]} if admitted else {401, 403}):
                wrong.append(f"{name} answers {caller} with {answer.status_code}")
            may_see = HANDS_OUT.get(name, set()) if admitted else set()
            if caller == "host" and name in ("home", "restore", "import_scenario"):
                may_see = {"gm", "other gm"}
            if leaked := walk.keys_in(answer) - may_see:
                wrong.append(f"{name} shows {caller} the keys of {leaked}")
            if (answer.get("Content-Security-Policy"), answer.get("Referrer-Policy")) != (
                POLICY,
                "same-origin",
            ):
                wrong.append(f"{name} answers {caller} without its policies")
    assert wrong == []


def test_each_action_is_taken_only_from_those_who_may(walk):
    wrong = []
    for name, (who, fields) in ACTIONS.items():
        action = {"id": "walk", "action": name}
        action |= {field: walk.filled.get(str(value), value) for field, value in fields.items()}
        for caller in CALLERS:
            path = f"/api/battles/{walk.code}/actions"
            answer = walk.ask(caller, "post", path, data=action, content_type="application/json")
            if answer.status_code not in ({200, 409} if caller in who else {401, 403}):
                wrong.append(f"{name} answers {caller} with {answer.status_code} {answer.json()}")
    assert wrong == []


@async_to_sync
async def opens(path, headers):
    pairs = [(name.lower().encode(), value.encode()) for name, value in ({"Host": "hall"} | headers).items()]
    socket = ApplicationCommunicator(application, {"type": "websocket", "path": path, "headers": pairs})
    await socket.send_input({"type": "websocket.connect"})
    answer = await socket.receive_output(30)
    await socket.send_input({"type": "websocket.disconnect", "code": 1000})
    await socket.wait(30)
    return answer["type"] == "websocket.accept"


def test_each_socket_opens_only_for_those_who_may_and_only_from_our_own_pages(walk, monkeypatch):
    # The game exists only in this test's transaction, which other threads could not see.
    monkeypatch.setattr("channels.db.close_old_connections", lambda: None)
    monkeypatch.setattr(clerks, "ask", lambda _, job, *given: sync_to_async(job)(*given))
    monkeypatch.setattr(room, "enter", lambda code, watcher: None)
    for name, route in routes_in(websocket_urlpatterns):
        parts = walk.parts(route)
        path = "/" + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", str(route.pattern)).format(**parts)
        ours = {caller for caller in CALLERS if opens(path, walk.headers(caller) | {"Origin": "http://hall"})}
        assert ours == SOCKETS[name], name
        assert not opens(path, walk.headers("gm") | {"Origin": "http://elsewhere.test"}), name


@pytest.mark.parametrize(
    "odd", ["%00", "x" * 5000, "%ED%A0%80", "9" * 5000], ids=["NUL", "long", "half", "huge"]
)
def test_an_odd_part_of_a_path_is_never_a_server_error(walk, odd):
    for name, route, rule in RULED:
        parts = walk.parts(route, **rule["parts"])
        for part in parts:
            path = reverse(name, kwargs=parts | {part: "7777777"}).replace("7777777", odd)
            assert walk.ask("gm", rule["method"], path, **rule["send"]).status_code < 500, (name, part)


def test_a_form_from_another_site_is_refused_though_it_has_the_gms_cookie(walk):
    path, headers = reverse("reissue", args=[walk.code]), walk.headers("gm")

    answer = Client(enforce_csrf_checks=True).post(path, {"seat": "gm"}, headers=headers)

    assert answer.status_code == 403
    assert seat_with(walk.keys["gm"])


def test_no_key_is_pushed_to_a_screen_or_written_to_the_log(server):
    code, keys = server.new()
    sent = []
    for path in ("", "gm/", "t/castle/", "t/castle/muster/", "p/elves/"):
        with Display(server, f"/b/{code}/{path}", keys["gm"]) as screen:
            sent += screen.received
    server.get(f"/join/{keys['castle']}x")
    server.attempt(code, keys["castle"], action="dance")

    assert [seat for seat, key in keys.items() if key in "".join(sent) + server.output] == []


def test_a_failed_join_is_logged_without_its_key():
    record = logging.makeLogRecord({"msg": "%s: %s", "args": ("Internal Server Error", f"/join/{'a' * 32}")})

    HideKeys().filter(record)

    assert record.getMessage() == "Internal Server Error: /join/KEY"

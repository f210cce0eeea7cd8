"""Every route, socket and action, tried from every kind of seat against the rules in who_may.py."""

import logging
import re
from contextlib import contextmanager
from importlib import import_module
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from asgiref.testing import ApplicationCommunicator
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from megabattle.asgi import application
from megabattle.policy import POLICY, HideKeys
from scenarios.journal import applications, db_threads, kept
from scenarios.journal.kinds import KINDS
from scenarios.journal.pictures import keep
from scenarios.journal.seats import host_key, seat_with
from scenarios.library import shelf
from scenarios.library.format import Scenario
from scenarios.live import broadcaster
from scenarios.live.routing import websocket_urlpatterns
from scenarios.models import Choice, Engagement, Game, SignUp
from scenarios.models.game import new_key
from scenarios.pictures import tidy
from scenarios.screens.admission import cookie_name
from scenarios.screens.catalogue import SCREENS
from scenarios.screens.screen import Audience
from scenarios.web import sign_up
from tests.cast import open_battle, open_campaign
from tests.harness.display import Display
from tests.photos import photo
from tests.web import who_may
from tests.web.who_may import CALLERS

RULES = {Game.BATTLE: who_may} | {kind: import_module(name) for kind, name in who_may.SYSTEMS.items()}

# The pages that hand out seats, and whose seats each may show.
HANDS_OUT = {
    "sheet": CALLERS.keys() - {"host", "other gm", "applicant"},
    "seats": CALLERS.keys() - {"host", "other gm", "applicant"},
    "new_phone": {"player"},
    "labels": {"player", "ally"},
    "campaign_sheet": {"player", "other player"},
    "campaign_seats": {"gm", "player", "other player"},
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
SOCKETS = list(routes_in(websocket_urlpatterns))


def seats_in_a_battle():
    linked = {
        "format": 2,
        "tracks": [{"id": "stores", "name": "Stores", "per": "table", "start": 5}],
        "powers": [{"id": "sally", "name": "Sally"}],
    }
    written = shelf.shipped("castle-winter").model_dump(mode="json", exclude_defaults=True) | linked
    written["links"][0]["id"] = "tunnel"
    game = open_battle(Scenario.model_validate(written))
    game.add("Spears", "defenders", "castle", unit="spears", army="basileans", nerve="14/16")
    game.gm.do("start_turn", table="castle", turn=1)
    game.gm.do("announce_event", event="castle-6")
    keep(game.game, picture := tidy(photo(20, 20)))
    filled = {
        "$picture": picture.digest,
        "$moment": game.gm.do("add_moment", picture=picture.digest).happened[0]["about"],
        "$offer": next(iter(game.battle.offers)),
        "$announcement": list(game.battle.announcements)[-1],
        "$award": game.gm.do("add_award", name="The Cup", by="vote").happened[0]["about"],
        "$players_entry": game.player("basileans").do("damage", target="spears", amount=1).number,
    }
    subjects = {
        "commander": "commander:defenders",
        "other commander": "commander:demons",
        "captain": "castle",
        "other captain": "sewers",
        "player": "basileans",
        "ally": "elves",
        "other player": "dust-host",
    }
    return game, subjects, filled


def seats_in_a_campaign(rules):
    game = open_campaign(rules.CAMPAIGN)
    name, fields = rules.A_PLAYERS_MOVE, rules.ACTIONS[rules.A_PLAYERS_MOVE][1]
    played = game.player(rules.REALM).do(name, **fields)
    # Planted, since no one way of playing leads to a choice and a battle in every system.
    planted, sides = {"game": game.game, "order": 9000}, [[rules.REALM], []]
    Choice.objects.create(**planted, key="dilemma", realm=rules.REALM, sort="walk", title="Well?")
    Engagement.objects.create(
        **planted, key="fought", title="Fought", sides=sides, terms=rules.TERMS, result={"winner": "draw"}
    )
    for model, row in getattr(rules, "PLANTED", {}).items():
        model.objects.create(**planted, **row)
    kept._games.clear()
    filled = {
        "$players_entry": played.number,
        "$others_troop": game.campaign.roster(rules.OTHER_REALM)[0].key,
    }
    return game, {"player": rules.REALM, "other player": rules.OTHER_REALM}, filled


class Walk:
    """One kind of game, and the key of each caller that it has."""

    def __init__(self, kind):
        self.rules = RULES[kind]
        is_battle = kind == Game.BATTLE
        game, subjects, self.filled = seats_in_a_battle() if is_battle else seats_in_a_campaign(self.rules)
        self.code, keys = game.code, game.keys
        self.api = f"/api/{'battles' if is_battle else 'campaigns'}/{self.code}"
        self.keys = {
            "no seat": "0" * 32,
            "host": host_key(),
            "gm": keys["gm"],
            "other gm": open_battle().gm.key,
        } | {caller: keys[subject] for caller, subject in subjects.items()}
        self.token = new_key()
        if is_battle:
            SignUp.objects.create(game=game.game, token=self.token, is_open=True)
            details = {"player": "A newcomer", "side": "demons", "ruleset": game.battle.scenario.ruleset}
            self.keys["applicant"] = applications.apply(game.game, "here", **details).key
        self.callers = {"spectator", *self.keys}
        assert self.callers == set(self.rules.CALLERS)
        seats = filter(None, map(seat_with, self.keys.values()))
        self.cookie_names = [cookie_name(seat.role, seat.code, seat.subject) for seat in seats]
        self.cookie_names.append(sign_up.cookie_name(self.code))
        # One test names those that have no rule, and the walks go on without them.
        self.routes = [(name, route, rule) for name, route in HTTP if (rule := self.rules.ROUTES.get(name))]
        self.sockets = [(name, route) for name, route in SOCKETS if name in self.rules.SOCKETS]

    def headers(self, caller):
        """The caller's key, as a bearer's and under the name of every seat's cookie, rightly or wrongly."""
        if not (key := self.keys.get(caller)):
            return {}
        cookies = "; ".join(f"{name}={key}" for name in self.cookie_names)
        return {"Authorization": f"Bearer {key}", "Cookie": cookies}

    def parts(self, route, **own):
        known = (
            self.rules.PATH_PARTS | {"code": self.code, "key": self.keys["player"], "token": self.token} | own
        )
        return {name: known[name] for name in route.pattern.regex.groupindex}

    def socket_path(self, route, **own):
        return "/" + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", str(route.pattern)).format(
            **self.parts(route, **own)
        )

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


@pytest.fixture(params=RULES)
def walk(request, db):
    return Walk(request.param)


def test_every_route_and_socket_has_a_rule_in_who_may():
    assert {name for name, _ in HTTP} == {name for rules in RULES.values() for name in rules.ROUTES}
    assert len(HTTP) == len(dict(HTTP)), "two routes share a name, and so a rule"
    assert sorted(name for name, _ in SOCKETS) == sorted(
        {n for rules in RULES.values() for n in rules.SOCKETS}
    )


@pytest.mark.parametrize("kind", KINDS)
def test_every_action_has_a_rule_in_who_may(kind):
    assert kind in RULES, "list the system's file in who_may.SYSTEMS"
    assert set(KINDS[kind].actions) == set(RULES[kind].ACTIONS)


def test_every_page_wears_a_guard():
    assert [
        name for name, route in HTTP if not name.startswith("api:") and not hasattr(route.callback, "admits")
    ] == []


def test_each_route_admits_only_those_who_may_and_gives_away_no_key(walk):
    wrong = []
    for name, route, rule in walk.routes:
        path = reverse(name, kwargs=walk.parts(route, **rule["parts"]))
        for caller in walk.callers:
            answer = walk.ask(caller, rule["method"], path, **rule["send"])
            admitted = caller in rule["who"]
            refusals = {rule["others"][caller]} if caller in rule.get("others", {}) else {401, 403}
            if answer.status_code not in ({rule["status"]} if admitted else refusals):
                wrong.append(f"{name} answers {caller} with {answer.status_code}")
            may_see = HANDS_OUT.get(name, set()) if admitted else set()
            if caller == "host" and (
                name in ("home", "restore", "import_scenario") or name.endswith("_game")
            ):
                may_see = {"gm", "other gm"}
            if leaked := walk.keys_in(answer) - may_see:
                wrong.append(f"{name} shows {caller} the keys of {leaked}")
            if walk.token in answer.getvalue().decode("latin-1") and caller != "gm":
                wrong.append(f"{name} shows {caller} the sign-up link")
            if (answer.get("Content-Security-Policy"), answer.get("Referrer-Policy")) != (
                POLICY,
                "same-origin",
            ):
                wrong.append(f"{name} answers {caller} without its policies")
    assert wrong == []


def test_each_action_is_taken_only_from_those_who_may(walk):
    wrong = []
    for name, (who, fields) in walk.rules.ACTIONS.items():
        action = {"id": "walk", "action": name}
        action |= {field: walk.filled.get(str(value), value) for field, value in fields.items()}
        for caller in walk.callers:
            path = f"{walk.api}/actions"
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


@pytest.fixture
def sockets_in_this_thread(monkeypatch):
    """The game exists only in this test's transaction, which other threads could not see."""
    monkeypatch.setattr("channels.db.close_old_connections", lambda: None)
    monkeypatch.setattr(db_threads, "ask", lambda _, job, *given: sync_to_async(job)(*given))
    monkeypatch.setattr(broadcaster, "enter", lambda code, watcher: None)
    monkeypatch.setattr(broadcaster, "leave", lambda code, watcher: None)


def test_each_socket_opens_only_for_those_who_may_and_only_from_our_own_pages(walk, sockets_in_this_thread):
    for name, route in walk.sockets:
        path = walk.socket_path(route)
        ours = {who for who in walk.callers if opens(path, walk.headers(who) | {"Origin": "http://hall"})}
        assert ours == walk.rules.SOCKETS[name], name
        assert not opens(path, walk.headers("gm") | {"Origin": "http://elsewhere.test"}), name


def test_a_battles_code_opens_nothing_of_a_campaigns_nor_the_reverse(
    walk, sockets_in_this_thread, monkeypatch
):
    other = Walk("fall" if walk.rules is who_may else Game.BATTLE)
    watched = next(screen for screen in SCREENS if screen.name in other.rules.SOCKETS)
    monkeypatch.setitem(
        broadcaster._broadcasters, other.code, SimpleNamespace(public=True, watchers=[Audience(watched)])
    )
    for name, route, rule in walk.routes:
        if "code" in (parts := walk.parts(route, **rule["parts"], code=other.code)):
            answer = other.ask("gm", rule["method"], reverse(name, kwargs=parts), **rule["send"])
            assert answer.status_code == 404, name
    for name, route in walk.sockets:
        assert not opens(walk.socket_path(route, code=other.code), other.headers("gm")), name


@pytest.mark.parametrize(
    "odd", ["%00", "x" * 5000, "%ED%A0%80", "9" * 5000], ids=["NUL", "long", "half", "huge"]
)
def test_an_odd_part_of_a_path_is_never_a_server_error(walk, odd):
    for name, route, rule in walk.routes:
        parts = walk.parts(route, **rule["parts"])
        for part in parts:
            path = reverse(name, kwargs=parts | {part: "7777777"}).replace("7777777", odd)
            assert walk.ask("gm", rule["method"], path, **rule["send"]).status_code < 500, (name, part)


def test_a_form_from_another_site_is_refused_though_it_has_the_gms_cookie(walk):
    name = "reissue" if walk.rules is who_may else "campaign_reissue"
    path, headers = reverse(name, args=[walk.code]), walk.headers("gm")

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

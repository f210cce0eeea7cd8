"""A player's way in: the link, the form, and their own page, where they bring a list and get their seat."""

import re
import threading
import time
from dataclasses import dataclass
from functools import wraps
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from pydantic import TypeAdapter, ValidationError

from scenarios.journal import applications
from scenarios.models import Application, Army, Game, Role, SignUp
from scenarios.refusal import Malformed, Refused, plainly
from scenarios.screens import sign_up as screens
from scenarios.screens.admission import seats_in
from scenarios.screens.muster.preview import Preview
from scenarios.screens.scene import Scene
from scenarios.web import answers, lists
from scenarios.web.access import A_YEAR, Page, anyone, game_called, grant, guarded
from scenarios.web.allowance import Allowance
from scenarios.web.once import once
from scenarios.web.strangers import subscriber
from scenarios.words import Name

NO_LINK = "This link leads to no sign-up. It may have been replaced: ask the GM for the new one."
NOT_YOURS = "This page is for a player who has signed up on this phone. Open the sign-up link, or ask the GM."
# For an army, or for all who wait at one address.
LISTS_A_SECOND, LISTS_BURST = 5, 300

_NAME: TypeAdapter[str] = TypeAdapter(Name)
_lists, _counting = Allowance(LISTS_A_SECOND, LISTS_BURST, time.monotonic), threading.Lock()


@dataclass(frozen=True)
class Entrant:
    """A player who is on a second phone has an army and no application."""

    scene: Scene
    application: Application | None
    army: Army | None

    @property
    def preview(self) -> Preview:
        battle = self.scene.battle
        if self.application and not self.army:
            return Preview.at(battle, screens.tables_by_ruleset(battle)[self.application.ruleset])
        return Preview.at(battle, battle.home_of(self.army) if self.army else "")

    @property
    def is_turned_away(self) -> bool:
        return bool(self.application and self.application.turned_away)


def cookie_name(code: str) -> str:
    return f"applicant.{code}"


def _is_key(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{32}", text))


def _entrant(request: HttpRequest, game: Game) -> Entrant | None:
    key = request.COOKIES.get(cookie_name(game.code), "")
    application = Application.objects.filter(game=game, key=key).first() if _is_key(key) else None
    # Read second, so that an approval between the two reads cannot leave it with an army that is not there.
    scene = Scene.of(game.code)
    if application:
        army = applications.army_of(scene.battle, application)
        if not army or applications.seat_of(game, army.key).key == application.seat_key:
            return Entrant(scene, application, army)
    for seat in seats_in(request.COOKIES, game.code):
        if seat.role == Role.PLAYER and (army := scene.battle.armies.get(seat.subject)) and army.signed_up:
            return Entrant(scene, None, army)
    return None


def entrant_only(view: Page) -> Page:
    """For a browser that has signed up. The view is handed who that is."""

    @wraps(view)
    def page(request: HttpRequest, code: str) -> HttpResponseBase:
        if not (entrant := _entrant(request, game := game_called(code))):
            return render(request, "403.html", {"message": NOT_YOURS}, status=403)
        response = view(request, entrant)
        if entrant.application and entrant.army:
            seat = applications.seat_of(game, entrant.army.key)
            if seat.key == entrant.application.seat_key:
                grant(response, seat)
        return response

    return guarded(page, Role.PLAYER)


@anyone
@require_http_methods(["GET", "HEAD", "POST"])
def door(request: HttpRequest, token: str) -> HttpResponseBase:
    if not (sign_up := SignUp.objects.filter(token=token).first() if _is_key(token) else None):
        return render(request, "404.html", {"message": NO_LINK}, status=404)
    if _entrant(request, sign_up.game):
        return redirect("entrant", sign_up.game.code)
    return _ask(request, sign_up) if request.method == "POST" else _form(request, sign_up)


def _form(request: HttpRequest, sign_up: SignUp, refused: Refused | None = None) -> HttpResponse:
    scene = Scene.of(sign_up.game.code)
    context = screens.choices(scene) | _typed(request.POST.dict(), refused)
    context |= {"title": scene.game.title, "sign_up": sign_up, "is_over": scene.battle.over}
    context["is_open"] = sign_up.is_open and not scene.battle.over
    return render(
        request, "sign_up/door.html", context, status=answers.status_of(refused) if refused else 200
    )


def _typed(form: dict[str, Any], refused: Refused | None) -> dict[str, Any]:
    return {
        "typed": {name: form.get(name, "") for name in ("player", "army_name", "side", "ruleset")},
        "refusal": str(refused or ""),
        "faulty": refused.details.get("field") if refused else None,
    }


@once
def _ask(request: HttpRequest, sign_up: SignUp) -> HttpResponse:
    game = sign_up.game
    source = sha256(f"{game.code} {subscriber(request.META.get('REMOTE_ADDR', ''))}".encode()).hexdigest()
    try:
        application = applications.apply(game, source, **_details(request, Scene.of(game.code)))
    except Refused as refused:
        return _form(request, sign_up, refused)
    response = redirect("entrant", game.code)
    secure = settings.CSRF_COOKIE_SECURE
    response.set_cookie(
        cookie_name(game.code), application.key, max_age=A_YEAR, httponly=True, samesite="Lax", secure=secure
    )
    return response


def _details(request: HttpRequest, scene: Scene) -> dict[str, str]:
    form, known = request.POST, screens.tables_by_ruleset(scene.battle)
    details = {
        "player": _name(request, "player", "Your name"),
        "army_name": form.get("army_name", "").strip() and _name(request, "army_name", "Your army’s name"),
        "side": form.get("side", ""),
        "ruleset": form.get("ruleset", next(iter(known))),
    }
    if details["side"] not in scene.battle.sides:
        raise Malformed("Pick the side that you will fight for.", field="side")
    if details["ruleset"] not in known:
        raise Malformed("Pick the game that your army is for.", field="ruleset")
    return details


def _name(request: HttpRequest, field: str, label: str) -> str:
    try:
        return _NAME.validate_python(request.POST.get(field, ""))
    except ValidationError as error:
        raise Malformed(f"{label} {plainly(error.errors()[0])}.", field=field) from None


@entrant_only
@require_http_methods(["GET", "HEAD", "POST"])
def own_page(request: HttpRequest, entrant: Entrant) -> HttpResponse:
    application, game = entrant.application, entrant.scene.game
    typed, status = _typed(vars(application) if application else {}, None), 200
    if request.method == "POST" and application:
        try:
            applications.amend(game, application.pk, **_details(request, entrant.scene))
            return redirect("entrant", game.code)
        except Refused as refused:
            typed, status = _typed(request.POST.dict(), refused), answers.status_of(refused)
    context = screens.choices(entrant.scene) | typed | _standing(entrant)
    return render(request, "sign_up/own.html", context | {"lists": entrant.preview.dialog()}, status=status)


@entrant_only
@require_safe
def standing(request: HttpRequest, entrant: Entrant) -> HttpResponse:
    return render(request, "sign_up/standing.html", _standing(entrant))


def _standing(entrant: Entrant) -> dict[str, Any]:
    scene, army = entrant.scene, entrant.army
    own, sign_up = army or entrant.application, SignUp.of(scene.game)
    assert own
    return {
        "title": scene.game.title,
        "code": scene.game.code,
        "player": own.player,
        "name": own.name if isinstance(own, Army) else own.army_name,
        "side": scene.side(own.side),
        "army": army and {"key": army.key, "where": screens.where(scene.battle, army)},
        "turned_away": entrant.is_turned_away,
        "list": screens.list_of(scene, own),
        "limit": scene.battle.scenario.points_limit,
        "locked": applications.why_locked(sign_up, scene.battle, army),
        "deadline": sign_up.deadline,
        "seals": sign_up.seals and not scene.battle.begun,
    }


def _reader(entrant: Entrant) -> Preview:
    """Reading a list is the one costly thing that a stranger can ask for."""
    if entrant.is_turned_away:
        raise Refused("The GM has turned this sign-up away.")
    application, army = entrant.application, entrant.army
    who = f"{entrant.scene.game.code} {army.key if army else application and application.source}"
    with _counting:
        if _lists.wait(who):
            raise Refused("Too many lists have come at once. Try again in a moment.")
        _lists.spend(who)
    return entrant.preview


@entrant_only
@require_POST
@answers.answering
def read(request: HttpRequest, entrant: Entrant) -> dict[str, Any]:
    return lists.read_with(request, _reader(entrant))


@entrant_only
@require_POST
@answers.answering
def check(request: HttpRequest, entrant: Entrant) -> dict[str, Any]:
    return lists.check_with(request, _reader(entrant))


@entrant_only
@require_POST
@answers.answering
def bring(request: HttpRequest, entrant: Entrant) -> dict[str, Any]:
    units, application, army = lists.confirmed(request, _reader(entrant)), entrant.application, entrant.army
    number = application.pk if application else None
    applications.bring_list(entrant.scene.game, units, number=number, army=army.key if army else "")
    return {"units": sum(unit["count"] for unit in units)}


urlpatterns = [
    path("signup/<token>/", door, name="sign_up"),
    path("b/<slug:code>/sign-up/", own_page, name="entrant"),
    path("b/<slug:code>/sign-up/standing", standing, name="entrant_standing"),
    path("b/<slug:code>/sign-up/read", read, name="read_own_list"),
    path("b/<slug:code>/sign-up/check", check, name="check_own_list"),
    path("b/<slug:code>/sign-up/list", bring, name="bring_own_list"),
]

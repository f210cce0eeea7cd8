"""Who may reach a view. Each wears one of these decorators, which a test holds it to."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import db
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers

from scenarios.journal import kept, store
from scenarios.journal.seats import seat_with
from scenarios.models import Game, Role, Seat, Table
from scenarios.screens.admission import COOKIE_PREFIX, cookie_name, held, is_private, seat_for, seats_in
from scenarios.web import answers, cookies
from scenarios.web.stand_in import StandIn

Page = Callable[..., HttpResponseBase]

A_YEAR = 365 * 24 * 60 * 60
# For an answer whose address is made from its content.
FOR_GOOD = f"private, max-age={A_YEAR}, immutable"
PRIVATE = "This battle is private. Only those who have a seat in it may watch."
_WAYS_IN = {
    Role.HOST: "This page is the host's. Open the link that megabattle printed in its terminal.",
    Role.GM: "This page is the GM's. Open the GM's link, or ask the host for it.",
    Role.COMMANDER: "This page is for one side's commander. Scan their QR code, which the GM has.",
    Role.CAPTAIN: "This page is for the table's captain. Scan the table's QR code, which the GM has.",
    Role.PLAYER: "This page is for one player. Scan your QR code or open your link, which the GM has.",
}


def guarded(view: Page, role: Role | None) -> Page:
    """Notes the lowest seat that `view` admits. No browser keeps a page that may outlast its seat."""

    @wraps(view)
    def page(request: HttpRequest, **where: Any) -> HttpResponseBase:
        response = answer(request, **where)
        if not isinstance(response, StandIn) and response.get("Cache-Control") != FOR_GOOD:
            add_never_cache_headers(response)
            cookies.drop_oldest(request, response, where.get("code", ""))
        return response

    def answer(request: HttpRequest, **where: Any) -> HttpResponseBase:
        # PostgreSQL cannot so much as look for a NUL.
        if any("\0" in str(part) for part in where.values()):
            raise Http404
        try:
            if "code" in where and _is_of_another_kind(request, where["code"]):
                raise Http404
            if role is None and "code" in where and not _may_watch(request, where["code"]):
                return render(request, "403.html", {"message": PRIVATE}, status=403)
            return view(request, **where)
        except Game.DoesNotExist:
            return _no_such_game(request)
        except db.Error as fault:
            if _is_a_tap(request):
                return answers.not_saved(fault)
            raise

    page.admits = role  # type: ignore[attr-defined]
    return page


def _is_of_another_kind(request: HttpRequest, code: str) -> bool:
    """A campaign's code on a battle's route, or the reverse. Raises `Game.DoesNotExist`."""
    return store.game_with(code).is_campaign != request.path_info.startswith("/c/")


def _is_a_tap(request: HttpRequest) -> bool:
    return request.method == "POST" and request.content_type == "application/json"


def _no_such_game(request: HttpRequest) -> HttpResponse:
    if _is_a_tap(request):
        return answers.error(404, answers.GAME_GONE)
    message = "No game has this code. Check the game’s code, or ask the host whether it has been deleted."
    response = render(request, "404.html", {"message": message}, status=404)
    # For a screen that was cut off when its game went.
    response["Game-Gone"] = "1"
    return response


def _may_watch(request: HttpRequest, code: str) -> bool:
    return not is_private(code) or bool(seats_in(request.COOKIES, code))


def turn_away(request: HttpRequest, role: Role) -> HttpResponse:
    return render(request, "403.html", {"message": _WAYS_IN[role]}, status=403)


def game_called(code: str) -> Game:
    if game := store.games().filter(code=code).first():
        return game
    raise Http404


def anyone(view: Page) -> Page:
    return guarded(view, None)


def host_only(view: Page) -> Page:
    @wraps(view)
    def page(request: HttpRequest, **where: Any) -> HttpResponseBase:
        return view(request, **where) if is_host(request) else turn_away(request, Role.HOST)

    return guarded(page, Role.HOST)


def gm_only(view: Page) -> Page:
    """The view is handed the game in place of its code."""

    @wraps(view)
    def page(request: HttpRequest, code: str, **where: Any) -> HttpResponseBase:
        game = game_called(code)
        if not seat_for(request.COOKIES, Role.GM, code):
            return turn_away(request, Role.GM)
        return view(request, game, **where)

    return guarded(page, Role.GM)


def captain_only(view: Page) -> Page:
    """For that table's captain, or the GM. The view is handed the game in place of its code."""

    @wraps(view)
    def page(request: HttpRequest, code: str, table: str, **where: Any) -> HttpResponseBase:
        game = game_called(code)
        if not seat_for(request.COOKIES, Role.CAPTAIN, code, table):
            return turn_away(request, Role.CAPTAIN)
        if not Table.objects.filter(game=game, key=table).exists():
            raise Http404
        return view(request, game, table, **where)

    return guarded(page, Role.CAPTAIN)


def seated_only(view: Page) -> Page:
    """For any seat in the game. The view is handed the game in place of its code."""

    @wraps(view)
    def page(request: HttpRequest, code: str) -> HttpResponseBase:
        game = game_called(code)
        if not seats_in(request.COOKIES, code):
            return turn_away(request, Role.PLAYER)
        return view(request, game)

    return guarded(page, Role.PLAYER)


def is_host(request: HttpRequest) -> bool:
    return held(request.COOKIES, Role.HOST) is not None


def held_seats(request: HttpRequest) -> list[Seat]:
    """This browser's seats in games, newest game first."""
    keys = [key for name, key in request.COOKIES.items() if name.startswith(f"{COOKIE_PREFIX}.")]
    seats = [seat for seat in map(seat_with, dict.fromkeys(keys)) if seat and seat.game_id]
    return sorted(seats, key=lambda seat: (-(seat.game_id or 0), seat.pk))


def grant(response: HttpResponseBase, seat: Seat) -> None:
    name = cookie_name(seat.role, seat.code, seat.subject)
    secure = settings.CSRF_COOKIE_SECURE
    response.set_cookie(name, seat.key, max_age=A_YEAR, httponly=True, samesite="Lax", secure=secure)


def public_screen(game: Game) -> str:
    return reverse("campaign" if game.is_campaign else "scoreboard", args=[game.code])


def screen_of(seat: Seat) -> str:
    if seat.role == Role.HOST:
        return reverse("home")
    if seat.game and seat.game.is_campaign:
        if seat.role == Role.GM:
            return reverse("campaign_gm", args=[seat.code])
        return reverse("realm", args=[seat.code, seat.subject])
    if seat.role == Role.GM:
        return reverse("gm", args=[seat.code])
    if seat.role == Role.CAPTAIN:
        return reverse("table", args=[seat.code, kept.read(seat.code)[1].subject_of(seat.role, seat.subject)])
    return reverse("commander" if seat.role == Role.COMMANDER else "player", args=[seat.code, seat.subject])

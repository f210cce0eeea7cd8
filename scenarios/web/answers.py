"""A request from a screen or from the API: reading it, and the answer it gets in JSON."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django import db
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from pydantic import ValidationError

from scenarios.journal import hand_off, reopening, saving
from scenarios.journal.submit import parse, submit
from scenarios.models import Entry, Game, Seat
from scenarios.refusal import Forbidden, Malformed, Refused, Unknown
from scenarios.rosters.roster import Unreadable
from scenarios.web import limits

GAME_GONE = "This game has been deleted, so that did not count."
_STATUSES = ((Forbidden, 403), (Unknown, 404), (Malformed, 422), (limits.TooFast, 429), (Refused, 409))


def error(status: int, sentence: str, **more: Any) -> JsonResponse:
    return JsonResponse({"error": sentence, **more}, status=status)


def status_of(refused: Refused) -> int:
    return next(status for kind, status in _STATUSES if isinstance(refused, kind))


def refusal(refused: Refused) -> JsonResponse:
    response = error(status_of(refused), str(refused), **refused.details)
    if isinstance(refused, limits.TooFast):
        response["Retry-After"] = str(refused.seconds)
    return response


def not_saved(fault: db.Error) -> JsonResponse:
    if isinstance(fault, db.DataError):
        # Sending it again would never help, and would hold up every tap behind it.
        return error(422, "That action holds a value that the database cannot store.")
    saving.failed(fault)
    return error(503, "That tap was not saved: the server cannot write to its database. Tell the GM.")


def answering(view: Callable[..., dict[str, Any]]) -> Callable[..., HttpResponse]:
    """For a view that gives its answer as data, or raises a refusal."""

    @wraps(view)
    def page(request: HttpRequest, *found: Any, **where: Any) -> HttpResponse:
        try:
            with _understood():
                return JsonResponse(view(request, *found, **where))
        except Refused as refused:
            return refusal(refused)

    return page


def play(request: HttpRequest, seat: Seat) -> Entry:
    """Submits the request's action, or raises `Refused`. A database's error is for `not_saved`."""
    with _admitted(request, seat):
        return submit(seat, parse(_read(request), seat.game.kind if seat.game else Game.BATTLE))


def bring_home(request: HttpRequest, seat: Seat) -> Entry:
    return come_home(request, seat).entry


def come_home(request: HttpRequest, seat: Seat) -> hand_off.CameHome:
    """As `play`, for a campaign's live results. A JSON body may give an id and dice."""
    given = request.content_type == "application/json" and request.headers.get("Content-Length", "0") != "0"
    with _admitted(request, seat), _understood():
        return hand_off.come_home(seat, hand_off.Homecoming.model_validate(_read(request) if given else {}))


def reopen(request: HttpRequest, seat: Seat) -> Entry:
    """As `play`, for taking one result back, from the campaign or from its table."""
    with _admitted(request, seat), _understood():
        return reopening.reopen(seat, reopening.Reopen.model_validate(_read(request)))


def tapped(
    work: Callable[[HttpRequest, Seat], Entry], request: HttpRequest, seat: Seat | None
) -> HttpResponse:
    """What a screen's outbox is told."""
    if seat is None:
        return error(401, "This device no longer has its seat. Scan the QR code again.")
    try:
        entry = work(request, seat)
    except Refused as refused:
        return refusal(refused)
    story, dice = entry.story_for(seat.role, entry.subject), entry.dice_for(seat.role)
    return JsonResponse({"entry": entry.number, "story": story, "dice": dice})


@contextmanager
def _admitted(request: HttpRequest, seat: Seat) -> Iterator[None]:
    limits.check_size(request.headers.get("Content-Length", ""))
    limits.pace.spend(seat.key)
    try:
        yield
    except Game.DoesNotExist:
        raise Unknown(GAME_GONE) from None


@contextmanager
def _understood() -> Iterator[None]:
    try:
        yield
    except ValidationError as fault:
        raise Malformed.of(fault) from None
    except Unreadable as fault:
        raise Malformed(str(fault)) from None


def _read(request: HttpRequest) -> Any:
    """JSON can spell things that no database can store."""
    try:
        written = json.loads(request.body)
    except RequestDataTooBig:
        raise Malformed(limits.TOO_LARGE) from None
    except (ValueError, RecursionError):
        raise Malformed("The request's body is not JSON.") from None
    try:
        spelt = json.dumps(written, ensure_ascii=False, allow_nan=False).encode()
    except UnicodeError:
        raise Malformed("The action's text holds half of a character (a lone surrogate).") from None
    except (ValueError, RecursionError):
        raise Malformed("The action holds NaN, an infinite number, or lists nested too deeply.") from None
    if rb"\u0000" in spelt.replace(rb"\\", b""):
        raise Malformed("The action's text holds a NUL character.")
    return written


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    sentence = "This page is out of date, or the browser is refusing cookies. Reload it and try again."
    if request.content_type == "application/json":
        return error(401, sentence)
    return render(request, "403.html", {"message": sentence}, status=403)

"""An action over HTTP, from a screen or from the API: reading it, and the answer it gets."""

import json
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from scenarios.journal.submit import parse, submit
from scenarios.models import Entry, Seat
from scenarios.rulesets.refusal import Forbidden, Malformed, Refused, Unknown

_STATUSES = ((Forbidden, 403), (Unknown, 404), (Malformed, 422), (Refused, 409))


def error(status: int, sentence: str, **more: Any) -> JsonResponse:
    return JsonResponse({"error": sentence, **more}, status=status)


def refusal(refused: Refused) -> JsonResponse:
    status = next(status for kind, status in _STATUSES if isinstance(refused, kind))
    return error(status, str(refused), **refused.details)


def play(request: HttpRequest, seat: Seat) -> Entry:
    """Submits the request's action, or raises `Refused`."""
    try:
        written = json.loads(request.body)
        # JSON can spell half of a character, which no database can store.
        json.dumps(written, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        raise Malformed("The request's body is not JSON.") from None
    return submit(seat, parse(written))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    sentence = "This page is out of date, or the browser is refusing cookies. Reload it and try again."
    if request.content_type == "application/json":
        return error(401, sentence)
    return render(request, "403.html", {"message": sentence}, status=403)

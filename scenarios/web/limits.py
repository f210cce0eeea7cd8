"""How large a request may be, and how fast a seat may send actions. Fields state their own limits."""

import json
import threading
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string
from django.urls import Resolver404, resolve

from scenarios import pictures
from scenarios.journal.restore import MOST_MEGABYTES
from scenarios.library.carried import LONGEST_FILE
from scenarios.refusal import Malformed, Refused
from scenarios.rosters.reader import MAX_BYTES, MEGABYTE
from scenarios.screens.muster import preview
from scenarios.web.allowance import Allowance

Application = Callable[[Any, Any, Any], Awaitable[None]]

MOST_BYTES = 1_000_000
ACTIONS_A_SECOND = 50
# A tablet that comes back from a long time offline sends its whole outbox.
BURST = 300

TOO_LARGE = f"That request is too large: it may take {MOST_BYTES:,} bytes at most."
# What a form wraps round its file.
_ENVELOPE = 10_000


@dataclass(frozen=True)
class Limit:
    most: int
    sentence: str


_USUAL = Limit(MOST_BYTES, TOO_LARGE)
# By the route's name. None is below the usual limit: a view refuses what is past a smaller one.
_UPLOADS = {
    "add_picture": Limit(pictures.MOST_BYTES + _ENVELOPE, pictures.TOO_LARGE),
    "add_draft_picture": Limit(pictures.MOST_BYTES + _ENVELOPE, pictures.TOO_LARGE),
    "read_list": Limit(MAX_BYTES, preview.TOO_LARGE),
    "read_own_list": Limit(MAX_BYTES, preview.TOO_LARGE),
    "restore": Limit(
        MOST_MEGABYTES * MEGABYTE + _ENVELOPE,
        f"That file is too large for an export, which takes {MOST_MEGABYTES} MB at most.",
    ),
    "import_scenario": Limit(
        LONGEST_FILE + _ENVELOPE,
        f"That file is too large for a scenario, which takes {LONGEST_FILE // 10**6} MB at most.",
    ),
    "save_draft": Limit(MOST_BYTES, "This scenario is too large to save: a draft takes 1 MB at most."),
}


class TooFast(Refused):
    """The same action will do in `seconds`."""

    def __init__(self, seconds: int) -> None:
        super().__init__(f"A seat may send {ACTIONS_A_SECOND} actions a second. Send it again in a moment.")
        self.seconds = seconds


class Pace:
    """An allowance for each seat."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._actions, self._lock = Allowance(ACTIONS_A_SECOND, BURST, clock), threading.Lock()

    def spend(self, key: str) -> None:
        with self._lock:
            if seconds := self._actions.wait(key):
                raise TooFast(seconds)
            self._actions.spend(key)


pace = Pace()


def check_size(content_length: str) -> None:
    if _stated(content_length) > MOST_BYTES:
        raise Malformed(TOO_LARGE)


def _stated(content_length: str) -> int:
    return int(content_length.lstrip("0")[:20] or 0) if content_length.isdecimal() else 0


def _broken(path: str, size: int) -> Limit | None:
    """The limit that a body of this size is past. A tap is too small to need its route looked up."""
    if size <= MOST_BYTES:
        return None
    try:
        limit = _UPLOADS.get(resolve(path).url_name or "", _USUAL)
    except Resolver404:
        limit = _USUAL
    return limit if size > limit.most else None


def with_size_limit(pages: Application) -> Application:
    """Django takes in a whole body before any view sees it, so a huge one is stopped out here."""

    async def application(scope: Any, receive: Any, send: Any) -> None:
        headers, size = dict(scope["headers"]), 0
        broken = _broken(scope["path"], _stated(headers.get(b"content-length", b"").decode("latin-1")))

        async def counted() -> Any:
            """A chunked body states no length."""
            nonlocal size, broken
            message = await receive()
            size += len(message.get("body", b""))
            broken = _broken(scope["path"], size)
            return {"type": "http.disconnect"} if broken else message

        if not broken:
            await pages(scope, counted, send)
        if broken:
            as_page = b"text/html" in headers.get(b"accept", b"") and not scope["path"].startswith("/api/")
            await _refuse(send, broken.sentence, as_page)

    return application


async def _refuse(send: Any, sentence: str, as_page: bool) -> None:
    if as_page:
        status, kind = 413, b"text/html; charset=utf-8"
        body: str = render_to_string("413.html", {"message": sentence})
    else:
        status, kind, body = 422, b"application/json", json.dumps({"error": sentence})
    policy = b"default-src 'self'; frame-ancestors 'none'" if as_page else b"default-src 'none'"
    headers = [(b"content-type", kind), (b"content-security-policy", policy)]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body.encode()})

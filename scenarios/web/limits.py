"""How large an action may be, and how fast a seat may send them. Its fields state their own limits."""

import json
import threading
import time
from collections.abc import Awaitable, Callable
from math import ceil
from typing import Any

from scenarios.rulesets.refusal import Malformed, Refused

Application = Callable[[Any, Any, Any], Awaitable[None]]

MOST_BYTES = 1_000_000
ACTIONS_A_SECOND = 50
# A tablet that comes back from a long time offline sends its whole outbox.
BURST = 300

TOO_LARGE = f"That request is too large: an action takes {MOST_BYTES:,} bytes at most."


class TooFast(Refused):
    """The same action will do in `seconds`."""

    def __init__(self, seconds: int) -> None:
        super().__init__(f"A seat may send {ACTIONS_A_SECOND} actions a second. Send it again in a moment.")
        self.seconds = seconds


class Pace:
    """A token bucket for each seat, in this process alone."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._buckets: dict[str, tuple[float, float]] = {}
        self._lock = threading.Lock()

    def spend(self, key: str) -> None:
        with self._lock:
            now = self._clock()
            left, then = self._buckets.get(key, (BURST, now))
            left = min(BURST, left + (now - then) * ACTIONS_A_SECOND)
            if left < 1:
                raise TooFast(ceil((1 - left) / ACTIONS_A_SECOND))
            self._buckets[key] = (left - 1, now)


pace = Pace()


def check_size(content_length: str) -> None:
    if _too_large(content_length):
        raise Malformed(TOO_LARGE)


def _too_large(content_length: str) -> bool:
    return content_length.isdecimal() and (len(content_length) > 20 or int(content_length) > MOST_BYTES)


def with_size_limit(pages: Application) -> Application:
    """Django takes in a whole body before any view sees it, so a huge action is stopped out here."""

    async def application(scope: Any, receive: Any, send: Any) -> None:
        if not (scope["path"].startswith("/api/") or scope["path"].endswith("/act")):
            return await pages(scope, receive, send)
        if _too_large(dict(scope["headers"]).get(b"content-length", b"").decode("latin-1")):
            return await _refuse(send)
        size = 0

        async def counted() -> Any:
            """A chunked body states no length."""
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            return {"type": "http.disconnect"} if size > MOST_BYTES else message

        await pages(scope, counted, send)
        return await _refuse(send) if size > MOST_BYTES else None

    return application


async def _refuse(send: Any) -> None:
    headers = [(b"content-type", b"application/json"), (b"content-security-policy", b"default-src 'none'")]
    await send({"type": "http.response.start", "status": 422, "headers": headers})
    await send({"type": "http.response.body", "body": json.dumps({"error": TOO_LARGE}).encode()})

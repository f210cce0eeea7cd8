"""What one address may ask without a seat. It is all counted on the event loop, in this process alone."""

import asyncio
import ipaddress
import json
import logging
import re
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable
from contextvars import Context
from math import inf
from typing import Any

from django import db

from scenarios.journal import db_threads
from scenarios.models import Seat
from scenarios.web.allowance import Allowance, remember
from scenarios.web.limits import Application

log = logging.getLogger(__name__)

# A full hall is 121 seats and 1,050 scoreboards, each with a page and a socket. A new socket is a request.
REQUESTS_A_SECOND, REQUESTS_BURST = 200, 20_000
GUESSES_A_SECOND, GUESSES_BURST = 5, 5_000
MOST_SOCKETS = 4_000
# Seconds: the seats' keys are read no oftener than the first, and a revoked one is forgotten in the second.
KEYS_FRESH, KEYS_STALE = 1.0, 60.0
SOCKETS_RETRY = 5

# In the scope: the request carries a seat's key. That earns it a place in a queue, and admits it to nothing.
SEATED = "megabattle.seated"
TOO_MANY = "Too many requests have come from this address without a seat. Try again in a moment."

_KEY = re.compile(rb"\b[0-9a-f]{32}\b")


class Keys:
    """Every seat's key, so that telling a seat from a stranger takes no query of its own."""

    def __init__(self) -> None:
        self._keys: set[bytes] = set()
        self._read_at = -inf
        self._reading: asyncio.Task[None] | None = None

    def has_any(self, keys: list[bytes]) -> bool:
        known = not self._keys.isdisjoint(keys)
        if keys and time.monotonic() - self._read_at > (KEYS_STALE if known else KEYS_FRESH):
            self._read_soon()
        return known

    async def has_any_by_now(self, keys: list[bytes]) -> bool:
        """A key may be newer than the last reading. All who ask wait for the same next one."""
        asked = time.monotonic()
        while keys and self._keys.isdisjoint(keys) and self._read_at < asked:
            await asyncio.shield(self._read_soon())
        return not self._keys.isdisjoint(keys)

    def _read_soon(self) -> asyncio.Task[None]:
        if not self._reading or self._reading.done():
            self._reading = asyncio.create_task(self._read(), context=Context())
        return self._reading

    async def _read(self) -> None:
        await asyncio.sleep(max(0, self._read_at + KEYS_FRESH - time.monotonic()))
        began = time.monotonic()
        try:
            self._keys = await db_threads.ask(db_threads.FOR_REQUESTS, _every_key)
        except db.Error as error:
            # The request itself meets the same fault, and reports it.
            log.debug("Could not read the seats' keys (%r).", error)
        self._read_at = began


def _every_key() -> set[bytes]:
    return {key.encode() for key in Seat.objects.values_list("key", flat=True)}


class Gate:
    """Wraps pages and sockets alike."""

    def __init__(self, inner: Application, clock: Callable[[], float] = time.monotonic) -> None:
        self._inner, self._keys = inner, Keys()
        self.requests = Allowance(REQUESTS_A_SECOND, REQUESTS_BURST, clock)
        self.guesses = Allowance(GUESSES_A_SECOND, GUESSES_BURST, clock)
        self.sockets: Counter[str] = Counter()
        self._guessed: OrderedDict[Hashable, None] = OrderedDict()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        keys = _keys_in(scope)
        if not self._keys.has_any(keys):
            address, is_socket = _address(scope), scope["type"] == "websocket"
            is_full = is_socket and self.sockets[address] >= MOST_SOCKETS
            wait = max(self.requests.wait(address), self.guesses.wait(address), SOCKETS_RETRY * is_full)
            if not wait:
                return await self._let_in(address, keys, scope, receive, send)
            if not await self._keys.has_any_by_now(keys):
                return await _refuse(scope, send, wait)
        return await self._inner(scope | {SEATED: True}, receive, send)

    async def _let_in(self, address: str, keys: list[bytes], scope: Any, receive: Any, send: Any) -> None:
        answered = False

        def watched(message: Any) -> Any:
            nonlocal answered
            if not answered:
                answered = True
                if message["type"] == "websocket.close" or message.get("status") in (401, 403, 404):
                    self._count_guess(address, (scope["path"], scope.get("query_string"), *keys))
            return send(message)

        self.requests.spend(address)
        held = scope["type"] == "websocket"
        self.sockets[address] += held
        try:
            await self._inner(scope, receive, watched)
        finally:
            self.sockets[address] -= held
            if not self.sockets[address]:
                del self.sockets[address]

    def _count_guess(self, address: str, guess: Hashable) -> None:
        """Only a new one: screens whose game or seat has gone go on asking for it."""
        if (name := hash((address, guess))) not in self._guessed:
            self.guesses.spend(address)
        remember(self._guessed, name, None)


def _keys_in(scope: Any) -> list[bytes]:
    carriers = [value for name, value in scope["headers"] if name in (b"cookie", b"authorization")]
    if scope["path"].startswith("/join/"):
        carriers.append(scope["path"].encode(errors="replace"))
    return _KEY.findall(b" ".join(carriers))


def _address(scope: Any) -> str:
    """uvicorn has taken it from X-Forwarded-For, if a proxy that it trusts sent that."""
    return subscriber((scope.get("client") or ("",))[0][:64])


def subscriber(host: str) -> str:
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return ""
    # One IPv6 subscriber has a whole /64 to choose from.
    return str(address.ipv4_mapped or address.packed[:8].hex())


async def _refuse(scope: Any, send: Any, seconds: int) -> None:
    as_page = b"text/html" in dict(scope["headers"]).get(b"accept", b"")
    headers = [
        (b"content-type", b"text/plain; charset=utf-8" if as_page else b"application/json"),
        (b"content-security-policy", b"default-src 'none'"),
        (b"retry-after", b"%d" % seconds),
    ]
    body = TOO_MANY if as_page else json.dumps({"error": TOO_MANY})
    kind = "websocket.http" if scope["type"] == "websocket" else "http"
    await send({"type": f"{kind}.response.start", "status": 429, "headers": headers})
    await send({"type": f"{kind}.response.body", "body": body.encode()})

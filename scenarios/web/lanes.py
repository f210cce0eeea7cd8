"""Where each request waits and runs, so that no game, report or crowd holds up another's taps."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from functools import lru_cache
from weakref import WeakValueDictionary

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpResponseBase
from django.urls import Resolver404, resolve

from scenarios.journal import background, db_threads
from scenarios.web import slow_reads
from scenarios.web.strangers import SEATED

Respond = Callable[[ASGIRequest], HttpResponseBase]

# By the route's name. Each screen's route for taps ends in "_act".
WRITES = {
    "api:act",
    "api:track",
    "api:bring_home",
    "api:reopen",
    "track_battles",
    "bring_home",
    "reopen_battle",
}
SLOW_READS = {
    *("report", "saved_report", "units_csv", "paper", "export", "campaign_export"),
    *("api:state", "api:campaign"),
}
PICTURES = {"add_picture", "add_draft_picture", "import_scenario"}
# Open to anybody, but not what a crowd reads.
URGENT = {"join", "health"}

_SEATS_READS, _STRANGERS_READS = background.Lane("seats-reads"), background.Lane("strangers-reads")
_STRANGERS_PAGES, _PICTURES = background.Lane("strangers-pages"), background.Lane("pictures")
# A game has one queue for undos, which may replay for seconds without its lock, and one for all else.
_queues: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
# The event loop keeps only weak references to its tasks.
_writing: set[asyncio.Task[HttpResponseBase]] = set()


async def answer(respond: Respond, request: ASGIRequest) -> HttpResponseBase:
    name, code, is_public = _route(request.path_info)
    seated = request.scope.get(SEATED)
    slow_reads.note_arrival(request)
    if name in SLOW_READS:
        return await (_SEATS_READS if seated else _STRANGERS_READS).ask(respond, request)
    if name in PICTURES:
        return await (_PICTURES if seated else _STRANGERS_PAGES).ask(respond, request)
    if request.method == "POST":
        if name in WRITES or name.endswith("_act"):
            # Strangers, who are only going to be refused, join a game's queue one at a time.
            async with nullcontext() if seated else _queue(code, "strangers"):
                return await _in_turn(code, respond, request)
    elif is_public and not seated and name not in URGENT:
        return await _STRANGERS_PAGES.ask(respond, request)
    return await db_threads.ask(db_threads.FOR_REQUESTS, respond, request)


@lru_cache(maxsize=512)
def _route(path: str) -> tuple[str, str, bool]:
    """Its name, its game's code, and whether it needs no seat."""
    try:
        match = resolve(path)
    except Resolver404:
        return "", "", True
    return match.view_name, match.kwargs.get("code", ""), getattr(match.func, "admits", None) is None


def _queue(code: str, of: str) -> asyncio.Lock:
    return _queues.setdefault((code, of), asyncio.Lock())


async def _in_turn(code: str, respond: Respond, request: ASGIRequest) -> HttpResponseBase:
    """Waiting here takes no thread and no database connection."""
    # The word alone will do: the wrong queue costs only time, since the database's lock keeps the order.
    is_undo = b'"undo"' in request.body
    queue = _queue(code, "undos" if is_undo else "taps")
    await queue.acquire()
    write = asyncio.create_task(_write(queue, respond, request, is_undo))
    _writing.add(write)
    write.add_done_callback(_writing.discard)
    # A caller who hangs up cannot stop the thread, so the turn lasts until that is done.
    return await asyncio.shield(write)


async def _write(
    queue: asyncio.Lock, respond: Respond, request: ASGIRequest, is_undo: bool
) -> HttpResponseBase:
    try:
        if is_undo:
            return await db_threads.ask(db_threads.FOR_REQUESTS, background.run, respond, request)
        with background.taps.one():
            return await db_threads.ask(db_threads.FOR_REQUESTS, respond, request)
    finally:
        queue.release()

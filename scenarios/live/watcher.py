"""One socket's writer. It holds only the newest frame, so a slow tablet delays nobody and a burst collapses."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable

from scenarios.live.frame import Frame
from scenarios.screens.screen import View


class Watcher:
    def __init__(self, view: View, key: str) -> None:
        self.view = view
        # Its seat's; blank for a spectator.
        self.key = key
        self._newest: Frame | None = None
        self._beat_due = False
        self._dismissed = False
        self._woken = asyncio.Event()

    def show(self, frame: Frame) -> None:
        if frame is not self._newest:
            self._newest = frame
            self._woken.set()

    def beat(self) -> None:
        self._beat_due = True
        self._woken.set()

    def dismiss(self) -> None:
        self._dismissed = True
        self._woken.set()

    async def write(self, send: Callable[[str], Awaitable[None]]) -> None:
        """Returns when it is dismissed."""
        shown: Frame | None = None
        while await self._woken.wait() and not self._dismissed:
            self._woken.clear()
            if (frame := self._newest) and frame is not shown:
                await send(frame.since(shown))
                shown = frame
            if self._beat_due and shown:
                self._beat_due = False
                await send(json.dumps({"revision": shown.revision, "now": time.time()}))

"""A tablet on bad Wi-Fi: it sends its taps in order, each until it is confirmed."""

import contextlib
import json
import socket
import time
from collections import Counter

import httpx


class Client:
    def __init__(self, server, code, key, taps, chance):
        self.server, self.key, self.taps, self.chance = server, key, taps, chance
        self.path = f"/api/battles/{code}/actions"
        # The entry that each tap's id was confirmed as.
        self.confirmed = {}
        self.mishaps = Counter()

    def play(self, over):
        headers = {"Authorization": f"Bearer {self.key}"}
        with httpx.Client(base_url=self.server.url, headers=headers, timeout=30, trust_env=False) as http:
            for number, tap in enumerate(self.taps):
                if self.chance.random() < 0.15:
                    self._hang_up(tap)
                self._confirm(http, tap, over)
                if self.chance.random() < 0.15:
                    self.mishaps["duplicate"] += 1
                    self._confirm(
                        http, self.chance.choice([tap, self.chance.choice(self.taps[: number + 1])]), over
                    )

    def _confirm(self, http, tap, over):
        while not over.is_set():
            try:
                answer = http.post(self.path, json=tap)
            except httpx.TransportError:
                self.mishaps["no answer"] += 1
            else:
                if answer.status_code != 429 and answer.status_code < 500:
                    assert answer.status_code == 200, answer.text
                    entry = answer.json()["entry"]
                    assert self.confirmed.setdefault(tap["id"], entry) == entry, f"{tap} has two entries"
                    return
                self.mishaps[answer.status_code] += 1
            time.sleep(0.1)

    def _hang_up(self, tap):
        """Sends all of the request or most of it, and goes away without the answer."""
        body = json.dumps(tap)
        request = (
            f"POST {self.path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {self.key}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        )
        sent, linger = self.chance.choice([request, request, request[:-9]]), self.chance.uniform(0, 0.02)
        with (
            contextlib.suppress(OSError),
            socket.create_connection(("127.0.0.1", self.server.port), 5) as line,
        ):
            line.sendall(sent.encode())
            time.sleep(linger)
            self.mishaps["hung up"] += 1

import asyncio

import pytest

from scenarios.web import strangers

KEY, NEW_KEY = "a" * 32, "b" * 32


class Door:
    """The gate, before a hall that has one game, GOOD."""

    def __init__(self, monkeypatch):
        self.now, self.keys, self.readings, self.reached = 0.0, {KEY.encode()}, 0, 0
        self.gate, self.held = strangers.Gate(self.hall, lambda: self.now), []
        monkeypatch.setattr(strangers, "_every_key", self.every_key)
        monkeypatch.setattr(strangers, "KEYS_FRESH", 0.01)

    def every_key(self):
        self.readings += 1
        return set(self.keys)

    async def hall(self, scope, receive, send):
        self.reached += 1
        good = "GOOD" in scope["path"] or scope.get(strangers.SEATED)
        if scope["type"] == "http":
            await send({"type": "http.response.start", "status": 200 if good else 404})
        else:
            await send({"type": "websocket.accept" if good else "websocket.close"})
            await asyncio.sleep(3600 if good else 0)

    async def ask(self, path="/b/GOOD/", key="", address="10.0.0.1"):
        """The status, or what became of a socket, and any Retry-After."""
        kind, sent = "websocket" if path.startswith("/ws/") else "http", asyncio.Queue()
        scope = {"type": kind, "path": path, "client": (address, 1), "headers": [(b"cookie", key.encode())]}
        self.held.append(asyncio.create_task(self.gate(scope, None, sent.put)))
        first = await sent.get()
        wait = dict(first.get("headers", ())).get(b"retry-after")
        return (first["status"], int(wait)) if wait else first.get("status", first["type"])


@pytest.fixture
def door(monkeypatch):
    return Door(monkeypatch)


def test_a_full_hall_on_one_address_comes_back_at_once_and_its_stale_tabs_cost_nothing(door):
    async def play():
        for _ in range(3):
            for number in range(121 + 1050):
                assert await door.ask() == 200
                assert await door.ask("/ws/b/GOOD/") == "websocket.accept"
                assert await door.ask(f"/b/GONE/t/{number}/") == 404

    asyncio.run(play())
    assert door.gate.guesses.buckets["10.0.0.1"][0] == strangers.GUESSES_BURST - 1171


def test_past_its_reads_an_address_waits_but_its_seats_and_other_addresses_do_not(door):
    async def play():
        for _ in range(strangers.REQUESTS_BURST):
            door.gate.requests.spend("10.0.0.1")
        assert [await door.ask(), await door.ask("/ws/b/GOOD/")] == [(429, 1), (429, 1)]
        assert (door.reached, door.readings) == (0, 0)

        assert await door.ask(key=KEY) == await door.ask(address="10.0.0.2") == 200
        door.keys.add(NEW_KEY.encode())
        assert await door.ask(f"/join/{NEW_KEY}") == 200

        before = door.readings
        forged = await asyncio.gather(*(door.ask(key=f"{number:032}") for number in range(100)))
        assert (set(forged), door.readings - before) == ({(429, 1)}, 1)
        door.now += 1
        assert await door.ask() == 200

    asyncio.run(play())


@pytest.mark.parametrize("wrong", ["/b/{}/", "/ws/b/{}/", "/join/{:032}"])
def test_whoever_guesses_too_often_is_not_told_which_guess_is_right(door, wrong):
    async def play():
        for _ in range(strangers.GUESSES_BURST - 3):
            door.gate.guesses.spend("20010db800000000")
        for number in range(3):
            assert await door.ask(wrong.format(number), address=f"2001:db8::{number}") in (
                404,
                "websocket.close",
            )

        assert await door.ask(address="2001:db8::ff") == (429, 1)
        assert await door.ask(address="2001:db8::ff", key=KEY) == 200

    asyncio.run(play())


def test_strangers_cannot_take_every_socket(door, monkeypatch):
    monkeypatch.setattr(strangers, "MOST_SOCKETS", 2)

    async def play():
        answers = [await door.ask("/ws/b/GOOD/") for _ in range(3)]
        assert answers == ["websocket.accept", "websocket.accept", (429, 5)]
        assert await door.ask("/ws/b/GOOD/gm/", KEY) == "websocket.accept"
        door.held[0].cancel()
        assert await door.ask("/ws/b/GOOD/") == "websocket.accept"

    asyncio.run(play())
    assert not door.gate.sockets


def test_only_so_many_addresses_are_remembered(door, monkeypatch):
    monkeypatch.setattr("scenarios.web.allowance.MOST_REMEMBERED", 5)

    async def play():
        for number in range(20):
            await door.ask("/b/WRONG/", address=f"10.0.1.{number}")

    asyncio.run(play())
    gate = door.gate
    assert [len(each) for each in (gate.requests.buckets, gate.guesses.buckets, gate._guessed)] == [5, 5, 5]
    assert not gate.sockets

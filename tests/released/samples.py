"""A release's samples, and how a server is held to them. Only HTTP is used, as by a program of that time."""

import gzip
import json
import shutil
from functools import cached_property
from pathlib import Path
from uuid import uuid4

from tests.harness.databases import SQLITE_FILE

# New play has its own times, and a later release may tell it in other words.
FREE_TO_DIFFER = ("at", "deadline", "text", "title")


class Release:
    def __init__(self, folder):
        self.folder, self.version = folder, folder.name

    @cached_property
    def recorded(self):
        return json.loads(gzip.decompress((self.folder / "recorded.json.gz").read_bytes()))

    @property
    def surface(self):
        (file,) = self.folder.glob("surface.txt*")
        content = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
        return content.decode().splitlines()

    @property
    def games(self):
        return self.recorded["games"]

    @property
    def battles_first(self):
        """For its database, where a campaign's further moves bring its battle home and so close the table."""
        return dict(sorted(self.games.items(), key=lambda each: "campaigns" in each[1]["api"]))

    def export(self, name):
        return self.folder / "exports" / f"{name}.json"

    def lend_database(self, server):
        server.data.mkdir(mode=0o700)
        shutil.copyfile(self.folder / SQLITE_FILE, server.data / SQLITE_FILE)
        return server


RELEASES = sorted(
    (Release(file.parent) for file in Path(__file__).parent.glob("*/recorded.json.gz")),
    key=lambda release: [int(part) for part in release.version.split(".")],
)


def lost(then, now, but=(), at=""):
    """Where `now` no longer says what `then` did. It may have more fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        faults = [f"{at}/{key} is gone" for key in then if key not in now]
        pairs = [(key, then[key], now[key]) for key in then if key in now and key not in but]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        faults, pairs = [], [(index, *pair) for index, pair in enumerate(zip(then, now, strict=True))]
    else:
        return [] if then == now else [f"{at} was {then!r:.200}, and is {now!r:.200}"]
    return faults + [fault for key, old, new in pairs for fault in lost(old, new, but, f"{at}/{key}")]


def _alone(table):
    """A campaign's battle that is restored from its own file has no campaign to tell it these."""
    return {field: value for field, value in table.items() if field not in ("life", "recorded")}


class Sample:
    """One recorded game on a server. A restored one has its own `code` and `keys`."""

    def __init__(self, server, recorded, **opened):
        self.server, self.recorded = server, recorded | opened
        self.code, self.keys = self.recorded["code"], self.recorded["keys"]
        self.api, self.is_restored = recorded["api"] + self.code, bool(opened)

    def check_state(self, then, seat="gm", but=()):
        now = self.server.get(self.api, self.keys[seat] if seat else None).json()
        if self.is_restored and "tables" in then:
            then = then | {"tables": {key: _alone(table) for key, table in then["tables"].items()}}
        faults = lost(then, now, ("code", *but))
        assert not faults, "\n".join(faults[:20])
        for name, rows in then.items():
            if isinstance(rows, dict) and all(isinstance(row, dict) for row in rows.values()):
                assert list(now[name]) == list(rows), f"{name} has other rows"

    def check_as_recorded(self):
        for seat, then in self.recorded["states"].items():
            self.check_state(then, seat)

    def send(self, seat, action):
        sent = {"id": uuid4().hex, **action}
        answer = self.server.request("POST", f"{self.api}/actions", self.keys[seat], json=sent)
        assert answer.status_code == 200, (action, answer.text)

    def play_on(self):
        for move in self.recorded["moves"]:
            self.send(move["seat"], move["action"])
        self.check_state(self.recorded["after_moves"], but=FREE_TO_DIFFER)

    def undo_an_old_entry(self):
        self.send("gm", self.recorded["undo"])
        self.check_state(self.recorded["after_undo"], but=FREE_TO_DIFFER)

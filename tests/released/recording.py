"""Plays the sample games in a throwaway database, and notes what later releases must still say of them."""

import gzip
import json
import shutil
from itertools import islice
from random import Random
from unittest import mock

from django.core.management import call_command
from django.db import connection
from django.test import Client

from scenarios.journal import drafts, seats
from scenarios.journal.export import export
from scenarios.library import shelf
from scenarios.library.parsing import parse
from scenarios.library.reader import read_any
from tests.released import games
from tests.released.surface import surface

MOVES_ON = 6


# Seeded, so that the games take the same course each time.
@mock.patch("scenarios.journal.submit.SystemRandom", mock.Mock(return_value=Random(1)))
def record(folder):
    call_command("migrate", verbosity=0, skip_checks=True)
    playing = {name: (people, moves) for name, people, moves in games.in_mid_play()}
    recorded = {
        "host": seats.host_key(),
        "draft": _draft(),
        "saved_army": _saved_army(playing["castle-winter"][0]),
        "files": _files(folder / "files"),
        "games": {name: _as_it_stands(people) for name, (people, _) in playing.items()},
    }
    (folder / "exports").mkdir()
    for name, (people, _) in playing.items():
        (folder / "exports" / f"{name}.json").write_text(export(people.code)[1])
    connection.cursor().execute("VACUUM INTO %s", [str(folder / "megabattle.sqlite3")])
    # Battles first, since a campaign's further moves close its table.
    for name, (people, moves) in sorted(playing.items(), key=lambda each: each[1][0].game.is_campaign):
        recorded["games"][name] |= _played_on(people, moves)
    (folder / "recorded.json.gz").write_bytes(gzip.compress(json.dumps(recorded).encode(), mtime=0))
    (folder / "surface.txt.gz").write_bytes(gzip.compress("\n".join(surface()).encode(), mtime=0))


def _files(folder):
    folder.mkdir()
    for file in [*shelf.files().values(), *shelf.files("campaigns").values()]:
        shutil.copy(file, folder)
    return {file.name: read_any(file.read_bytes()).model_dump(mode="json") for file in folder.iterdir()}


def _draft():
    written = parse((shelf.SHIPPED / "goose-fair.yaml").read_bytes())
    written["title"] = "Our own Goose Fair"
    draft = drafts.begin(written)
    return {"name": draft.name, "scenario": drafts.scenario_called(draft.name).model_dump(mode="json")}


def _saved_army(cast):
    army = next(iter(cast.battle.armies.values()))
    browser, lists = Client(), f"/b/{cast.code}/t/{army.table}/lists"
    browser.get(f"/join/{cast.gm.key}")
    saved = _answer(browser.post(f"{lists}/save/{army.key}"))["saved"]
    path = f"{lists}/saved/{saved}"
    return {"path": path, "key": cast.gm.key, "answer": _answer(browser.get(path))}


def _answer(response):
    assert response.status_code == 200, response.content
    return response.json()


def _api(people):
    return f"/api/{'campaigns' if people.game.is_campaign else 'battles'}/{people.code}"


def _state(people, seat="gm"):
    headers = {"Authorization": f"Bearer {people.keys[seat]}"} if seat else {}
    answer = Client().get(_api(people), headers=headers)
    # A private battle must go on turning spectators away.
    return answer.json() if answer.status_code == 401 and not seat else _answer(answer)


def _as_it_stands(people):
    """As a spectator, the GM, and the first and last of the other seats see it."""
    _, first, *_, last = people.keys
    return {
        "code": people.code,
        "api": _api(people).removesuffix(people.code),
        "keys": people.keys,
        "states": {seat: _state(people, seat) for seat in ("", "gm", first, last)},
    }


def _played_on(people, moves):
    old = [entry.number for entry in people.journal()]
    sent = [_again(entry) for entry in islice(moves, MOVES_ON)]
    after_moves, undo = _state(people), _undo(people, old)
    return {"moves": sent, "after_moves": after_moves, "undo": undo, "after_undo": _state(people)}


def _again(entry):
    """With the dice that it rolled, which only the GM may type in everywhere."""
    if entry.dice:
        return {"seat": "gm", "action": entry.action | {"dice": entry.dice}}
    # A Fall Campaign's deadline will be long past, and then only the GM may give an order.
    return {"seat": "gm" if entry.game.kind == "fall" else entry.subject or "gm", "action": entry.action}


def _undo(people, old):
    """One from the middle of the stored journal, so that the stored entries after it are played again."""
    undo = {"action": "undo", "entry": old[len(old) // 2], "also": []}
    while True:
        answer = Client().post(
            f"{_api(people)}/actions",
            {"id": "undo", **undo},
            content_type="application/json",
            headers={"Authorization": f"Bearer {people.gm.key}"},
        )
        if answer.status_code == 200:
            return undo
        assert answer.json().get("dependants"), answer.json()
        undo["also"] += [each["entry"] for each in answer.json()["dependants"]]

"""A game goes out as a file and comes back, or the file is refused whole."""

import json
from random import Random

import pytest

from scenarios.battle.autoplay import propose
from scenarios.journal.export import FORMAT, export
from scenarios.journal.submit import parse, submit
from scenarios.models import Game, Seat
from scenarios.refusal import Malformed
from scenarios.screens.report.page import report
from scenarios.screens.scene import Scene
from tests.journal.exports import restored


def row(written, key):
    return next(each for each in written["rows"] if each["key"] == key)["fields"]


@pytest.fixture
def written(siege):
    siege.add("Zwölf Spears", "defenders", "castle", unit="spears", damage=2)
    siege.play_to("castle", 1)
    return json.loads(export(siege.code)[1])


@pytest.mark.long
def test_a_restored_battle_reads_the_same_remembers_its_taps_and_plays_on(full_siege):
    chance = Random(4)
    for _ in range(150):
        role, subject, action = propose(full_siege.battle, chance)
        submit(Seat.objects.get(game__code=full_siege.code, role=role, subject=subject), parse(action))
    key = full_siege.add("Latecomers", "defenders", "castle")
    first = full_siege.gm.do("damage", id="once", target=key, amount=3)
    full_siege.gm.do("undo", entry=full_siege.gm.do("damage", target=key, amount=1).number)
    text = export(full_siege.code)[1]
    assert not any(seat in text for seat in full_siege.keys.values())

    spare = restored(text.encode())

    assert spare.code != full_siege.code
    assert not set(spare.keys.values()) & set(full_siege.keys.values())
    assert json.loads(export(spare.code)[1].replace(spare.code, full_siege.code)) == json.loads(text)
    assert report(Scene.of(spare.code)) == report(Scene.of(full_siege.code))
    assert spare.gm.do("damage", id="once", target=key, amount=3).number == first.number
    spare.gm.do("damage", target=key, amount=2)
    spare.gm.do("undo", entry=first.number)
    assert (spare.unit(key).damage, full_siege.unit(key).damage) == (2, 3)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_on_windows_restores_under_its_own_code(written, encoding):
    Game.objects.all().delete()
    spare = restored(json.dumps(written, indent=4, ensure_ascii=False).replace("\n", "\r\n").encode(encoding))
    assert json.loads(export(spare.code)[1]) == written


def test_a_field_newer_than_the_file_takes_its_default(written):
    del row(written, "spears")["absence"], written["journal"][0]["changes"][0]["after"]["absence"]
    del written["journal"][0]["undoes"]
    spare = restored(written)
    spare.gm.do("undo", entry=2)
    assert (spare.unit("spears").absence, spare.unit("spears").damage) == (None, 0)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda w: json.dumps(w).encode()[:-40], "cut short"),
        (lambda w: b"[" * 10_000, "not an export"),
        (lambda w: b"[]", "not a megabattle export"),
        (lambda w: w.update(format=FORMAT + 1), "Update megabattle"),
        (lambda w: w["game"].update(kind="regatta"), "Update megabattle"),
        (lambda w: w["scenario"].update(tables=[]), "scenario"),
        (lambda w: w["journal"].pop(), "should be 3"),
        (lambda w: w["journal"].reverse(), "out of order"),
        (lambda w: w["journal"][1].update(happened=["hit"]), "entry 2"),
        (lambda w: w["journal"][1]["action"].update(amount="lots"), "entry 2"),
        (lambda w: w["rows"].append(w["rows"][0]), "twice"),
        (lambda w: row(w, "spears").update(damage="2"), "“damage” should be a whole number"),
        (lambda w: row(w, "spears").update(damage=9), "disagrees"),
        (lambda w: row(w, "spears").update(side="elves"), "“elves”, which is not there"),
        (lambda w: row(w, "spears").update(profile={"us": []}), "rows"),
        (lambda w: row(w, "wall-2").update(status="wobbly"), "wobbly"),
        (lambda w: row(w, "wall-2").update(name="\ud800"), "damaged"),
        (lambda w: json.dumps(w).replace('"sort"', '"n": NaN, "sort"').encode(), "stops being JSON"),
        (
            lambda w: json.dumps(w).replace('"sort"', f'"n": {"9" * 5000}, "sort"').encode(),
            "stops being JSON",
        ),
        (
            lambda w: json.dumps(w).replace('"happened": [{', '"happened": [{"n": 1e999, ').encode(),
            "In its numbers",
        ),
        (lambda w: w.update(rows=[{}] * 333_000), "too many lists and mappings"),
        (lambda w: w.update(rows=[{}] * 50_000), "“rows.0.fields” is missing.$"),
        (lambda w: w.update(journal=[0] * 50_000), "“journal.0” should be a mapping[^“]*$"),
        (lambda w: w.update(battles=[{}] * 50_000), "“battles.0.format” is missing"),
        (lambda w: w.update(dict.fromkeys(range(50_000))), "more than 100 fields"),
        (lambda w: w["journal"][1].update(changes=[{}] * 50_000), "“changes.0.after” is missing.$"),
        (lambda w: w["journal"][1].update(dice=[""] * 50_000), "“dice.0” should be a whole number.$"),
        (lambda w: w["journal"][1]["action"].update(dice=[0] * 200_000), "entry 2: it holds far more"),
        (lambda w: w["scenario"].update(dict.fromkeys(range(11_000))), "more than 10,000 faults"),
        (lambda w: w["scenario"].update(sides=[0] * 200_000), "scenario: it holds far more"),
        (lambda w: row(w, "spears").update(profile={"us": [0] * 50_000}), "“spears”: it holds far more"),
    ],
)
def test_a_damaged_or_newer_export_is_refused_whole(written, damage, words):
    done = damage(written)
    with pytest.raises(Malformed, match=words) as refusal:
        restored(done if isinstance(done, bytes) else written)
    assert len(str(refusal.value)) < 600
    assert Game.objects.count() == 1


def test_a_file_too_long_to_upload_is_restored_from_the_disk(written):
    assert restored(json.dumps(written).encode() + b" " * (51 * 2**20)).unit("spears").damage == 2


def test_an_oversized_file_is_refused(db, monkeypatch):
    monkeypatch.setattr("scenarios.journal.export_checks.MOST_MEGABYTES_ON_DISK", 1)
    with pytest.raises(Malformed, match="over 1 MB"):
        restored(b" " * (2**20 + 1))

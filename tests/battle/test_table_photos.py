"""A photo takes the place of a table's drawn map."""

import json

import pytest

from scenarios.battle.table_photos import photo_of
from scenarios.journal.export import export
from scenarios.journal.pictures import keep
from scenarios.library import reader, shelf
from scenarios.pictures import tidy
from scenarios.refusal import Forbidden, Malformed, Unknown
from scenarios.screens.map.drawing import battle_map
from scenarios.screens.panel import walk
from scenarios.screens.report.page import report
from scenarios.screens.scene import Scene
from tests.journal.exports import restored
from tests.photos import photo
from tests.screens.pinned import pins
from tests.screens.scoreboard import words

PICTURE = tidy(photo())
UNPINNED = {"picture": PICTURE.digest, "width": 640, "height": 480}
PINNED = UNPINNED | {"pins": pins(tavern=(0.2, 0.3), wall_2=(0.5, 0.6))}


@pytest.fixture
def siege(siege):
    keep(siege.game, PICTURE)
    return siege


def parts(cast):
    return {part.id: part for part in walk([battle_map(cast.battle)])}


def with_photo(written):
    scenario = shelf.find("castle-winter").model_dump(mode="json", exclude_defaults=True)
    scenario["tables"][0]["photo"] = written
    return reader.build(scenario | {"format": 2})


def test_pins_follow_play_and_what_has_none_is_listed(siege):
    siege.add("Imps", "demons", "castle", place="field")
    siege.captain("castle").do("set_photo", table="castle", photo=PINNED)
    assert "side-azure" in parts(siege)["map-pin-castle--tavern"].html

    siege.play_to("castle", 1)
    siege.sack("tavern", by="demons")
    siege.gm.do("damage", target="wall-2", amount=6)

    drawn = parts(siege)
    assert "side-crimson" in drawn["map-pin-castle--tavern"].html
    assert words(drawn["map-pins-castle"]) == "Tavern sacked Wall 2 6"
    assert words(drawn["map-loose-castle"]).endswith("Town Square Field 1 Trenches Courtyard")
    assert "map-field-castle" not in drawn and "map-field-sewers" in drawn


def test_a_scenarios_photo_is_removed_and_comes_back_with_an_undo(open_battle):
    siege = open_battle(with_photo(PINNED)[0])
    assert "map-photo-castle" in parts(siege)

    removal = siege.gm.do("set_photo", table="castle", photo=None)
    assert "map-field-castle" in parts(siege)

    siege.gm.do("undo", entry=removal.number)
    assert "map-photo-castle" in parts(siege)


def test_a_scenarios_pin_must_name_something_on_its_table():
    _, [fault] = with_photo(UNPINNED | {"pins": pins(caverns=(0, 0))})
    assert str(fault).startswith("tables.0.photo.pins.caverns names “caverns”, which is not a place")


@pytest.mark.parametrize(
    ("changes", "refusal", "reason"),
    [
        ({"pins": pins(caverns=(0, 0))}, Unknown, "A pin names “caverns”"),
        ({"pins": pins(tavern=(1.5, 0))}, Malformed, "at most 1"),
        ({"picture": "f" * 32}, Unknown, "has not reached this game"),
        ({"height": 0}, Malformed, "at least 1"),
    ],
)
def test_a_faulty_photo_changes_nothing(siege, changes, refusal, reason):
    with pytest.raises(refusal, match=reason):
        siege.gm.do("set_photo", table="castle", photo=PINNED | changes)
    assert photo_of(siege.battle, "castle") is None


def test_only_its_own_captain_photographs_a_table_and_may_after_the_end(siege):
    siege.play_to("castle", 1)
    siege.gm.do("end_battle")
    with pytest.raises(Forbidden):
        siege.captain("sewers").do("set_photo", table="castle", photo=PINNED)
    siege.captain("castle").do("set_photo", table="castle", photo=PINNED)
    assert siege.battle.pictures_on_show() == {PICTURE.digest}


def test_a_pin_on_a_new_wall_piece_does_not_stop_its_undo(siege):
    added = siege.gm.do("add_piece", table="castle", kind="wall")
    piece = added.happened[0]["about"]
    siege.gm.do("set_photo", table="castle", photo=UNPINNED | {"pins": pins(**{piece: (0, 1)})})
    assert len(parts(siege)["map-pins-castle"].parts) == 1

    siege.gm.do("undo", entry=added.number)
    assert not parts(siege)["map-pins-castle"].parts


def test_a_photo_goes_with_an_export_and_a_damaged_one_is_refused(siege):
    siege.gm.do("set_photo", table="castle", photo=PINNED)
    written = json.loads(export(siege.code)[1])
    assert parts(restored(written))["map-photo-castle"].html == parts(siege)["map-photo-castle"].html

    with pytest.raises(Malformed):
        restored(json.dumps(written).replace('"x": 0.2', '"x": 7').encode())


def test_the_whole_replay_is_on_the_last_photo(siege):
    keep(siege.game, first := tidy(photo(colour="navy")))
    siege.gm.do("set_photo", table="castle", photo=PINNED | {"picture": first.digest})
    siege.play_to("castle", 1)
    siege.gm.do("set_photo", table="castle", photo=PINNED)

    frames = report(Scene.of(siege.code))["frames"]
    assert f"#photo-{PICTURE.digest}" in frames[0]["parts"]["map"]
    assert first.digest not in str(frames)

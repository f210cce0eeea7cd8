"""What the GM's console says as a battle goes on."""

import html
import json
import re

import pytest
from django.utils.html import strip_tags

from scenarios.screens.gm import screen
from scenarios.screens.panel import walk
from scenarios.screens.scene import Scene


def console(cast):
    return screen.panels(Scene.of(cast.code), None)


def markup(cast, panel):
    return next(each for each in walk(console(cast)) if each.id == panel).html


def words(cast, panel):
    return " ".join(html.unescape(strip_tags(markup(cast, panel))).split())


def press(cast, panel):
    """Sends what the panel's first button sends."""
    action = json.loads(html.unescape(re.search(r"data-act='(.*?)'", markup(cast, panel))[1]))
    cast.gm.do(action.pop("action"), **action)


def test_the_opening_scene_is_offered_before_turn_1_and_not_after(siege):
    opening = " ".join(siege.battle.scenario.table["castle"].opening.split())
    assert opening
    assert opening in words(siege, "gm-cue-castle")
    press(siege, "gm-cue-castle")
    assert "Turn 1 of 8 Playing" in words(siege, "gm-progress-castle")
    assert opening not in words(siege, "gm-table-castle")


def test_the_next_event_says_what_it_does_and_stays_readable_once_announced(siege):
    siege.add("Mummies", "dust", "catacombs")
    siege.play_to("catacombs", 1)
    siege.end_turn("catacombs")
    effect = "Every unit takes 1 damage on 4+."
    assert "Ready" in words(siege, "gm-progress-catacombs")
    assert effect in words(siege, "gm-cue-catacombs")
    assert effect not in words(siege, "gm-script-catacombs")

    press(siege, "gm-cue-catacombs")
    assert effect in words(siege, "gm-announced-catacombs")
    assert ": 1 to roll" in words(siege, "gm-outstanding-catacombs")
    siege.spare("catacombs")
    assert words(siege, "gm-outstanding-catacombs") == ""


def test_an_event_set_for_a_later_phase_is_still_to_come_after_its_turn_starts(siege):
    siege.play_to("catacombs", 4)
    assert "Turn 4, as phase 2 starts" in words(siege, "gm-cue-catacombs")
    siege.play_to("catacombs", 4, "goblins")
    assert "Turn 4, as phase 2 starts" not in words(siege, "gm-cue-catacombs")
    assert "Turn 4, as phase 2 starts" in words(siege, "gm-announced-catacombs")


def test_the_last_button_of_a_side_table_brings_the_collapse(siege):
    unit = siege.add("Mummies", "dust", "catacombs")
    siege.play_to("catacombs", 6)
    siege.end_turn("catacombs")
    assert "End play" in words(siege, "gm-cue-catacombs")
    assert "removed as a casualty" in words(siege, "gm-cue-catacombs")
    assert words(siege, "gm-count-catacombs") == ""
    press(siege, "gm-cue-catacombs")
    assert siege.unit(unit).status == "routed"
    assert "Turn 6 of 6 Finished" in words(siege, "gm-progress-catacombs")
    assert "start_turn" not in markup(siege, "gm-table-catacombs")


def test_the_armies_of_the_acting_side_are_ticked_off(siege):
    siege.play_to("castle", 1)
    first, second, demons = (army for army in siege.battle.armies.values() if army.table == "castle")
    siege.player(first.key).do("done", table="castle", army=first.key, turn=1, side="defenders")
    progress = words(siege, "gm-progress-castle")
    assert f"{first.name}: done" in progress
    assert f"{second.name}: not done" in progress
    assert f"{demons.name}: " not in progress


def test_a_traveller_is_listed_until_it_is_placed(siege):
    unit = siege.add("Mummies", "dust", "catacombs")
    siege.gm.do("exit", unit=unit, dice=[4])
    assert re.search("Mummies.*Due turn 5 From .*Catacombs to .*Cathedral", words(siege, "transit"))
    siege.play_to("castle", 5, "dust")
    assert "Due now" in words(siege, "transit")
    assert "1 unit to place" in words(siege, "gm-outstanding-castle")
    siege.gm.do("place", unit=unit)
    assert "Mummies" not in words(siege, "transit")


def test_a_traveller_that_cannot_arrive_in_time_is_marked(siege):
    unit = siege.add("Mummies", "dust", "catacombs")
    siege.play_to("castle", 8)
    siege.end_turn("castle")
    siege.gm.do("exit", unit=unit, dice=[4])
    assert "Too late" in words(siege, "transit")


def test_the_final_count_waits_for_the_last_phase_and_a_tie_is_a_draw(siege):
    siege.play_to("castle", 8)
    assert words(siege, "gm-count-castle") == ""
    siege.end_turn("castle")
    siege.gm.do("report", objective="town-square", strength={"defenders": 4, "demons": 4})
    assert "The final count" in words(siege, "gm-count-castle")
    assert words(siege, "standing").startswith("Level: ")
    press(siege, "gm-cue-castle")
    assert words(siege, "standing").startswith("A draw: ")


def test_a_busy_table_does_not_crowd_a_quiet_one_out_of_its_own_feed(siege):
    siege.add("Eels", "defenders", "sewers")
    unit = siege.add("<b>Spears</b>", "defenders", "castle")
    for _ in range(10):
        siege.captain("castle").do("damage", target=unit, amount=1)
    assert "Eels" in words(siege, "gm-feed-sewers")
    assert "Eels" not in words(siege, "gm-feed-")
    assert "<b>" not in markup(siege, "journal")
    assert "<b>Spears</b>" in words(siege, "gm-feed-castle")


@pytest.mark.parametrize("table", ["castle", "catacombs"])
def test_a_damage_tap_pushes_only_the_journal(full_siege, table):
    full_siege.play_to(table, 2)
    before = console(full_siege)
    full_siege.gm.do("damage", target=full_siege.battle.units_on(table)[0].key, amount=1)
    pushed = [p for new, old in zip(console(full_siege), before, strict=True) for p in new.changed_since(old)]
    assert [panel.id for panel in pushed] == ["gm-feed-", f"gm-feed-{table}"]
    assert sum(len(panel.html) for panel in pushed) < 5000

"""What a captain's tablet and a player's phone are sent."""

import json
import re

from scenarios import registry
from scenarios.models import Role
from scenarios.registry import rulesets
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience
from scenarios.systems.kings_of_war.table.referee import KingsOfWar
from tests.screens.panels import SCREEN, phone, tablet


def card(panels, unit):
    return json.loads(panels[f"unit-{unit}"].data["card"])


def army_of(cast, side):
    return next(army for army in cast.battle.armies.values() if army.side == side)


def test_every_ruleset_has_a_look():
    assert registry.parts("tablet").keys() == rulesets().keys()


def test_a_sack_takes_its_chip_away_and_changes_the_nerve_on_the_cards(siege):
    spears = siege.add("Spears", "defenders", "castle", nerve="14/16", us=3)
    before = tablet(siege, "castle")
    assert before[f"unit-{spears}"].data["figures"] == (("Ne", "-/18"), ("US", "3"))
    assert "Fearless: Tavern stands" in card(before, spears)["facts"]["reasons"]
    assert "Fearless" in before["rules"].html

    siege.sack("tavern", by="demons")

    after = tablet(siege, "castle")
    assert card(after, spears)["facts"]["waver"] == 16
    assert "Fearless" not in after["rules"].html
    assert after["objective-tavern"].data["sacked_by"]["name"] == "Demons"


def test_the_side_that_is_not_acting_comes_first(siege):
    siege.add("Spears", "defenders", "castle")
    siege.add("Imps", "demons", "castle")
    for acting, first in ("defenders", "Demons"), ("demons", "Defenders"):
        siege.play_to("castle", 1, acting)
        assert tablet(siege, "castle")["armies"].parts[0].data["name"] == first


def test_a_damaged_unit_is_a_reminder_until_it_routs_and_is_folded_away(siege):
    imps = siege.add("Imps", "demons", "castle", damage=9)
    assert tablet(siege, "castle")["todo-untested"].data["targets"] == [{"key": imps, "label": "Imps"}]

    siege.captain("castle").do("set_status", target=imps, status="routed")

    panels = tablet(siege, "castle")
    assert not panels["todo-untested"].data["targets"]
    assert f"unit-{imps}" in panels["side-demons"].html.split("Routed (1)")[1]


def test_a_rockfall_is_a_checklist_in_which_a_miss_is_a_result(siege):
    missed, hit, waiting = (siege.add(name, "dust", "catacombs") for name in "ABC")
    siege.play_to("catacombs", 2)
    siege.captain("catacombs").do("resolve_event", table="catacombs", target=hit, dice=[5])
    siege.captain("catacombs").do("resolve_event", table="catacombs", target=missed, amount=0)

    panels = tablet(siege, "catacombs")
    assert panels["todo-owed"].data["rule"] == "1 damage on 4+"
    assert "Unhurt" in panels[f"owing-{missed}"].html
    assert "Took 1" in panels[f"owing-{hit}"].html
    assert "Dice for C" in panels[f"owing-{waiting}"].html


def test_a_crumbling_wall_asks_for_its_test_as_the_next_turn_starts(siege):
    siege.gm.do("set_status", target="wall-2", status="crumbling")
    siege.play_to("castle", 1)
    assert "Test Wall 2" in tablet(siege, "castle")["todo"].html


def test_a_traveller_is_on_its_way_and_then_due(siege):
    mummies = siege.add("Mummies", "dust", "catacombs", damage=4)
    siege.gm.do("exit", unit=mummies, dice=[4])
    assert "Cathedral, turn 5" in tablet(siege, "castle")["todo"].html
    assert "Place Mummies" not in tablet(siege, "castle")["todo"].html

    siege.play_to("castle", 5, "dust")

    assert "Place Mummies" in tablet(siege, "castle")["todo"].html


def test_only_the_gm_is_offered_a_move_that_the_rules_forbid(siege, monkeypatch):
    knights = siege.add("Knights", "demons", "castle")
    monkeypatch.setattr(KingsOfWar, "obstacles", lambda self, unit, to: ["No."] * (to == "wall-1"))
    assert card(tablet(siege, "castle"), knights)["barred"] == ["wall-1"]
    assert card(tablet(siege, "castle", Role.GM), knights)["barred"] == []


def test_a_phone_follows_its_army_and_has_a_switch_while_it_is_split(siege):
    army = army_of(siege, "dust").key
    first, second = (siege.add(name, "dust", "catacombs", army=army) for name in ("Mummies", "Chariots"))
    siege.add("Rabble", "goblins", "catacombs")
    siege.play_to("catacombs", 1, "dust")
    assert phone(siege, army)["armies"].parts[0].id == f"army-{army}"
    assert not phone(siege, army)["switch"].data

    siege.gm.do("exit", unit=first, dice=[1])
    assert phone(siege, army)["bar"].data["name"] == "The Catacombs"
    assert f"/p/{army}/t/castle/" in phone(siege, army)["switch"].html
    assert phone(siege, army, "castle")["bar"].data["name"] == "The Castle"

    siege.gm.do("exit", unit=second, dice=[1])
    assert phone(siege, army)["bar"].data["name"] == "The Castle"
    assert not phone(siege, army)["switch"].data


def test_the_button_that_moves_the_table_on_is_the_one_that_would_be_accepted(siege):
    def onward():
        return re.sub("data-stages='.*?'", "", tablet(siege, "castle")["onward"].html)

    assert "/t/castle/muster/" in onward()
    assert "Start turn" not in onward()
    siege.play_to("castle", 1)
    assert "End Defenders’ phase" in onward()
    siege.end_turn("castle")
    assert "Waiting for the GM to start turn 2" in onward()
    siege.gm.do("let_table_start", table="castle")
    assert "Start turn 2" in onward()
    siege.play_to("castle", 8)
    siege.end_turn("castle")
    assert "Waiting for the GM to end play" in onward()


def test_every_table_hears_the_result(siege):
    siege.play_to("castle", 8)
    siege.gm.do("report", objective="town-square", strength={"defenders": 9, "demons": 8})
    assert "Victory" not in tablet(siege, "sewers")["todo"].html
    siege.play_to("castle", 9)
    assert "Victory for Defenders" in tablet(siege, "sewers")["todo"].html


def test_a_table_is_sent_its_own_news_and_nothing_of_what_is_to_come(siege):
    siege.play_to("castle", 2)
    siege.gm.do("announce", text="Psst, rats", tables=["sewers"])
    siege.gm.do("announce", text="<b>Lunch</b>")

    page = "".join(panel.html for panel in tablet(siege, "castle").values())

    assert "Gale" in page
    assert "&lt;b&gt;Lunch" in page
    assert "Psst" not in page
    to_come = [event for event in siege.battle.events.values() if event.state == event.WAITING]
    assert to_come
    assert not [event.title for event in to_come if event.title in page]


def test_a_blow_redraws_little_of_a_full_table(full_siege):
    view = Audience(SCREEN["table"], Role.CAPTAIN, table="castle")
    full_siege.play_to("castle", 3)
    before = view.panels(Scene.of(full_siege.code))
    full_siege.gm.do("damage", target=full_siege.battle.units_on("castle")[0].key, amount=3)
    after = view.panels(Scene.of(full_siege.code))

    pushed = [part for new, old in zip(after, before, strict=True) for part in new.changed_since(old)]

    assert 0 < sum(len(panel.html) for panel in pushed) < 5_000
    assert sum(len(panel.html) for panel in after) < 160_000


def test_a_table_that_was_still_playing_when_the_battle_ended_has_no_phase_to_end(siege):
    siege.add("Mummies", "dust", "catacombs")
    siege.play_to("catacombs", 1)
    assert "end_phase" in tablet(siege, "catacombs")["onward"].html

    siege.gm.do("end_table", table="castle")

    footer = tablet(siege, "catacombs")["onward"].html
    assert "The battle is over." in footer
    assert "end_phase" not in footer

"""Each table comes home alone, seen before it is confirmed."""

import re
from html import unescape
from io import BytesIO

import pytest

from scenarios.dice import NeedsDie
from scenarios.journal import hand_off
from scenarios.journal.export import export
from scenarios.journal.restore import restore
from scenarios.refusal import Refused
from tests.campaigns.homecomings import fight, home, keys_of
from tests.campaigns.wars import table_of, track, win
from tests.web.pages import seated


def preview(war):
    return unescape(seated(war.gm).get(f"/c/{war.code}/battles/homecoming").text)


def results(war):
    return [entry for entry in war.journal() if entry.action["action"] == "record_results"]


def test_each_table_is_its_own_entry_with_its_share_of_the_dice(war):
    fight(war)
    with pytest.raises(NeedsDie) as needed:
        home(war, dice=[6, 5, 4])
    assert needed.value.need["number"] == 4
    with pytest.raises(Refused, match="Too many dice"):
        home(war, dice=[6, 5, 4, 3, 2])
    assert results(war) == []

    last = home(war, id="both", dice=[6, 5, 4, 3])

    assert [(len(entry.action["results"]), entry.dice) for entry in results(war)] == [
        (1, [6, 5]),
        (1, [4, 3]),
    ]
    assert home(war, id="both").number == last.number == results(war)[-1].number


def test_one_table_can_be_named(war):
    fight(war)
    home(war, "redfang")
    assert [each.key for each in war.campaign.unfought()] == [table_of(war, "sylvarath")]
    with pytest.raises(Refused, match="home already"):
        home(war, "redfang")


def test_a_contradictory_table_is_named_and_blocks_no_other(war):
    battle, table = track(war), table_of(war, "sylvarath")
    win(war, battle, "aldermark")
    battle.gm.do("set_fate", unit=f"{table}-stronghold", fate="destroyed")
    battle.gm.do("declare_result", table=table)
    assert "lost its stronghold" in preview(war)

    (waiting,) = hand_off.come_home(war.gm.seat, hand_off.Homecoming()).waiting

    assert waiting.startswith(war.campaign.engagements[table].title)
    assert [each.key for each in war.campaign.unfought()] == [table]


def test_the_preview_says_that_a_stronghold_was_taken(war):
    battle, table = track(war), table_of(war, "sylvarath")
    holder = war.campaign.engagements[table].terms["stronghold"]
    (attacker,) = {realms[0] for realms in war.campaign.engagements[table].sides if holder not in realms}
    assert "was taken" not in preview(war)
    battle.gm.do("set_fate", unit=f"{table}-stronghold", fate="destroyed")
    battle.gm.do("declare_result", table=table, winner=attacker)
    assert f"The stronghold of {war.campaign.name(holder)} was taken." in preview(war)


def test_the_preview_tells_the_result_the_rolls_and_what_does_not_match(war):
    battle, table = track(war), table_of(war, "redfang")
    dead, gone = [war.campaign.troops[key] for key in keys_of(war, "redfang")[-2:]]
    battle.gm.do("set_fate", unit=dead.key, fate="destroyed")
    battle.gm.do("remove_unit", unit=gone.key)
    battle.add("Gatecrashers", "redfang", table, type="hordes")
    win(war, battle, "aldermark")
    entries = len(war.journal())

    shown = preview(war)

    for line in ("Won by Aldermark", f"{dead.name}: destroyed", f"to recover {dead.name} on 5+ (1d6)"):
        assert line in shown
    assert "Gatecrashers is on the table but in no army" in shown
    assert f"{gone.name} of Redfang is not on the table" in shown
    assert "Stronghold is on the table" not in shown
    assert "has no result yet" in shown
    assert len(war.journal()) == entries
    assert seated(war.player("redfang")).get(f"/c/{war.code}/battles/homecoming").status_code == 403


def test_what_is_confirmed_is_what_was_seen(war):
    battle = track(war)
    win(war, battle, "aldermark")
    seen = re.search(r'"seen": ?"(\w+)"', preview(war))[1]
    battle.gm.do("set_fate", unit=keys_of(war, "redfang")[-1], fate="destroyed", force=True)

    with pytest.raises(Refused, match="has changed at its table"):
        home(war, "redfang", seen=seen)
    assert home(war, "redfang", seen=re.search(r'"seen": ?"(\w+)"', preview(war))[1]).dice


def test_real_dice_wait_for_the_gm_when_a_player_chooses_first(war):
    battle = track(war)
    battle.gm.do("set_fate", unit=war.campaign.general("redfang").key, fate="destroyed")
    win(war, battle, "aldermark")
    assert "A decision comes first, from Redfang" in preview(war)
    home(war, dice=[], real_dice=True)

    (deserters,) = war.campaign.choices
    assert war.player("redfang").do("choose", choice=deserters).dice == []
    assert (
        war.player("barrowlands").do("permit", realm="barrowlands", to="redfang", permission="passage").dice
        == []
    )
    assert "Enter the dice" in seated(war.gm).get(f"/c/{war.code}/gm/").text
    assert restore(BytesIO(export(war.code)[1].encode()))

    (roll,) = war.campaign.choices
    with pytest.raises(NeedsDie, match="Redfang, to recover"):
        war.gm.do("choose", choice=roll, dice=[])
    assert war.gm.do("choose", choice=roll, dice=[6], roll_rest=True).dice[0] == 6

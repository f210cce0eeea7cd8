"""A release's campaigns in mid-battle, and the results that it wrote two to an entry."""

import pytest

from scenarios.journal import hand_off, reopening
from scenarios.journal.restore import restore
from tests.campaigns.wars import to_battles, to_orders
from tests.cast import Cast, Company, open_campaign
from tests.released.samples import RELEASES


@pytest.mark.parametrize("name", ["fall-campaign", "tri-lands", "gromril-frontier"])
def test_a_battle_begun_in_the_first_release_comes_home_and_is_reopened(db, name):
    with RELEASES[0].export(name).open("rb") as file:
        war = Company(restore(file))
    battle, key = Cast(hand_off.track(war.gm.seat)), war.campaign.unfought()[0].key
    battle.gm.do("declare_result", table=key, winner=war.campaign.engagements[key].sides[0][0])
    first = hand_off.bring_home(war.gm.seat)

    reopening.reopen(war.gm.seat, reopening.Reopen(engagement=key))
    assert war.campaign.engagements[key].result is None

    assert hand_off.bring_home(war.gm.seat).dice == first.dice
    assert war.campaign.engagements[key].result["winner"] == "attackers"


def test_two_tables_in_one_entry_are_undone_together(db):
    """No sample holds such an entry, so this sends the action that 0.1.0 wrote."""
    war = to_battles(to_orders(open_campaign("fall-campaign")))
    before = war.campaign.snapshot()
    both = war.gm.do("record_results", results={key: {"winner": "draw"} for key in war.campaign.engagements})
    assert (len(both.action["results"]), war.campaign.unfought()) == (2, [])

    war.gm.do("undo", entry=both.number)

    assert war.campaign.snapshot() == before

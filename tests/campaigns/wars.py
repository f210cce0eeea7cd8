"""A Fall Campaign with battles waiting, for the tests of what all campaigns share."""

import pytest

from scenarios.journal import hand_off
from tests.cast import Cast, open_campaign

# Each attacker, where it starts, and the defender and province that it falls upon.
INVASIONS = (
    ("sylvarath", "thornmere", "karrowdeep", "coldforge"),
    ("redfang", "wolf-run", "aldermark", "kingsmead"),
)


def to_orders(war):
    for attacker, home, defender, target in INVASIONS:
        war.player(attacker).do("place_army", realm=attacker, round=1, province=home)
        war.player(defender).do("place_army", realm=defender, round=1, province=target)
    for realm, capital in (("barrowlands", "pale-throne"), ("sunken-court", "drowned-spire")):
        war.player(realm).do("place_army", realm=realm, round=1, province=capital)
    war.gm.do("publish_placements", round=1)
    return war


def order(war, realm, *path, **more):
    kind = "move" if path else "stay"
    return war.player(realm).do("give_order", realm=realm, round=1, kind=kind, path=list(path), **more)


def to_battles(war):
    for attacker, _, defender, target in INVASIONS:
        order(war, attacker, target, on_encounter="fight")
        order(war, defender, on_encounter="fight")
    order(war, "barrowlands")
    order(war, "sunken-court")
    war.gm.do("resolve_season", round=1)
    return war


def table_of(war, realm):
    return next(key for key, each in war.campaign.engagements.items() if realm in each.realms)


def track(war):
    return Cast(hand_off.track(war.gm.seat))


def win(war, battle, realm):
    table = table_of(war, realm)
    battle.captain(table).do("declare_result", table=table, winner=realm)


@pytest.fixture
def spring(db):
    """The armies are placed, and orders are awaited."""
    return to_orders(open_campaign("fall-campaign"))


@pytest.fixture
def war(spring):
    """Two battles are waiting."""
    return to_battles(spring)

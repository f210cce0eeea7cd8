"""Two tables of a Fall Campaign, fought to a finish."""

from scenarios.journal import hand_off, reopening
from tests.campaigns.wars import table_of, track, win


def destroy(war, battle, realm, count=1):
    """Some of its elements, but not its general. It gives their keys."""
    keys = [troop.key for troop in war.campaign.roster(realm) if not troop.marks.get("general")][:count]
    for key in keys:
        battle.gm.do("set_fate", unit=key, fate="destroyed")
    return keys


def fight(war):
    """The defenders win both, and each attacker loses two elements."""
    battle = track(war)
    for attacker, defender in (("sylvarath", "karrowdeep"), ("redfang", "aldermark")):
        destroy(war, battle, attacker, 2)
        win(war, battle, defender)
    return battle


def home(war, realm=None, **asked):
    named = {"engagement": table_of(war, realm)} if realm else {}
    return hand_off.bring_home(war.gm.seat, hand_off.Homecoming(**named, **asked))


def reopen(war, realm, seat=None, **asked):
    return reopening.reopen(seat or war.gm.seat, reopening.Reopen(engagement=table_of(war, realm), **asked))


def answer_all(war):
    while choices := list(war.campaign.choices.values()):
        war.player(choices[0].realm).do("choose", choice=choices[0].key)


def keys_of(war, realm):
    return [troop.key for troop in war.campaign.roster(realm)]

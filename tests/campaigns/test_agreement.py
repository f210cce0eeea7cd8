"""Random play on both sides of the seam. A table shows what its campaign has, or says that it does not."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from scenarios.campaigns.staging import leaders_of
from scenarios.journal import hand_off, reopening
from scenarios.play.action import Actor
from scenarios.refusal import Refused
from scenarios.screens.engagement_life import table_card
from scenarios.screens.scene import Scene
from scenarios.screens.state import state_of
from tests.campaigns.lives import OPENINGS, Fight, calling_off, casualty, correction, send
from tests.cast import Cast

SEEDS, MOVES = range(3), 60


class Club:
    """Everybody tries everything, in any order, at tables old and new. Refusals are shrugged off."""

    def __init__(self, system, seed):
        self.system, self.luck, fight = system, Random(seed), Fight(system)
        self.war, self.battles, self.opening = fight.war, {fight.battle.code: fight.battle}, fight.tracking
        # The entries that typed a result in, and the tables that are decided and not yet home.
        self.by_hand, self.decided = set(), set()
        # How each closed table stood when it closed.
        self.closed = {}

    def move(self):
        """Its name, if it was accepted."""
        moves = [self.tap, self.declare, self.come_home, self.track] * 3
        moves += [self.undo_at_table, self.undo, self.correct, self.treat, self.reopen] * 2
        move = self.luck.choice([*moves, self.enter_by_hand, self.answer])
        # Choosing from nothing is an IndexError.
        with suppress(Refused, IndexError):
            move()
            return move.__name__
        return None

    def table(self):
        battle = self.luck.choice([*self.battles.values(), *[list(self.battles.values())[-1]] * 3])
        key = self.luck.choice(list(battle.battle.tables))
        return battle, key, self.luck.choice([battle.gm, battle.captain(key)])

    def engagement(self):
        return self.luck.choice(self.war.campaign.unfought())

    def tap(self):
        battle, key, person = self.table()
        troops = [unit.key for unit in battle.battle.units_on(key) if unit.points]
        send(person, casualty(self.system, self.luck.choice(troops)))

    def declare(self):
        battle, key, person = self.table()
        sides = [phase.side for phase in battle.battle.scenario.table[key].phases]
        person.do("declare_result", table=key, winner=self.luck.choice([*sides, None]))

    def undo_at_table(self):
        battle, _, person = self.table()
        person.do("undo", entry=self.luck.choice(battle.journal()[-3:]).number)

    def come_home(self):
        hand_off.bring_home(self.war.gm.seat)

    def reopen(self):
        battle, key, _ = self.table()
        reopening.reopen(self.luck.choice([battle, self.war]).gm.seat, reopening.Reopen(engagement=key))

    def enter_by_hand(self):
        key, winner = self.engagement().key, self.luck.choice(["attackers", "defenders"])
        entry = self.war.gm.do("record_results", results={key: {"winner": winner}})
        self.by_hand.add(entry.number)

    def track(self):
        battle = Cast(hand_off.track(self.war.gm.seat))
        self.battles[battle.code] = battle

    def correct(self):
        troop = self.luck.choice(sorted(self.engagement().troops))
        send(self.war.gm, correction(self.war.campaign, troop))

    def treat(self):
        engagement = self.engagement()
        if self.system == "fall" and self.luck.random() < 0.7:
            vassal, lord = self.luck.sample(leaders_of(engagement), 2)
            self.war.player(vassal).do("offer_tribute", realm=vassal, to=lord)
            self.war.choose(lord, "tribute", "accept")
        else:
            send(self.war.gm, calling_off(self.war.campaign, engagement))

    def answer(self):
        self.war.gm.do("choose", choice=self.luck.choice(self.war.choices()).key)

    def undo(self):
        entry = self.luck.choice([each for each in self.war.journal() if each.number >= self.opening][-3:])
        try:
            self.war.gm.do("undo", entry=entry.number)
        except Refused as refused:
            if "retry" not in refused.details:
                raise
            self.war.gm.do("undo", entry=entry.number, **refused.details["retry"]["with"])

    def was_typed_in(self, key):
        undone = Scene.of(self.war.code).undone
        standing = (each for each in self.war.journal() if each.number not in undone)
        return any(each.number in self.by_hand and key in each.action["results"] for each in standing)

    def check(self):
        """Gives each table's life."""
        campaign, decided, lives = self.war.campaign, set(), []
        for code in self.battles:
            scene = Scene.of(code)
            for key, shown in state_of(scene, Actor("gm"))["tables"].items():
                engagement, card = (
                    campaign.engagements.get(key),
                    table_card(scene, key, "life", may_reopen=True),
                )
                is_its_table = engagement and engagement.battle == code
                assert is_its_table or (code, key) not in self.decided, "a decided battle was thrown away"
                if engagement and engagement.result is not None:
                    self.check_home(scene, engagement, shown, card.html)
                elif is_its_table:
                    assert shown["life"] == ("decided" if shown["winners"] else "at_table")
                    assert ("Not yet home" in card.html) == bool(shown["winners"])
                    fielded = {
                        k: u.name for k, u in scene.battle.units.items() if u.table == key and u.points
                    }
                    assert fielded == {troop: campaign.troops[troop].name for troop in engagement.troops}
                    decided |= {(code, key)} if shown["winners"] else set()
                else:
                    assert "nothing at this table counts" in card.html.lower()
                if shown["life"] in ("at_table", "decided"):
                    self.closed.pop((code, key), None)
                else:
                    stands = shown["winners"], [unit.key for unit in scene.battle.losses_at(key)]
                    assert self.closed.setdefault((code, key), stands) == stands, "a closed table changed"
                lives.append(shown["life"])
        self.decided = decided
        return lives

    def check_home(self, scene, engagement, shown, card):
        result, leaders = engagement.result, leaders_of(engagement)
        winners = {"attackers": leaders[:1], "defenders": leaders[1:], "draw": leaders}[result["winner"]]
        dead = {key for key, fate in result.get("fates", {}).items() if fate.get("status") == "destroyed"}
        assert (shown["life"], shown["recorded"]["winners"]) == ("home", winners)
        assert dead <= shown["recorded"]["losses"].keys()
        assert "Only this record counts" in card
        if engagement.battle == scene.game.code and not self.was_typed_in(engagement.key):
            assert sorted(shown["winners"] or ()) == sorted(winners)
            assert {unit.key for unit in scene.battle.losses_at(engagement.key)} == dead


@pytest.mark.parametrize("system", OPENINGS)
def test_a_table_shows_what_its_campaign_has_recorded_or_says_that_it_is_not_home(db, system):
    seen = Counter()
    for seed in SEEDS:
        club = Club(system, seed)
        for _ in range(MOVES):
            if accepted := club.move():
                seen.update([accepted, *club.check()])
    assert seen.keys() >= {
        "at_table",
        "decided",
        "home",
        "tap",
        "come_home",
        "reopen",
        "undo",
        "undo_at_table",
    }, seen

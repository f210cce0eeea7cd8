"""The cast of a game, and its verbs. Every verb goes through `submit()`, and every read is fresh."""

from dataclasses import dataclass
from uuid import uuid4

import pytest

from scenarios.battle.owed import owed_at, still_to_roll
from scenarios.journal import seats, store
from scenarios.journal.opening import open_game
from scenarios.journal.submit import parse, submit
from scenarios.library import shelf
from scenarios.library.campaigns.common import CampaignSpec
from scenarios.library.format import Scenario
from scenarios.models import Entry, Game, Role, Seat


@dataclass
class Person:
    seat: Seat

    @property
    def key(self):
        return self.seat.key

    def do(self, action, /, **fields):
        """Plays one action, and returns its entry. Give an `id` to repeat a tap."""
        return submit(self.seat, parse({"id": uuid4().hex, "action": action, **fields}, self.seat.game.kind))


class Seated:
    """The people of one game."""

    def __init__(self, game):
        self.code = game.code
        self.gm = self._seated(Role.GM, "")

    def _seated(self, role, subject):
        return Person({(s.role, s.subject): s for s in seats.seats_of(self.game)}[role, subject])

    def captain(self, table):
        return self._seated(Role.CAPTAIN, table)

    def player(self, army):
        return self._seated(Role.PLAYER, army)

    @property
    def game(self):
        return Game.objects.get(code=self.code)

    @property
    def keys(self):
        return seats.keys_of(self.game)

    def journal(self):
        """Its entries, oldest first. Each has a `story`."""
        return list(Entry.objects.filter(game__code=self.code).order_by("number"))


class Cast(Seated):
    """One battle. The conveniences are played by the GM."""

    @property
    def battle(self):
        return store.load(self.game)

    def unit(self, key):
        return self.battle.units[key]

    def structure(self, key):
        return self.battle.structures[key]

    def table(self, key):
        return self.battle.tables[key]

    def add(self, name, side, table, *, damage=0, **stats):
        """Adds a unit, and returns its key."""
        entry = self.gm.do("add_unit", name=name, side=side, table=table, **stats)
        key = next(happening["about"] for happening in entry.happened if happening["sort"] == "added")
        if damage:
            self.gm.do("damage", target=key, amount=damage)
        return key

    def sack(self, *objectives, by):
        for objective in objectives:
            self.gm.do("report", objective=objective, strength={by: 1})

    def spare(self, table):
        """Settles all the dice owed there, with no harm to anything."""
        while queue := owed_at(battle := self.battle, table):
            owed = queue[0]
            if owed.effect is None:
                self.gm.do("resolve_event", table=table, dice=[1, 1])
                continue
            for target in still_to_roll(battle, owed):
                self.gm.do("resolve_event", table=table, target=target.key, amount=0)

    def end_phase(self, table):
        now = self.table(table)
        return self.gm.do("end_phase", table=table, turn=now.turn, side=now.phase)

    def end_turn(self, table):
        while self.table(table).phase:
            self.spare(table)
            self.end_phase(table)

    def play_to(self, table, turn, side=None):
        """Plays on until that turn, or that side's phase of it, has just started.

        Dice owed on the way do no harm; those owed on arrival are left to roll. One past the last turn ends
        the table.
        """
        while (now := self.table(table)).turn < turn:
            self.end_turn(table)
            self.gm.do("start_turn", table=table, turn=now.turn + 1)
        assert now.turn == turn, f"{table} is already on turn {now.turn}"
        while side and (phase := self.table(table).phase) != side:
            assert phase, f"{side} had no phase left in turn {turn} of {table}"
            self.spare(table)
            self.end_phase(table)


def open_battle(scenario="castle-winter", *, sample_armies=False):
    """Opens a battle from a `Scenario`, a library id or a file."""
    found = scenario if isinstance(scenario, Scenario) else shelf.find(str(scenario))
    return Cast(open_game(found, sample_armies=sample_armies))


class Company(Seated):
    """One campaign."""

    @property
    def campaign(self):
        return store.load_any(self.game)

    def choices(self, realm=None, sort=None):
        waiting = self.campaign.choices.values()
        return [each for each in waiting if realm in (None, each.realm) and sort in (None, each.sort)]

    def choose(self, realm, sort, *picks, **more):
        """That realm's player answers its oldest choice of that sort."""
        choice = self.choices(realm, sort)[0]
        return self.player(realm).do("choose", choice=choice.key, picks=list(picks), **more)


def open_campaign(campaign):
    """Opens a campaign from a `CampaignSpec`, a library id or a file."""
    found = campaign if isinstance(campaign, CampaignSpec) else shelf.find_any(str(campaign))
    return Company(open_game(found, sample_armies=True))


@pytest.fixture(name="open_battle")
def open_battle_fixture(db):
    return open_battle


@pytest.fixture
def siege(db):
    """Castle Winter, with no units."""
    return open_battle()


@pytest.fixture
def full_siege(db):
    """Castle Winter, with its sample armies."""
    return open_battle(sample_armies=True)

"""Each of the three campaigns with a battle at a live table, and the moves that its players can make."""

from uuid import uuid4

from scenarios.campaigns.staging import leaders_of
from scenarios.journal import hand_off
from scenarios.screens.engagement_life import life_in_campaign
from scenarios.screens.scene import Scene
from tests.campaigns.wars import to_battles, to_orders
from tests.cast import Cast, open_campaign
from tests.systems.gromril.campaign.cast import open_frontier, spec, unit
from tests.systems.tri_lands.campaign.cast import open_feud


def _fall():
    return to_battles(to_orders(open_campaign("fall-campaign")))


def _tri_lands():
    feud = open_feud()
    feud.to_battle()
    return feud


def _gromril():
    frontier = open_frontier(spec())
    frontier.clear_lairs()
    ours = frontier.army("a", "a-1", unit("core", 10), unit("hero"))
    theirs = frontier.army("b", "a-1", unit("core", 8), unit("rare", 3))
    frontier.gm.do("correct_troop", troop=frontier.campaign.troops_of(ours)[0].key, name="Old Guard")
    frontier.act(ours, "attack", target=theirs)
    return frontier


OPENINGS = {"fall": _fall, "tri-lands": _tri_lands, "gromril-frontier": _gromril}


class Fight:
    """A campaign's first battle, tracked."""

    def __init__(self, system):
        self.system, self.war = system, OPENINGS[system]()
        self.battle = Cast(hand_off.track(self.war.gm.seat))
        self.tracking = self.war.journal()[-1].number
        self.key = self.war.campaign.unfought()[0].key
        self.captain = self.battle.captain(self.key)
        self.sides = leaders_of(self.engagement)
        self.troops = sorted(self.engagement.troops)

    @property
    def engagement(self):
        return self.war.campaign.engagements[self.key]

    @property
    def life(self):
        return life_in_campaign(Scene.of(self.war.game.code), self.engagement)

    def declare(self, side=0):
        return self.captain.do("declare_result", table=self.key, winner=self.sides[side])

    def come_home(self):
        return hand_off.bring_home(self.war.gm.seat)

    def enter_by_hand(self, winner="defenders"):
        return self.war.gm.do("record_results", results={self.key: {"winner": winner}})

    def correct(self):
        return send(self.war.gm, correction(self.war.campaign, self.troops[-1]))

    def call_off(self):
        return send(self.war.gm, calling_off(self.war.campaign, self.engagement))


def send(person, move):
    return person.do(move["action"], **{name: value for name, value in move.items() if name != "action"})


def correction(campaign, troop):
    """A GM's, of the army that this troop is in."""
    if campaign.scenario.system == "fall":
        return {"action": "correct_army", "realm": campaign.troops[troop].realm, "remove": [troop]}
    return {"action": "correct_troop", "troop": troop, "name": f"Renamed {uuid4().hex[:6]}"}


def calling_off(campaign, engagement):
    attacker, defender = leaders_of(engagement)
    return {
        "fall": {"action": "correct_nation", "realm": attacker, "overlord": defender},
        "tri-lands": {"action": "correct_campaign", "winner": attacker},
        "gromril-frontier": {"action": "call_off", "engagement": engagement.key},
    }[campaign.scenario.system]


def casualty(system, unit):
    """A tap that costs that unit dear."""
    if system == "gromril-frontier":
        return {"action": "set_status", "target": unit, "status": "routed"}
    return {"action": "set_fate", "unit": unit, "fate": "destroyed"}

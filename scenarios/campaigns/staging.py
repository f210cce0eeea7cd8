"""Engagements as the tables of a live battle, whatever game they play."""

from hashlib import sha256
from typing import Any, Literal

from scenarios.battle.battle import Battle
from scenarios.battle.secret_lists import SECRET_LISTS
from scenarios.battle.setup import set_up
from scenarios.campaigns.campaign import Campaign
from scenarios.dice import Dice
from scenarios.library.format import Scenario
from scenarios.library.script.rules import MOST_TURNS
from scenarios.models import Engagement, Role, Table
from scenarios.play.action import Actor, Play
from scenarios.refusal import Refused

NEUTRALS = "neutrals"
LONGEST_ID = 64


def lay_out(scenario: dict[str, Any]) -> Play[Battle]:
    """Empty tables, each in its first phase."""
    battle = set_up(Scenario.model_validate(scenario), sample_armies=False)
    for spec in battle.scenario.tables:
        table = battle.tables[spec.id]
        table.turn, table.phase = 1, spec.phases[0].side
    return Play(battle, Actor(Role.GM), Dice(), now=0, entry=0, force=True)


def winner_at(engagement: Engagement, battle: Battle) -> Literal["attackers", "defenders", "draw"]:
    table = battle.find(Table, engagement.key)
    if not table.ended or not table.winners:
        raise Refused(f"{table.name} has no result yet.")
    if len(table.winners) > 1:
        return "draw"
    return "attackers" if table.winners[0] == leaders_of(engagement)[0] else "defenders"


def leaders_of(engagement: Engagement) -> list[str]:
    return [side[0] if side else NEUTRALS for side in engagement.sides]


def side_of(engagement: Engagement, realm: str) -> str:
    return leaders_of(engagement)[0 if realm in engagement.sides[0] else 1]


def id_at(engagement: Engagement, key: str) -> str:
    """An id for a realm's army, or a troop, at one table. A digest keeps long ones apart."""
    whole = f"{engagement.key}-{key}"
    return whole if len(whole) <= LONGEST_ID else f"{whole[:50]}-{sha256(whole.encode()).hexdigest()[:12]}"


def name_of(campaign: Campaign, realm: str) -> str:
    return campaign.realms[realm].name if realm in campaign.realms else "Neutrals"


def scenario_for(campaign: Campaign, engagements: list[Engagement], ruleset: str) -> dict[str, Any]:
    sides: dict[str, dict[str, Any]] = {}
    tables, armies = [], []
    for each in engagements:
        for key in leaders_of(each):
            realm = campaign.realms.get(key)
            arms = {"colour": realm.colour, "emblem": realm.emblem} if realm else {}
            sides[key] = {"id": key, "name": name_of(campaign, key), **arms}
        phases = leaders_of(each)[::-1]
        tables.append({"id": each.key, "name": each.title[:120], "turns": MOST_TURNS, "phases": phases})
        armies += [
            {
                "id": id_at(each, key),
                "name": name_of(campaign, key),
                "side": side_of(each, key),
                "table": each.key,
            }
            for key in each.realms
        ]
    return {
        "format": 1,
        "id": SECRET_LISTS if campaign.SECRET_LISTS else "campaign-battles",
        "title": f"{campaign.scenario.title}: {campaign.when}"[:120],
        "ruleset": ruleset,
        "sides": list(sides.values()),
        "tables": tables,
        "armies": armies,
        "victory": {"table": engagements[0].key, "by": "tables"},
    }

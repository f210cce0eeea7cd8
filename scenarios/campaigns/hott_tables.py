"""Engagements as Hordes of the Things tables, and their results brought home."""

from hashlib import sha256
from typing import Any

from scenarios.battle.battle import Battle
from scenarios.battle.hott.referee import BY, Hott
from scenarios.battle.referees import referee_playing
from scenarios.battle.setup import set_up
from scenarios.battle.units import enlist
from scenarios.campaigns.campaign import Campaign
from scenarios.campaigns.results import Fate, Result
from scenarios.library.effects import UnitSpec
from scenarios.library.format import MOST_TURNS, Scenario
from scenarios.models import Engagement, Role, Table
from scenarios.play.action import Actor, Play
from scenarios.rulesets.dice import Dice
from scenarios.rulesets.hott.profile import STRONGHOLD
from scenarios.rulesets.refusal import Refused

NEUTRALS = "neutrals"
LONGEST_ID = 64


def stage(campaign: Campaign, engagements: list[Engagement]) -> Battle:
    """A side is named after the realm that leads it. The defenders have the first bound."""
    play = lay_out(scenario_for(campaign, engagements))
    for engagement in engagements:
        field_troops(play, campaign, engagement)
        if owner := engagement.terms.get("stronghold"):
            build_stronghold(play, engagement, owner)
    return play.world


def lay_out(scenario: dict[str, Any]) -> Play[Battle]:
    """Empty tables, each in its first bound."""
    battle = set_up(Scenario.model_validate(scenario), sample_armies=False)
    for spec in battle.scenario.tables:
        table = battle.tables[spec.id]
        table.turn, table.phase = 1, spec.phases[0].side
    return Play(battle, Actor(Role.GM), Dice(), now=0, entry=0, force=True)


def bring_home(campaign: Campaign, engagement: Engagement, battle: Battle) -> Result:
    table = battle.find(Table, engagement.key)
    if not table.ended or not table.winners:
        raise Refused(f"{table.name} has no result yet.")
    referee, leaders = referee_playing(Hott, battle, table.key), _leaders(engagement)
    hosts = {_at(engagement, realm): realm for realm in engagement.realms}
    troops = {key: troop for troop in engagement.troops for key in (troop, _at(engagement, troop))}
    fates = {}
    for unit in referee.elements:
        status = "absent" if referee.absent(unit) else referee.fate(unit)
        if status and (troop := troops.get(unit.key)):
            fates[troop] = Fate.model_validate({"status": status, "by": hosts.get(unit.marks.get(BY))})
    awaited = {hosts.get(army) for army in referee.awaited()}
    facts = {
        "stronghold_taken": any(referee.tally(side).stronghold_lost for side in leaders),
        "absent": [realm for realm in engagement.realms if realm in awaited],
    }
    if len(table.winners) > 1:
        return Result(winner="draw", fates=fates, facts=facts)
    return Result(
        winner="attackers" if table.winners[0] == leaders[0] else "defenders", fates=fates, facts=facts
    )


def _leaders(engagement: Engagement) -> list[str]:
    return [side[0] if side else NEUTRALS for side in engagement.sides]


def _side(engagement: Engagement, realm: str) -> str:
    return _leaders(engagement)[0 if realm in engagement.sides[0] else 1]


def _at(engagement: Engagement, key: str) -> str:
    """An id for a realm's army, or a troop, at one table. A digest keeps long ones apart."""
    whole = f"{engagement.key}-{key}"
    return whole if len(whole) <= LONGEST_ID else f"{whole[:50]}-{sha256(whole.encode()).hexdigest()[:12]}"


def _name(campaign: Campaign, realm: str) -> str:
    return campaign.realms[realm].name if realm in campaign.realms else "Neutrals"


def scenario_for(campaign: Campaign, engagements: list[Engagement]) -> dict[str, Any]:
    sides: dict[str, dict[str, Any]] = {}
    tables, armies = [], []
    for each in engagements:
        for key in _leaders(each):
            realm = campaign.realms.get(key)
            arms = {"colour": realm.colour, "emblem": realm.emblem} if realm else {}
            sides[key] = {"id": key, "name": _name(campaign, key), **arms}
        phases = _leaders(each)[::-1]
        tables.append({"id": each.key, "name": each.title[:120], "turns": MOST_TURNS, "phases": phases})
        armies += [
            {"id": _at(each, key), "name": _name(campaign, key), "side": _side(each, key), "table": each.key}
            for key in each.realms
        ]
    return {
        "format": 1,
        "id": "campaign-battles",
        "title": f"{campaign.scenario.title}: {campaign.when}"[:120],
        "ruleset": "hott",
        "sides": list(sides.values()),
        "tables": tables,
        "armies": armies,
        "victory": {"table": engagements[0].key, "by": "tables"},
    }


def field_troops(play: Play[Battle], campaign: Campaign, engagement: Engagement) -> None:
    """A contingent is part of its host's army, whose PIPs it uses and with which it arrives."""
    table, terms = engagement.key, engagement.terms
    for troop in campaign.troops.values():
        if (host := engagement.troops.get(troop.key)) is None:
            continue
        general = bool(troop.marks.get("general")) and host == troop.realm
        stats = {"type": troop.type, "general": general, "late": host in terms.get("late", [])}
        lent = {} if host == troop.realm else {"contingent": _name(campaign, troop.realm)}
        spec = UnitSpec.model_validate({"name": troop.name, "points": troop.cost, **stats, **lent})
        key = _at(engagement, troop.key) if troop.key in play.world.units else troop.key
        enlist(play, spec, table=table, side=_side(engagement, host), army=_at(engagement, host), key=key)


def build_stronghold(play: Play[Battle], engagement: Engagement, owner: str, *, path: bool = False) -> None:
    """A table has one stronghold at most, but may have a path for each side."""
    stats = {"name": "Path", "path": True} if path else {"name": "Stronghold"}
    spec = UnitSpec.model_validate(stats | {"type": STRONGHOLD})
    army, key = _at(engagement, owner), _at(engagement, f"path-{owner}" if path else STRONGHOLD)
    enlist(play, spec, table=engagement.key, side=_side(engagement, owner), army=army, key=key)

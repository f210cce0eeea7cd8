"""Who is ahead for an award, and who wins it."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from scenarios.battle import tracks
from scenarios.battle.action import BattlePlay
from scenarios.battle.battle import Battle
from scenarios.battle.honours import votes
from scenarios.battle.honours.kills import kills_by_army
from scenarios.models import Award
from scenarios.words import number_of


class Winner(TypedDict):
    """As it stood when the award was revealed. `army` is blank where a whole side wins."""

    side: str
    army: str
    name: str
    player: str
    feat: str


def scores(battle: Battle, award: Award) -> Mapping[str, int]:
    """By army, or by side for a side's track: all who are in the running."""
    if award.by == Award.PICK:
        return {key: 1 for key in award.picked if key in battle.armies}
    if award.by == Award.VOTE:
        return votes.count(battle, award.key)
    if not award.track:
        return kills_by_army(battle)
    track = battle.tracks[award.track]
    numbers = {owner: tracks.value(track, owner) for owner in tracks.owners(battle, track)}
    return {owner: number for owner, number in numbers.items() if number > 0 or award.by != Award.LOT}


def leaders(battle: Battle, award: Award) -> list[str]:
    """Ties are shared."""
    best = min if award.lowest else max
    return [key for field in _fields(battle, award) for key in field if field[key] == best(field.values())]


def decide(play: BattlePlay, award: Award) -> list[Winner]:
    battle = play.world
    if award.by == Award.LOT:
        keys = [_drawn(play, award, tickets) for tickets in _fields(battle, award)]
    else:
        keys = leaders(battle, award)
    numbers = scores(battle, award)
    return [winner(battle, award, key, numbers[key]) for key in keys]


def winner(battle: Battle, award: Award, key: str, score: int) -> Winner:
    feat = _feat(battle, award, score)
    if _is_for_sides(battle, award):
        return Winner(side=key, army="", name=battle.sides[key].name, player="", feat=feat)
    army = battle.armies[key]
    return Winner(side=army.side, army=key, name=army.name, player=army.player, feat=feat)


def _is_for_sides(battle: Battle, award: Award) -> bool:
    return bool(award.track) and battle.tracks[award.track].per == "side"


def _fields(battle: Battle, award: Award) -> list[dict[str, int]]:
    """Each contest's scores, in the order that the armies joined."""
    numbers = scores(battle, award)
    if _is_for_sides(battle, award):
        return [dict(numbers)] if numbers else []
    fields: dict[str, dict[str, int]] = {}
    for army in battle.armies.values():
        if army.key in numbers:
            fields.setdefault(army.side if award.each_side else "", {})[army.key] = numbers[army.key]
    return list(fields.values())


def _drawn(play: BattlePlay, award: Award, tickets: dict[str, int]) -> str:
    ticket = play.dice.roll(f"the draw for {award.name}", sum(tickets.values()))
    for key, held in tickets.items():
        if (ticket := ticket - held) <= 0:
            return key
    raise AssertionError("The die has a face for each ticket.")


def _feat(battle: Battle, award: Award, score: int) -> str:
    """Blank for a secret track, whose numbers stay secret."""
    if award.by == Award.PICK or (award.track and battle.tracks[award.track].secret):
        return ""
    if award.by == Award.TRACK:
        return f"{battle.tracks[award.track].name}: {score}"
    noun = {Award.VOTE: "vote", Award.KILLS: "kill", Award.LOT: "ticket"}[award.by]
    return number_of(score, noun)

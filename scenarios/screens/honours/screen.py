"""The GM's page of honours: the awards, the players' names and the kills."""

from typing import Any

from scenarios.battle.honours import votes
from scenarios.battle.honours.awards import LONGEST_CITATION
from scenarios.battle.honours.winners import leaders, scores, winner
from scenarios.models import Award
from scenarios.screens.honours.public import kill_lists, with_side
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience
from scenarios.screens.timetable import entrant

WAYS = {
    Award.VOTE: ("users", "By a vote", "Best opponent"),
    Award.KILLS: ("swords", "Most kills", "Reaper of the field"),
    Award.TRACK: ("flag", "From a track", "Most renowned"),
    Award.PICK: ("crown", "Your own pick", "Finest last stand"),
    Award.LOT: ("dice", "By lot", "The prize draw"),
}


def panels(scene: Scene, view: Audience) -> list[Panel]:
    return [scene.keep(panel) for panel in (_awards, _new_award, _players, _kills)]


def _armies(scene: Scene) -> list[dict[str, Any]]:
    return [entrant(scene, army) for army in scene.battle.armies.values()]


def _awards(scene: Scene) -> Panel:
    cards = [scene.keep(_award, key) for key in scene.battle.all(Award)]
    return Panel("awards", "honours/awards.html", {}, cards)


def _award(scene: Scene, key: str) -> Panel:
    battle = scene.battle
    award, armies = battle.all(Award)[key], scene.keep(_armies)
    voted = votes.voters(battle, key)
    data = {
        "award": {
            name: getattr(award, name) for name in ("key", "name", "citation", "by", "voting", "picked")
        },
        "icon": WAYS[award.by][0],
        "terms": _terms(scene, award),
        "winners": [with_side(scene, each) for each in award.winners],
        # A count that moved as each name came in would say who voted for whom.
        "standing": [] if award.voting or award.winners else _standing(scene, award),
        "showing": bool(award.shown_at),
        "voted": [army for army in armies if army["key"] in voted],
        "silent": [army for army in armies if army["key"] not in voted and award.voting],
        "armies": armies,
        "longest": LONGEST_CITATION,
    }
    return Panel(f"honour-{key}", "honours/award.html", data)


def _terms(scene: Scene, award: Award) -> str:
    track = scene.battle.tracks[award.track].name if award.track else ""
    terms = {
        Award.TRACK: f"{'Lowest' if award.lowest else 'Highest'} {track}",
        Award.LOT: f"By lot, with tickets for {track or 'kills'}",
    }.get(award.by, WAYS[award.by][1])
    return terms + ", for an opponent" * award.opponents_only + ", one for each side" * award.each_side


def _standing(scene: Scene, award: Award) -> list[dict[str, Any]]:
    battle = scene.battle
    numbers = scores(battle, award)
    ahead = [] if award.by == Award.LOT else leaders(battle, award)
    # Level scores go by key, since the order in which they came is that of the voters.
    ranked = sorted(numbers, key=lambda key: (numbers[key] * (1 if award.lowest else -1), key))
    return [
        with_side(scene, winner(battle, award, key, numbers[key]))
        | {"score": None if award.by == Award.PICK else numbers[key], "leads": key in ahead}
        for key in ranked
    ]


def _new_award(scene: Scene) -> Panel:
    tracks = [
        {"key": track.key, "name": track.name, "per": track.per}
        for track in scene.battle.tracks.values()
        if track.per in ("army", "side")
    ]
    ways = [(by, *words) for by, words in WAYS.items() if tracks or by != Award.TRACK]
    data = {"ways": ways, "tracks": tracks, "armies": scene.keep(_armies), "longest": LONGEST_CITATION}
    return Panel("new_award", "honours/new_award.html", data)


def _players(scene: Scene) -> Panel:
    return Panel("players", "honours/players.html", {"armies": scene.keep(_armies)})


def _kills(scene: Scene) -> Panel:
    return Panel("kills", "honours/kill_count.html", {"kills": kill_lists(scene)})

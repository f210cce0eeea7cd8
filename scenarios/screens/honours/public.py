"""What anybody may know of the honours: the awards that have been revealed, and the kills."""

from collections.abc import Mapping
from typing import Any

from scenarios.battle.battle import Battle
from scenarios.battle.honours.awards import revealed
from scenarios.models import Army, Award, Kill
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.timetable import entrant
from scenarios.words import counted


def has_honours(battle: Battle) -> bool:
    return bool(battle.peek(Award)) or any(army.player for army in battle.peek(Army).values())


def with_side(scene: Scene, winner: Mapping[str, Any]) -> dict[str, Any]:
    return {**winner, "side": scene.side(winner["side"])}


def roll_of_honour(scene: Scene) -> list[dict[str, Any]]:
    return [
        {
            "key": award.key,
            "name": award.name,
            "citation": award.citation,
            "winners": [with_side(scene, each) for each in award.winners],
            "shown_at": f"{award.shown_at:.3f}" if award.shown_at else "",
        }
        for award in revealed(scene.battle)
    ]


def kill_lists(scene: Scene) -> list[dict[str, Any]]:
    """For each army that has any, the most first."""
    lists = [
        entrant(scene, army) | {"count": len(kills), "victims": counted(kill.name for kill in kills)}
        for army in scene.battle.armies.values()
        if (kills := scene.battle.where(Kill, "army", army.key))
    ]
    return sorted(lists, key=lambda each: -each["count"])


def ceremony(scene: Scene) -> Panel:
    """The scoreboard's. It comes hidden: ceremony.js shows only what is new to that screen."""
    roll = roll_of_honour(scene)
    award = next((each for each in roll if each["shown_at"]), None)
    data = {
        "award": award,
        "earlier": [each for each in roll if each is not award][-4:] if award else [],
        "lasts": bool(award) and scene.battle.over,
    }
    return Panel("ceremony", "honours/ceremony.html", data)


def for_report(scene: Scene) -> dict[str, Any]:
    armies = scene.battle.armies.values()
    return {
        "awards": roll_of_honour(scene),
        "kills": kill_lists(scene),
        "players": [entrant(scene, army) for army in armies if army.player],
    }

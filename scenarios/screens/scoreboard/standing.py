"""Who is winning, as bars. Until anyone scores, what still stands; or failing that, who is in the field."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from scenarios.battle import victory
from scenarios.battle.battle import Battle
from scenarios.models import Track
from scenarios.screens.matches import tables_on_show
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.scoreboard.gauges import Scale
from scenarios.screens.scoreboard.names import name_length

FEW_BARS, MANY_BARS = 4, 6
ALWAYS_LISTED = 3
MUSTER = "The armies muster"


@dataclass(frozen=True)
class Bar:
    name: str
    icon: str
    value: victory.Score
    percent: int
    colour: str = ""
    out_of: int = 0
    # Where it starts, since a negative score runs backwards from zero.
    start: int = 0


def standing(scene: Scene) -> Panel:
    battle = scene.battle
    scores = victory.standing(battle)
    if victory.is_secret(battle):
        data = _unscored(battle) | ({"verdict": "The count is secret"} if _has_begun(battle) else {})
    elif track := _shared_track(battle):
        data = _shared(battle, track, max(scores.values()))
    elif any(scores.values()) or battle.over:
        data = _scored(scene, scores)
    else:
        data = _unscored(battle)
    count = len(data["bars"])
    data["density"] = "few" if count <= FEW_BARS else "many" if count <= MANY_BARS else "crowd"
    data["names"] = name_length(battle)
    return Panel("standing", "scoreboard/standing.html", data)


def _has_begun(battle: Battle) -> bool:
    return battle.over or any(table.turn for table in battle.tables.values())


def _shared_track(battle: Battle) -> Track | None:
    """The deciding track, if no side has a number of its own there."""
    rule = battle.scenario.victory
    track = battle.tracks[rule.track or ""] if rule.by == "track" else None
    return track if track and track.per in ("battle", "table") else None


def _shared(battle: Battle, track: Track, score: victory.Score) -> dict[str, Any]:
    out_of = max(0, track.max or 0) * (len(battle.tables) if track.per == "table" else 1)
    percent = int(Scale(0, out_of or 1).percent(score))
    verdict = "The final count" if battle.over else "One score for all" if _has_begun(battle) else MUSTER
    bar = Bar("All sides", "users", score, percent, out_of=out_of)
    return {"verdict": verdict, "measure": track.name, "bars": [bar]}


def _scored(scene: Scene, scores: Mapping[str, Any]) -> dict[str, Any]:
    battle = scene.battle
    leaders = victory.leaders(battle)
    leader = scene.side(leaders[0]) if len(leaders) == 1 and not battle.over else None
    race = "ahead" if leader else "Neck and neck"
    if len(battle.sides) == 1:
        leader, race = None, "All on one side" if _has_begun(battle) else MUSTER
    elif battle.scenario.victory.by in ("track", "last_standing") and not _has_begun(battle):
        leader, race = None, MUSTER
    return {
        "verdict": "The final count" if battle.over else race,
        "leader": leader,
        "measure": victory.measure(battle),
        "bars": _by_side(battle, scores),
    }


def _unscored(battle: Battle) -> dict[str, Any]:
    shown = tables_on_show(battle)
    wall = [piece.in_play for piece in battle.structures.values() if piece.table in shown]
    buildings = [
        not objective.sacked_by
        for objective in battle.objectives.values()
        if objective.table in shown and battle.scenario.objective[objective.key].capture == "sack"
    ]
    bars = [
        Bar(name, icon, sum(each), 100 * sum(each) // len(each), out_of=len(each))
        for name, icon, each in (("Walls", "tower", wall), ("Buildings", "home", buildings))
        if each
    ]
    if not _has_begun(battle):
        verdict = MUSTER
    elif wall:
        verdict = "The walls hold" if all(wall) else "The walls are breached"
    else:
        verdict = "All to play for"
    if bars:
        return {"verdict": verdict, "measure": "Still standing", "bars": bars}
    if any(table.tally for table in battle.scenario.tables):
        # A count of units would leave those tables out.
        level = [] if victory.is_secret(battle) else _by_side(battle, victory.standing(battle))
        return {"verdict": verdict, "measure": victory.measure(battle) if level else "", "bars": level}
    left = sum((battle.keep(_in_the_field, table) for table in shown), Counter[str]())
    counts = {side: left[side] for side in battle.sides}
    return {"verdict": verdict, "measure": "Units in the field", "bars": _by_side(battle, counts)}


def _in_the_field(battle: Battle, table: str) -> Counter[str]:
    return Counter(unit.side for unit in (*battle.units_on(table), *battle.bound_for(table)))


def _by_side(battle: Battle, scores: Mapping[str, victory.Score]) -> list[Bar]:
    """Highest first. Among many sides, those with nothing are left out, but a race needs two runners."""
    ranked = sorted(battle.sides.values(), key=lambda side: -scores[side.key])
    scale = Scale(min(0, *scores.values()), max(0, *scores.values()))
    bars = []
    for place, side in enumerate(ranked):
        if scores[side.key] or place < 2 or len(ranked) <= ALWAYS_LISTED or scale.low:
            start, length = map(int, scale.span(scores[side.key]))
            bars.append(Bar(side.name, side.emblem, scores[side.key], length, side.colour, start=start))
    return bars

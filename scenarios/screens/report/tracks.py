"""The public tracks over the battle, and what each table did to them and to the score."""

from typing import Any

from scenarios.battle import tracks
from scenarios.battle.battle import Battle
from scenarios.models import Track
from scenarios.screens.map.figures import Colours, colours
from scenarios.screens.matches import played_tables
from scenarios.screens.moments import WHOLE_HALL
from scenarios.screens.report.calendar import Calendar
from scenarios.screens.report.charts import plot
from scenarios.screens.report.chronicle import Chronicle
from scenarios.screens.scene import Scene
from scenarios.screens.scoreboard.gauges import public_tracks, side_of_owner
from scenarios.screens.scoreboard.thresholds import thresholds

# One for each line, so more owners than this are charted as their sum.
LINE_COLOURS = ("ember", "teal", "violet", "moss", "rose", "silver")


def track_charts(scene: Scene, chronicle: Chronicle) -> list[dict[str, Any]]:
    battle, last = scene.battle, chronicle.calendar.last
    shown = [track for track in public_tracks(battle) if _owners(battle, track)]
    return [_chart(scene, track, _past(chronicle, track, last)) for track in shown] if last else []


def _owners(battle: Battle, track: Track) -> list[str]:
    return played_tables(battle) if track.per == "table" else tracks.owners(battle, track)


def _past(chronicle: Chronicle, track: Track, last: int) -> list[Track]:
    """At the start, and as each turn ended. Until it was made, or made public, it is as first seen."""
    past: list[Track] = []
    for turn in range(last, -1, -1):
        row = chronicle.hall_turn_ends.get(turn, {}).get(("track", track.key))
        past.append(Track(**row) if row and not row["secret"] else past[-1] if past else track)
    return past[::-1]


def _chart(scene: Scene, track: Track, past: list[Track]) -> dict[str, Any]:
    battle = scene.battle
    owners = _owners(battle, track)
    series = {owner: [tracks.value(then, owner) for then in past] for owner in owners}
    is_sum = len(owners) > len(LINE_COLOURS) and track.per != "side"
    if is_sum:
        series = {"": [sum(values) for values in zip(*series.values(), strict=True)]}
        looks = {"": Colours("In all", LINE_COLOURS[0], "flag")}
    else:
        looks = {owner: _look(battle, track, owner, n) for n, owner in enumerate(owners)}
    marks = [(mark.at, mark.title) for mark in thresholds(battle, track) if bool(mark.owners) != is_sum]
    drawn = plot(scene, series, len(past) - 1, looks=looks, marks=marks, calendar=Calendar(battle))
    turn = "each turn" if len(battle.tables) == 1 else "each turn of the furthest table"
    return {"title": track.name, "measure": f"As {turn} ended"} | drawn


def _look(battle: Battle, track: Track, owner: str, n: int) -> Colours:
    side = side_of_owner(battle, track, owner)
    if side and track.per == "side":
        return side
    name = tracks.owner_name(battle, track, owner) or track.name
    return Colours(name, side.colour if side else LINE_COLOURS[n], f"die-{n + 1}" if owner else "flag")


def table_parts(scene: Scene, chronicle: Chronicle) -> list[dict[str, Any]]:
    """Each table that scored or moved a track, and then what was done at none."""
    battle, ledger = scene.battle, chronicle.ledger
    numbers = [(track, owner) for track in public_tracks(battle) for owner in _owners(battle, track)]
    parts = []
    for key in (*played_tables(battle), ""):
        scored = battle.tables[key].scored if key else {}
        points = [(colours(side), scored[side.key]) for side in battle.sides.values() if scored.get(side.key)]
        raised, lowered = ledger.raised[key], ledger.lowered[key]
        moved = [
            {"name": tracks.label(battle, track, owner), "raised": raised[name], "lowered": lowered[name]}
            for track, owner in numbers
            if (name := (track.key, owner)) in raised or name in lowered
        ]
        if points or moved:
            parts.append(
                {"name": battle.tables[key].name if key else WHOLE_HALL, "points": points, "tracks": moved}
            )
    return parts

"""All that the report's page shows, as plain data."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from scenarios.battle import victory
from scenarios.battle.battle import Battle
from scenarios.battle.secret_lists import closed_to
from scenarios.play.action import Actor
from scenarios.screens.engagement_life import caveats
from scenarios.screens.honours.public import for_report
from scenarios.screens.map.artwork import Artwork
from scenarios.screens.map.drawing import battle_map
from scenarios.screens.map.pins import by_reference, pictures_of
from scenarios.screens.matches import has_rounds, match, played_tables, summary
from scenarios.screens.report import chronicle, story
from scenarios.screens.report.charts import charts
from scenarios.screens.report.fates import Fate, fates, word_for_lost
from scenarios.screens.report.replay import frames
from scenarios.screens.report.tracks import table_parts, track_charts
from scenarios.screens.scene import Scene
from scenarios.screens.scoreboard.results import results
from scenarios.screens.scoreboard.standing import standing
from scenarios.screens.tally import tallies


def report(scene: Scene, readers: Collection[Actor] = ()) -> dict[str, Any]:
    battle, past = scene.battle, chronicle.read(scene)
    closed = closed_to(battle, readers)
    units = fates(scene, past, closed)
    told = story.moments(scene, past, units)
    winners = victory.winners(battle) or []
    return {
        "styled_by": battle.scenario,
        "title": scene.game.title,
        "summary": battle.scenario.summary,
        "credit": battle.scenario.credit,
        "winners": [scene.side(side) for side in winners],
        "verdict": victory.result(battle),
        "over": battle.over,
        "caveats": caveats(scene),
        "tallies": [] if has_rounds(battle) else tallies(battle),
        "rounds": _rounds(battle) if has_rounds(battle) else [],
        "standing": {} if results(scene) else standing(scene).data,
        "figures": _figures(scene, units.values(), with_units=not closed),
        "artwork": Artwork.of(battle.scenario),
        "map": by_reference(battle_map(battle).html),
        "table_pictures": pictures_of(battle),
        "frames": frames(scene, past, story.moments(scene, past, units, singly=True)),
        "chapters": story.chapters(scene, told),
        "charts": [*track_charts(scene, past), *charts(scene, units.values(), past.tallied)],
        "table_parts": table_parts(scene, past),
        "honours": for_report(scene),
        "lost_word": word_for_lost(scene),
        "rolls": _rolls(scene, units.values()),
    }


def _rounds(battle: Battle) -> list[dict[str, Any]]:
    """Those that have been opened."""
    return [
        summary(battle, number) | {"matches": [match(battle, key) for key in tables]}
        for number in battle.scenario.round_numbers
        if (tables := list(filter(battle.is_played, battle.in_round(number))))
    ]


def _figures(scene: Scene, units: Collection[Fate], *, with_units: bool) -> list[tuple[int, str, str]]:
    """Each with its noun for one, and for many."""
    battle = scene.battle
    tallied = sum(sum(table.lost.values()) for table in battle.tables.values())
    figures = [
        (len(played_tables(battle)), "table", "tables"),
        (len(battle.units) * with_units, *(("named unit", "named units") if tallied else ("unit", "units"))),
        (
            (tallied + sum(fate.lost for fate in units)) * with_units,
            word_for_lost(scene),
            word_for_lost(scene),
        ),
        (sum(not piece.in_play for piece in battle.structures.values()), "breach", "breaches"),
        (sum(bool(each.sacked_by) for each in battle.objectives.values()), "sacked", "sacked"),
    ]
    return [figure for figure in figures if figure[0]]


def _rolls(scene: Scene, units: Collection[Fate]) -> list[dict[str, Any]]:
    """Each side's units, by army."""
    rolls = []
    for side in scene.battle.sides:
        own, armies = [fate for fate in units if fate.side == side], defaultdict(list)
        for fate in own:
            armies[fate.army].append(fate)
        if own:
            lost = sum(fate.lost for fate in own)
            rolls.append(
                {"side": scene.side(side), "count": len(own), "lost": lost, "armies": [*armies.items()]}
            )
    return rolls

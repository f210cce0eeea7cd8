"""What players may know of a scenario beforehand.

Each part is picked by name, so that nothing added to the format reaches players by itself. House rulings
and the tables' openings are left out with the events, since free text may give one away in any words.
So is all that the scenario's warnings say can never happen.
"""

from collections.abc import Mapping
from typing import Any

from scenarios.battle.battle import Battle
from scenarios.battle.mustered import as_mustered
from scenarios.battle.referees import referee_of
from scenarios.library.format import LinkSpec, Scenario, TableSpec
from scenarios.library.pruning import without
from scenarios.library.script import conditions
from scenarios.library.script.rules import EventSpec, TrackSpec
from scenarios.library.setting import Setting
from scenarios.library.warnings import nevers
from scenarios.screens.matches import hours

_CAPTURE = {
    "sack": "Sacked for good once another side outnumbers its holder there.",
    "hold": "Goes to a side that outnumbers each other side there, and may be retaken.",
    "count": "The strength of the units in it is counted.",
}
_VICTORY = {
    "strength": "has the most strength in {objective}",
    "objectives": "holds the most objectives, over all tables,",
    "points": "has scored the most points",
    "destroyed": "has defeated the most points' worth of enemy units",
    "tables": "has won the most tables",
    "track": "is highest on {track}",
    "last_standing": "has the most units left",
}
_ORDER = {
    "fixed": "",
    "chosen": "Each turn, the captain says who goes first.",
    "newcomers": "The sides play in this order, but one that arrives goes next.",
    "alternating": "The sides take it in turns to go first, starting in this order.",
    "together": "All sides play together, in one phase.",
}
_BY_HAND = {"player": "Players", "captain": "Captains"}


def battle_briefing(battle: Battle) -> dict[str, Any]:
    return briefing(as_mustered(battle), {key: referee_of(battle, key).last_turn for key in battle.tables})


def briefing(scenario: Scenario, lengths: Mapping[str, int | None] | None = None) -> dict[str, Any]:
    """`lengths` gives each table's turns in a battle, and None where play goes on until there is a result."""
    found = nevers(scenario)
    scenario = without(scenario, {each.void for each in found if each.void})
    setting = Setting(scenario, public=True)
    turns = {table.id: table.turns for table in scenario.tables} | dict(lengths or {})
    sides = {side.id: side.model_dump(include={"name", "colour", "emblem"}) for side in scenario.sides}
    is_scored = not any(each.path[0] == "victory" for each in found)
    return {
        "styled_by": scenario,
        "title": scenario.title,
        "summary": scenario.summary,
        "credit": scenario.credit,
        "points_limit": scenario.points_limit,
        "victory": f"The battle ends {_ending(scenario, turns)}. {_winning(scenario, is_scored)}",
        "sides": [
            side
            | {
                "armies": [
                    (a.name, scenario.table[a.table].name if a.table else "in reserve")
                    for a in scenario.armies
                    if a.side == key
                ]
            }
            for key, side in sides.items()
        ],
        "timetable": _timetable(scenario),
        "hall": _hall(scenario),
        "tracks": [_track(track, setting) for track in scenario.tracks if not track.secret],
        "powers": [
            {"name": power.name, "text": power.text, "rule": power.describe(setting)}
            for power in scenario.powers
            if not power.secret
        ],
        "foretold": _foretold(scenario.events, setting),
        "tables": [
            _table(scenario, table, sides) | {"turns": turns[table.id]}
            for table in sorted(scenario.tables, key=lambda table: table.round)
        ],
    }


def _ending(scenario: Scenario, turns: Mapping[str, int | None]) -> str:
    victory, deciding = scenario.victory, scenario.table.get(scenario.victory.deciding)
    if not deciding:
        ends = (
            "when every table has its result" if victory.by == "tables" else "when every table has finished"
        )
    elif turns[deciding.id]:
        ends = f"after turn {turns[deciding.id]} at {deciding.name}"
    else:
        ends = f"when {deciding.name} has its result"
    is_sudden = victory.by == "last_standing" and len(scenario.sides) > 1
    return ends + ", or as soon as only one side has units left" * is_sudden


def _winning(scenario: Scenario, is_scored: bool) -> str:
    victory = scenario.victory
    objective, track = (
        scenario.objective.get(victory.objective or ""),
        scenario.track.get(victory.track or ""),
    )
    count = track and ("a secret count" if track.secret else track.name)
    if track and (track.per in ("battle", "table") or len(scenario.sides) == 1):
        return f"Everybody shares one score, which is {count}."
    if not is_scored and victory.by != "points":
        return "Ask the GM how the winner is decided."
    wins = _VICTORY[victory.by].format(objective=objective and objective.name, track=count)
    notes = {
        " Its armies' numbers are added up.": track and track.per == "army" and not track.secret,
        " Each table's points are divided by the turns that it played.": victory.per_turn,
        " Captains award the points by hand.": not is_scored,
    }
    return f"The side that then {wins} wins." + "".join(note for note, holds in notes.items() if holds)


def _timetable(scenario: Scenario) -> list[dict[str, Any]]:
    """Without the words that open each round, which are read out when it comes."""
    if len(scenario.round_numbers) == 1 and not scenario.rounds:
        return []
    return [
        {
            "name": scenario.round_name(number),
            "hours": hours(scenario.round_spec(number)),
            "tables": [(table.name, bool(table.if_)) for table in scenario.tables if table.round == number],
            "is_worn": number > 1 and not scenario.round_spec(number).fresh,
        }
        for number in scenario.round_numbers
    ]


def _condition(scenario: Scenario, table: TableSpec) -> str:
    setting = Setting(scenario, public=True)
    if setting.holds_a_secret(table.if_):
        return "the story goes that way"
    return conditions.describe(table.if_, setting) if table.if_ else ""


def _hall(scenario: Scenario) -> list[str]:
    notes = []
    if len(scenario.round_numbers) > 1:
        notes.append("Before each round, your commander or the GM gives your army its table.")
    elif any(not army.table for army in scenario.armies):
        notes.append("An army in reserve starts on no table, and waits until the GM or a rule sends it in.")
    if scenario.lead is not None and len(scenario.tables) > 1:
        ahead = (
            f"No table may get more than {scenario.lead} turn{'s' * (scenario.lead > 1)} ahead of another."
        )
        notes.append(ahead if scenario.lead else "The tables keep in step, turn for turn.")
    return notes


def _track(track: TrackSpec, setting: Setting) -> dict[str, str]:
    seats = _BY_HAND.get(track.changed_by, "Only the GM")
    rule = "It" + track.describe(setting).removeprefix(track.name)
    return {"name": track.name, "text": "", "rule": f"{rule} {seats} may change it by hand."}


def _foretold(events: list[EventSpec], setting: Setting) -> list[dict[str, str]]:
    return [
        {"name": event.title, "text": event.text, "rule": event.describe(setting)}
        for event in events
        if event.foretold and not event.is_secret(setting)
    ]


def _table(scenario: Scenario, table: TableSpec, sides: Mapping[str, Any]) -> dict[str, Any]:
    kinds = {objective.capture for objective in table.objectives}
    return {
        "name": table.name,
        "size": table.size,
        "round": table.round if len(scenario.round_numbers) > 1 else None,
        "condition": _condition(scenario, table),
        "follows": scenario.table[table.follows].name if table.follows else "",
        "order": _ORDER[table.order],
        "is_ordered": table.order in ("fixed", "alternating", "newcomers"),
        "tally": table.tally,
        "foretold": _foretold(table.events, Setting(scenario, table.id, public=True)),
        "phases": [phase.model_dump() | {"side": sides[phase.side]} for phase in table.phases],
        "places": [place.name + " (inside the walls)" * place.inside for place in table.places],
        "wall": [piece.name for piece in table.wall],
        "objectives": [
            {
                "capture": words,
                "each": [
                    {
                        "name": each.name,
                        "icon": each.icon,
                        "points": each.points,
                        "holder": sides.get(each.holder or ""),
                        "bonus": each.bonus and each.bonus.model_dump(include={"name", "text"}),
                    }
                    for each in table.objectives
                    if each.capture == capture
                ],
            }
            for capture, words in _CAPTURE.items()
            if capture in kinds
        ],
        "links": [
            _link(scenario, link, sides)
            for link in scenario.links
            if link.origin == table.id and not link.secret
        ],
    }


def _link(scenario: Scenario, link: LinkSpec, sides: Mapping[str, Any]) -> dict[str, Any]:
    there = scenario.table[link.destination]
    names = {place.id: place.name for place in there.all_places.values()} | {p.id: p.name for p in there.wall}
    return {
        "destination": there.name,
        "sides": [sides[side]["name"] for side in link.sides],
        "places": [names[place] for place in link.arrive_at],
        "earliest_turn": link.earliest_turn,
        "closed": link.closed,
        "delay": link.delay,
    }

"""What a tally comes to, as plain data for the page and the command alike."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby

from scenarios.battle.rehearsal.hall import HallRehearsal
from scenarios.battle.rehearsal.hall_findings import hall_findings, units_at
from scenarios.battle.rehearsal.runs import Rehearsal, Tally, about_link, about_piece, about_unit
from scenarios.battle.rehearsal.spread import Found, spread
from scenarios.battle.rehearsal.stand_ins import scripted
from scenarios.library.effects import Damage, OfferUnit, Remove
from scenarios.library.format import LinkSpec, TableSpec


def findings(rehearsal: Rehearsal, tally: Tally, *, runs: int, seed: int) -> Found:
    scenario = rehearsal.scenario
    found: Found = {
        "title": scenario.title,
        "runs": runs,
        "seed": seed,
        "tables": [_table(rehearsal, table, tally) for table in scenario.tables],
        "links": [
            _link(rehearsal, link, tally[about_link(number)])
            for number, link in enumerate(scenario.links)
            if about_link(number) in tally
        ],
        "not_rehearsed": [
            {"table": table.name, "title": event.title}
            for table in scenario.tables
            for event in table.events
            if event.when
        ],
    }
    if isinstance(rehearsal, HallRehearsal):
        found |= hall_findings(rehearsal, tally, runs)
        for table, spec in zip(found["tables"], scenario.tables, strict=True):
            table["units"] = list(units_at(rehearsal, spec, tally))
    return found


def _table(rehearsal: Rehearsal, table: TableSpec, tally: Tally) -> Found:
    blows = defaultdict(list)
    for event in scripted(table):
        if any(isinstance(e, Damage | Remove) and e.targets.of == "units" for e in event.effects):
            blows[event.turn].append(event.title)

    def by_turn(number: int) -> list[Found]:
        turns = range(1, table.turns + 1 + (table.turns + 1 in blows))
        return [
            {"turn": turn, "after_the_end": turn > table.turns, "events": blows.get(turn, [])}
            | spread(tally[about_unit(table.id, number, turn)])
            for turn in turns
        ]

    return {
        "id": table.id,
        "name": table.name,
        "units": [
            {"who": each.label, "turns": by_turn(number)}
            for number, each in enumerate(rehearsal.stand_ins[table.id])
        ],
        "wall": [{"id": p.id, "name": p.name} | spread(tally[about_piece(p.id)]) for p in table.wall],
        "offers": [
            {
                "turn": event.turn,
                "side": rehearsal.battle.sides[effect.side].name,
                "unit": effect.unit.name,
                "count": effect.unit.count,
                "place": rehearsal.battle.place_name(
                    table.id, effect.unit.place or table.default_place(effect.side)
                ),
            }
            for event in sorted(scripted(table), key=lambda event: event.turn or 0)
            for effect in event.effects
            if isinstance(effect, OfferUnit)
        ],
    }


def _link(rehearsal: Rehearsal, link: LinkSpec, answers: Mapping[str, int]) -> Found:
    battle, alike = rehearsal.battle, defaultdict(list)
    for side in rehearsal.travellers(link):
        alike[tuple(rehearsal.timetable(link, side))].append(battle.sides[side].name)
    destination = battle.tables[link.destination].name
    return {
        "origin": battle.tables[link.origin].name,
        "destination": destination,
        "places": [
            {
                "name": battle.place_name(link.destination, place) or destination,
                "share": round(answers.get(place, 0) / sum(answers.values()), 4),
            }
            for place in dict.fromkeys([*link.arrive_at, *answers])
        ],
        "timetables": [{"sides": sides, "journeys": _journeys(due)} for due, sides in alike.items()],
    }


def _journeys(timetable: tuple[int | None, ...]) -> list[Found]:
    """`due` is None where the other table ends first."""
    journeys = []
    for due, group in groupby(enumerate(timetable, 1), key=lambda pair: pair[1]):
        turns = [turn for turn, _ in group]
        journeys.append({"leaves_from": turns[0], "leaves_to": turns[-1], "due": due})
    return journeys

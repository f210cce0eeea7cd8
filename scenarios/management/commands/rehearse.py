import json
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from scenarios.battle.rehearsal.day import TURN_MINUTES, assuming
from scenarios.battle.rehearsal.findings import findings
from scenarios.battle.rehearsal.hall import HALL_RUNS, rehearsal_of, usual_runs
from scenarios.battle.rehearsal.runs import RUNS, SEED, Tally, runs_and_seed
from scenarios.battle.rehearsal.spread import Found, percent
from scenarios.hosting.environment import CannotStart
from scenarios.library.reader import Faulty
from scenarios.library.shelf import find
from scenarios.management.command import PlainCommand
from scenarios.refusal import Refused
from scenarios.words import listed


class Command(PlainCommand):
    help = "Play a scenario's events many times, and report the odds."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("scenario", help="a scenario file, or a library id such as castle-winter")
        parser.add_argument(
            "--runs", metavar="N", help=f"how many times (default {RUNS}; in format 2, up to {HALL_RUNS})"
        )
        parser.add_argument("--seed", default=SEED, metavar="S", help=f"picks the dice (default {SEED})")
        parser.add_argument("--powers", action="store_true", help="each side uses every power that it can")
        parser.add_argument(
            "--turn-minutes",
            default=TURN_MINUTES,
            metavar="M",
            help=f"how long a turn takes, for timed events (default {TURN_MINUTES})",
        )
        parser.add_argument("--json", action="store_true", help="print the findings as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        tally: Tally = {}
        try:
            scenario = find(options["scenario"])
            asked = usual_runs(scenario) if options["runs"] is None else options["runs"]
            runs, seed = runs_and_seed(str(asked), str(options["seed"]))
            assumed = assuming(options["powers"], str(options["turn_minutes"]))
            rehearsal = rehearsal_of(scenario, assumed)
            rehearsal.play(seed, range(runs), tally)
        except (Faulty, Refused) as fault:
            raise CannotStart(str(fault)) from fault
        found = findings(rehearsal, tally, runs=runs, seed=seed)
        self.say(json.dumps(found) if options["json"] else "\n".join(_lines(found)))


def _lines(found: Found) -> Iterator[str]:
    yield f"{found['title']}: {found['runs']:,} run{'s' * (found['runs'] > 1)}, seed {found['seed']}."
    yield "The script alone: nobody fights, heals or tests nerve. Eight runs in ten fall in the usual range."
    if "assumes" in found:
        yield from _hall(found)
    for table in found["tables"]:
        yield f"\n{table['name']}"
        yield from _table(table)
    for link in found["links"]:
        yield f"\nFrom {link['origin']} to {link['destination']}"
        yield from (f"  {place['share']:>4.0%}  {place['name']}" for place in link["places"])
        for timetable in link["timetables"]:
            yield f"  {listed(timetable['sides'])}, if the tables keep in step:"
            yield from map(_journey, timetable["journeys"])
    if found["not_rehearsed"]:
        yield "\nThese never came:" if "assumes" in found else "\nNot rehearsed, since players set them off:"
        for event in found["not_rehearsed"]:
            yield f"  {event['title']} ({event['table']})" + (
                f". {event['when']}." if "when" in event else ""
            )


def _hall(found: Found) -> Iterator[str]:
    yield from (f"  {each}" for each in found["assumes"])
    yield "\nHow it ends"
    yield from (
        f"  {percent(each['share']):>4}  Turn {each['turn']}: {each['result']}" for each in found["endings"]
    )
    if found["branches"]:
        yield "\nHow often each branch is played"
    for each in found["branches"]:
        yield f"  {percent(each['share']):>4}  {each['name']}: round {each['round']}, if {each['if']}"
    for track in found["tracks"]:
        label = track["name"] + (f" ({track['who']})" if track["who"] else "")
        if track["stays_at"] is not None:
            yield f"\n{label} stays at {track['stays_at']}."
            continue
        yield f"\n{label}, as each turn ends"
        yield f"    {'':<7}    mean    usual  least   most"
        for row in track["turns"]:
            name, usual = f"Turn {row['turn']}" if row["turn"] else "Start", f"{row['low']} to {row['high']}"
            yield f"    {name:<7} {row['mean']:>7.2f} {usual:>8} {row['least']:>6} {row['most']:>6}"
    for heading, rows in (("When events come", found["events"]), ("When powers are used", found["powers"])):
        if rows:
            yield f"\n{heading}: the share of runs, by turn"
            yield from _comings(rows)


def _comings(rows: list[Found]) -> Iterator[str]:
    names = [row["title"] + (f" ({row['table']})" if "table" in row else "") for row in rows]
    width = max(map(len, names))
    yield f"  {'':<{width}}" + "".join(f"{each['turn']:>6}" for each in rows[0]["turns"]) + "  ever  times"
    for name, row in zip(names, rows, strict=True):
        shares = "".join(f"{percent(each['share']):>6}" for each in (*row["turns"], row))
        yield f"  {name:<{width}}{shares} {row['times']:>6.2f}"


def _table(table: Found) -> Iterator[str]:
    for unit in table["units"]:
        yield f"  {unit['who']}: damage by the turn it leaves"
        names = ["The end" if turn["after_the_end"] else f"Turn {turn['turn']}" for turn in unit["turns"]]
        yield from _rows(names, unit["turns"])
    if table["wall"]:
        yield "  The wall: damage by the end"
        yield from _rows([piece["name"] for piece in table["wall"]], table["wall"])
    if not table["units"]:
        yield "  No event harms a unit here."
    for offer in table["offers"]:
        where = f" at {offer['place']}" if offer["place"] else ""
        yield f"  Turn {offer['turn']}: {offer['side']} may deploy {offer['count']} {offer['unit']}{where}."


def _rows(names: list[str], rows: list[Found]) -> Iterator[str]:
    width = max(map(len, names))
    yield f"    {'':<{width}}    mean     sd    usual  worst"
    for name, row in zip(names, rows, strict=True):
        figures = f"{'always lost':>27}"
        if row["mean"] is not None:
            usual = f"{row['low']}-{row['high']}"
            figures = f"{row['mean']:>6.2f} {row['deviation']:>6.2f} {usual:>8} {row['most']:>6}"
            figures += f"  {row['lost']:.0%} lost" if row["lost"] else ""
        yield f"    {name:<{width}}  {figures:<29}  {'; '.join(row.get('events', ()))}".rstrip()


def _journey(journey: Found) -> str:
    first, last = journey["leaves_from"], journey["leaves_to"]
    leaves = f"turn {first}" if first == last else f"turns {first} to {last}"
    return f"    leaving in {leaves}: " + (f"due in turn {journey['due']}" if journey["due"] else "too late")

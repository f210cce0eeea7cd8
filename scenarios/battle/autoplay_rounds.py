"""How a day that plays itself gets from one round to the next. Autoplay and rehearsal share it."""

from collections import Counter
from collections.abc import Iterator

from scenarios.battle.battle import Battle
from scenarios.battle.chores import Written
from scenarios.battle.rounds import next_round
from scenarios.library.warnings import has_phase
from scenarios.models import Army, Unit


def next_steps(battle: Battle) -> Iterator[Written]:
    """The GM's. Armies are paired before their round opens, unless a branch has to be settled first."""
    if len(battle.scenario.round_numbers) == 1 or battle.over:
        return
    if not all(battle.tables[key].ended for key in battle.in_round()):
        yield from pairings(battle, battle.day.round)
    elif coming := next_round(battle):
        if not any(battle.scenario.table[key].if_ for key in battle.in_round(coming)):
            yield from pairings(battle, coming)
        yield {"action": "open_round", "round": coming}


def pairings(battle: Battle, number: int) -> Iterator[Written]:
    """Each army goes where its side has fewest, and by choice to the table that follows its last.

    One in reserve is called only to a table that would otherwise lack its side. The search in
    `pairing.py` would cost too much, since a rehearsal pairs every round of every run.
    """
    scenario, tables = battle.scenario, battle.in_round(number)
    if any(battle.has_started(key) for key in tables):
        return
    armies = list(battle.armies.values())
    there = Counter((army.table, army.side) for army in armies)
    for army in sorted(armies, key=lambda army: not army.table):
        if army.table and not battle.tables[army.table].ended:
            continue
        places = [
            (there[key, army.side], army.table not in scenario.lineage(key), n)
            for n, key in enumerate(tables)
            if _may_play(battle, army, key) and (army.table or not there[key, army.side])
        ]
        if places:
            table = tables[min(places)[-1]]
            there[table, army.side] += 1
            fresh = scenario.round_spec(number).fresh
            yield {"action": "assign_army", "army": army.key, "table": table, "fresh": fresh}


def _may_play(battle: Battle, army: Army, table: str) -> bool:
    spec = battle.scenario.table[table]
    is_listed = bool(battle.where(Unit, "army", army.key))
    return has_phase(spec, army.side) and not (battle.tables[table].ended or (spec.tally and is_listed))

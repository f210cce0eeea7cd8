"""A day of rounds as the room may know it: who met whom at each table, and what came of it."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from scenarios.battle import victory
from scenarios.battle.battle import Battle
from scenarios.battle.rounds import round_name
from scenarios.library.format import RoundSpec
from scenarios.models import Army
from scenarios.screens.map.figures import Colours, colours

UNREVEALED = "A table to be revealed"


class Camp(NamedTuple):
    """One side at one table."""

    side: Colours
    # Each army's name, and its player's.
    armies: list[tuple[str, str]]


def has_rounds(battle: Battle) -> bool:
    return len(battle.scenario.round_numbers) > 1


def played_tables(battle: Battle) -> list[str]:
    return [spec.id for spec in battle.scenario.tables if battle.is_played(spec.id)]


def round_on_show(battle: Battle) -> int:
    """The last that has had a table to play."""
    return max(battle.scenario.table[key].round for key in played_tables(battle))


def tables_on_show(battle: Battle) -> list[str]:
    return battle.keep(_tables_on_show)


def _tables_on_show(battle: Battle) -> list[str]:
    number = round_on_show(battle)
    return [key for key in played_tables(battle) if battle.scenario.table[key].round == number]


def hours(spec: RoundSpec) -> str:
    if spec.at and spec.until:
        return f"{spec.at}–{spec.until}"
    return spec.at or (f"until {spec.until}" if spec.until else "")


def camps(battle: Battle, table: str) -> list[Camp]:
    there = battle.keep(_armies_by_table).get(table, [])
    found = (
        Camp(colours(side), [(name, player) for whose, name, player in there if whose == side.key])
        for side in battle.sides.values()
    )
    return [camp for camp in found if camp.armies]


def _armies_by_table(battle: Battle) -> dict[str, list[tuple[str, str, str]]]:
    found: dict[str, list[tuple[str, str, str]]] = {}
    for army in battle.peek(Army).values():
        for table in dict.fromkeys([*army.fought_at, army.table]):
            found.setdefault(table, []).append((army.side, army.name, army.player))
    return found


def result_at(battle: Battle, key: str) -> tuple[Colours | None, str]:
    """The winner, and the result in words. Blank until the table has ended."""
    table = battle.tables[key]
    if not table.ended:
        return None, ""
    if winner := victory.winner_at(battle, table):
        return colours(battle.sides[winner]), victory.verdict(battle, [winner])
    if table.winners is None and battle.scenario.victory.by == "tables":
        return None, "No result" if battle.over else "No result yet"
    return None, "Nobody wins" if table.winners == [] else "A draw"


def match(battle: Battle, key: str) -> dict[str, Any]:
    """A table that waits on a branch keeps its name to itself."""
    table, is_played = battle.tables[key], battle.is_played(key)
    winner, result = result_at(battle, key)
    points = victory.points_at(battle, table) if is_played else {}
    return {
        "name": table.name if is_played or not battle.scenario.table[key].if_ else UNREVEALED,
        "camps": camps(battle, key),
        "winner": winner,
        "result": result,
        "points": _by_side(battle, points),
    }


def summary(battle: Battle, number: int) -> dict[str, Any]:
    """A line of the timetable, with what the round has come to: its points, or else the tables won."""
    rows = [battle.tables[key] for key in battle.in_round(number)]
    played = [table for table in rows if not table.waiting]
    by = battle.scenario.victory.by
    is_scored = by in ("points", "destroyed") and not battle.scenario.victory.per_turn
    count = Counter[str]()
    for table in played:
        count.update(victory.points_at(battle, table) if is_scored else [victory.winner_at(battle, table)])
    is_done = all(table.ended for table in rows)
    return {
        "number": number,
        "name": round_name(battle, number),
        "hours": hours(battle.scenario.round_spec(number)),
        "state": "passed" if not rows else "done" if is_done else "open" if played else "waiting",
        "measure": "Points" if is_scored else "Tables won",
        "count": _by_side(battle, count),
    }


def _by_side(battle: Battle, numbers: Mapping[str, int]) -> list[tuple[Colours, int]]:
    """Highest first, without those that have nothing."""
    found = [(colours(side), numbers[key]) for key, side in battle.sides.items() if numbers.get(key)]
    return sorted(found, key=lambda each: -each[1])

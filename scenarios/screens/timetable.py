"""A day of several rounds, as any seat may see it: the timetable, and who fights where."""

from typing import Any

from scenarios.battle.battle import Battle
from scenarios.battle.overrides.armies import fielded, withdrawn
from scenarios.battle.rounds import next_round, round_name
from scenarios.models import Army, Day, Table
from scenarios.screens.matches import has_rounds
from scenarios.screens.scene import Scene


def tables_in_hand(battle: Battle) -> list[str]:
    """The open round's, and any earlier one that the GM has reopened."""
    return battle.keep(_tables_in_hand) if has_rounds(battle) else list(battle.tables)


def _tables_in_hand(battle: Battle) -> list[str]:
    now = battle.in_round()
    return [key for key, row in battle.peek(Table).items() if key in now or row.in_play]


def is_unopened(battle: Battle) -> bool:
    """Whether the day waits for the GM to announce round 1."""
    return has_rounds(battle) and not (battle.begun or battle.all(Day) or battle.over)


def reserve_armies(battle: Battle) -> list[Army]:
    """Those with units to send, or no table. Until a round's play starts, its pairings give them one."""
    held = {unit.army for unit in battle.in_reserve()}
    is_pairing = has_rounds(battle) and not any(battle.tables[key].turn for key in battle.in_round())
    return [army for army in battle.armies.values() if (army.key in held if army.table else not is_pairing)]


def coming_round(battle: Battle) -> int | None:
    return battle.keep(next_round)


def timetable(battle: Battle) -> list[dict[str, Any]]:
    return battle.keep(_timetable)


def _timetable(battle: Battle) -> list[dict[str, Any]]:
    specs = {number: battle.scenario.round_spec(number) for number in battle.scenario.round_numbers}
    return [
        {
            "name": round_name(battle, number),
            "at": spec.at,
            "until": spec.until,
            "state": _state(battle, number),
        }
        for number, spec in specs.items()
    ]


def _state(battle: Battle, number: int) -> str:
    tables = [battle.tables[key] for key in battle.in_round(number)]
    if not tables:
        return "not played"
    if number > battle.day.round:
        return "next" if number == coming_round(battle) else ""
    return "played" if all(table.ended for table in tables) else "now"


def has_left(battle: Battle, army: Army) -> bool:
    return bool(withdrawn(battle, army) and not fielded(battle, army))


def entrant(scene: Scene, army: Army) -> dict[str, Any]:
    return {"key": army.key, "name": army.name, "player": army.player, "side": scene.side(army.side)}


def line_up(scene: Scene, table: str) -> list[dict[str, Any]]:
    """The armies that fight there, or did, side by side."""
    return scene.keep(_line_up, table)


def _line_up(scene: Scene, table: str) -> list[dict[str, Any]]:
    battle = scene.battle
    present = (army for key in _branches(battle, table) for army in battle.armies_at(key))
    there = {army.key for army in present if not has_left(battle, army)}
    armies = (army for army in battle.armies.values() if army.key in there or table in army.fought_at)
    sides = list(battle.sides)
    return [entrant(scene, army) for army in sorted(armies, key=lambda army: sides.index(army.side))]


def _branches(battle: Battle, table: str) -> list[str]:
    """Armies that are given any branch of one place will meet at the one that is played."""
    spec = battle.scenario.table[table]
    if not (spec.if_ and spec.follows and battle.tables[table].waiting):
        return [table]
    others = (battle.scenario.table[key] for key in battle.in_round(spec.round))
    return [each.id for each in others if each.if_ and each.follows == spec.follows]

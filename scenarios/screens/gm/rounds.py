"""A day of several rounds: the one that is open, the next, and the results of those before."""

from typing import Any

from scenarios.battle.rounds import round_name
from scenarios.models import Table
from scenarios.screens.crowd import is_crowded
from scenarios.screens.gm import outcome
from scenarios.screens.gm.forecast import forecast, is_free, seating
from scenarios.screens.gm.tables import kept_part
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.timetable import coming_round, entrant, is_unopened, line_up, tables_in_hand, timetable
from scenarios.words import listed


def open_round(scene: Scene) -> Panel:
    battle, number = scene.battle, scene.battle.day.round
    tables = [battle.tables[key] for key in tables_in_hand(battle)]
    unstarted = [table for table in tables if not (table.turn or table.ended)]
    coming = coming_round(battle)
    is_begun = any(table.turn for table in tables)
    is_played = all(table.ended for table in tables)
    data = {
        "code": scene.game.code,
        "number": number,
        "name": round_name(battle, number),
        "timetable": timetable(battle),
        "tables": " ".join(table.key for table in tables),
        "text": battle.scenario.round_spec(number).text if unstarted else "",
        "opening": _opening(scene, 1) if is_unopened(battle) else None,
        "has_armies": bool(battle.armies),
        "pairable": bool(unstarted),
        "starts": " ".join(table.key for table in unstarted if battle.armies_at(table.key)),
        "stops": " ".join(table.key for table in tables if not table.ended) if coming and is_begun else "",
        "tableless": _tableless(scene, number) if not is_played else [],
        "coming": round_name(battle, coming) if coming and is_played else "",
    }
    return Panel("round", "gm/rounds/open.html", data)


def rest_of_day(scene: Scene) -> Panel:
    battle = scene.battle
    earlier = [number for number in battle.scenario.round_numbers if number < battle.day.round]
    results = [scene.keep(_results, number) for number in reversed(earlier)]
    return Panel("day", "gm/rounds/day.html", parts=[scene.keep(_next), *results])


def _next(scene: Scene) -> Panel:
    battle = scene.battle
    if not (number := coming_round(battle)):
        return Panel("next-round", "gm/rounds/next.html")
    seats, is_early = battle.keep(seating, number), is_unopened(battle)
    playing = [battle.tables[key].name for key in tables_in_hand(battle) if not battle.tables[key].ended]
    armies = sorted(
        map(battle.armies.__getitem__, seats), key=lambda army: list(battle.sides).index(army.side)
    )
    tables = [
        {
            "key": key,
            "name": battle.scenario.table[key].name,
            "forecast": battle.keep(forecast, key),
            "armies": [entrant(scene, army) for army in armies if seats[army.key] == key],
        }
        for key in battle.in_round(number)
    ]
    data = {
        "code": scene.game.code,
        "number": number,
        "name": round_name(battle, number),
        "at": battle.scenario.round_spec(number).at,
        "tables": tables,
        "crowded": is_crowded(battle),
        "playing": listed(playing) if len(playing) < 4 else f"{len(playing)} tables",
        "tableless": [] if is_early else _tableless(scene, number),
        "opening": None if is_early else _opening(scene, number),
    }
    return Panel("next-round", "gm/rounds/next.html", data)


def _opening(scene: Scene, number: int) -> dict[str, Any]:
    count = len(_tableless(scene, number))
    lack = "1 army has" if count == 1 else f"{count} armies have"
    return {
        "number": number,
        "until": scene.battle.scenario.round_spec(number).until,
        "doubt": f"{lack} no table. Open round {number} all the same?" if count else "",
    }


def _tableless(scene: Scene, number: int) -> list[dict[str, Any]]:
    """Those that are still fighting cannot have one yet."""
    battle = scene.battle
    armies = (battle.armies[key] for key, table in battle.keep(seating, number).items() if not table)
    return [entrant(scene, army) for army in armies if is_free(battle, army, number)]


def _results(scene: Scene, number: int) -> Panel:
    tables = [kept_part(scene, _result, key) for key in scene.battle.in_round(number)]
    return Panel(
        f"results-{number}", "gm/rounds/results.html", {"name": round_name(scene.battle, number)}, tables
    )


def _result(scene: Scene, table: Table) -> Panel:
    data = {
        "code": scene.game.code,
        "key": table.key,
        "name": table.name,
        "result": outcome.result(scene, table) if table.ended else "Reopened",
        "scores": [(scene.side(side), points) for side, points in table.scored.items()],
        "armies": line_up(scene, table.key),
    }
    return Panel(f"result-{table.key}", "gm/rounds/result.html", data)


PANELS = (open_round, rest_of_day)

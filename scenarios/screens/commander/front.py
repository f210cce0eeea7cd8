"""How the day stands, and every table of the round at a glance."""

from scenarios.battle import victory
from scenarios.battle.objectives import held_by
from scenarios.battle.phases import moment
from scenarios.battle.rounds import round_name
from scenarios.models import Objective
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience


def standing(scene: Scene, view: Audience) -> Panel:
    battle = scene.battle
    scores = {} if victory.is_secret(battle) else victory.standing(battle)
    data = {
        "measure": victory.measure(battle),
        "scores": [(scene.side(side), score) for side, score in scores.items()],
        "verdict": victory.result(battle),
        "code": scene.game.code,
    }
    return Panel("standing", "commander/standing.html", data)


def tables(scene: Scene, view: Audience) -> Panel:
    battle = scene.battle
    has_rounds = len(battle.scenario.round_numbers) > 1
    data = {"heading": round_name(battle, battle.day.round) if has_rounds else "The tables"}
    parts = [scene.keep(_table, key, view.side) for key in battle.in_round()]
    return Panel("tables", "commander/tables.html", data, parts)


def _table(scene: Scene, key: str, side: str) -> Panel:
    battle = scene.battle
    table, units = battle.tables[key], battle.units_on(key)
    is_counted = not battle.scenario.table[key].tally
    data = {
        "name": table.name,
        "moment": moment(battle, table),
        "winner": scene.side(victory.winner_at(battle, table)),
        "held": [_held(scene, each) for each in battle.where(Objective, "table", key)],
        "scores": [(scene.side(each), table.scored[each]) for each in battle.sides if each in table.scored],
        "own": [
            (army.name, sum(unit.army == army.key for unit in units) if is_counted else 0)
            for army in battle.armies_at(key)
            if army.side == side
        ],
        "against": [army.name for army in battle.armies_at(key) if army.side != side],
    }
    return Panel(f"front-{key}", "commander/table.html", data)


def _held(scene: Scene, objective: Objective) -> tuple[str, dict[str, str] | None, bool]:
    holder = objective.sacked_by or held_by(scene.battle, objective)
    return objective.name, scene.side(holder), bool(objective.sacked_by)

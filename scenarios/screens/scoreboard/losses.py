"""Each side's losses: in models where a table's ruleset counts them, and otherwise in AP or units."""

from collections import Counter
from typing import Any

from scenarios.battle.battle import Battle
from scenarios.battle.referees import referee_of
from scenarios.models import Army, Unit
from scenarios.screens.matches import played_tables
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.scoreboard.names import name_length
from scenarios.screens.scoreboard_ui import scoreboard_of
from scenarios.screens.tally import tallied_losses, tallies

FEW_SIDES, MANY_SIDES = 6, 12


def in_models(scene: Scene) -> dict[str, list[Unit]]:
    """The units of each table whose ruleset counts models."""
    battle = scene.battle
    tables = (table for table in battle.tables if scoreboard_of(battle, table).models)
    found = {table: [*battle.where(Unit, "table", table), *battle.bound_for(table)] for table in tables}
    return {table: units for table, units in found.items() if units or battle.losses_at(table)}


def losses(scene: Scene) -> Panel:
    battle, counted = scene.battle, scene.once(in_models)
    left, lost = Counter[str](), Counter[str]()
    for table, units in counted.items():
        count = scoreboard_of(battle, table).models
        assert count
        # Those that have come fresh to a later round have no key.
        for unit in (*units, *(unit for unit in battle.losses_at(table) if not unit.key)):
            standing, fallen = count(battle, unit)
            lost[unit.side] += fallen
            left[unit.side] += 0 if unit.status == Unit.WITHDRAWN else standing
    any_whole = sum(map(len, counted.values())) < len(battle.units)
    in_points, routed = bool(tallies(battle)), Counter[str]()
    for table in (table for table in played_tables(battle) if table not in counted):
        routed.update(battle.keep(_lost_at, table, in_points))
    tallied = [spec.id for spec in battle.scenario.tables if spec.tally]
    for table in tallied:
        routed.update(tallied_losses(battle, table))
    sides = len(battle.sides)
    data: dict[str, Any] = {
        "density": "few" if sides <= FEW_SIDES else "many" if sides <= MANY_SIDES else "crowd",
        "names": name_length(battle),
        "measure": "AP lost" if in_points else "Units lost",
        "models": [(scene.side(side), left[side], lost[side]) for side in battle.sides if side in left],
        "losses": [
            (scene.side(side), routed[side]) for side in battle.sides if any_whole or tallied or not counted
        ],
        "reserves": scene.keep(_reserves),
    }
    return Panel("losses", "scoreboard/losses.html", data)


def _lost_at(battle: Battle, table: str, in_points: bool) -> Counter[str]:
    lost = Counter[str]()
    for unit in battle.losses_at(table):
        lost[unit.side] += referee_of(battle, table).cost(unit) if in_points else 1
    return lost


def _reserves(scene: Scene) -> list[tuple[dict[str, str] | None, str]]:
    """In units, or in armies for a side that has listed none of them."""
    battle = scene.battle
    units = Counter(unit.side for unit in battle.in_reserve())
    waiting = battle.where(Army, "table", "")
    armies = Counter(army.side for army in waiting if not battle.where(Unit, "army", army.key))

    def strength(side: str) -> str:
        count, nouns = (units[side], ("unit", "units")) if units[side] else (armies[side], ("army", "armies"))
        return f"{count} {nouns[count != 1]}"

    return [(scene.side(side), strength(side)) for side in battle.sides if units[side] or armies[side]]

"""The places in the hall. Each has one tablet and one QR code, for a table and all that follow it."""

from collections.abc import Collection

from scenarios.battle.battle import Battle
from scenarios.journal.devices import Presence
from scenarios.library.format import Scenario
from scenarios.models import Role
from scenarios.screens.presence import presence, presence_at_any
from scenarios.screens.scene import Scene
from scenarios.words import listed


def places(scenario: Scenario) -> dict[str, list[str]]:
    """The tables that are played at each, by the first of them."""
    found: dict[str, list[str]] = {table.id: [] for table in scenario.tables if not table.follows}
    for table in sorted(scenario.tables, key=lambda table: table.round):
        found[scenario.lineage(table.id)[-1]].append(table.id)
    return found


def also_serves(scenario: Scenario, tables: list[str]) -> str:
    """“Also serves The Ford or The Town in round 2.” Blank for a place with one table."""
    later: dict[int, list[str]] = {}
    for table in (scenario.table[key] for key in tables[1:]):
        later.setdefault(table.round, []).append(table.name)
    rounds = "; ".join(f"{listed(names, 'or')} in round {number}" for number, names in later.items())
    return f"Also serves {rounds}." if rounds else ""


def tablets(scene: Scene, among: Collection[str] | None = None) -> list[tuple[str, Presence]]:
    """Each place, or each that has one of those tables, under the name of the table that it has got to."""
    battle = scene.battle
    return [
        (
            battle.scenario.table[battle.subject_of(Role.CAPTAIN, first)].name,
            presence_at_any(scene, Role.CAPTAIN, tables),
        )
        for first, tables in places(battle.scenario).items()
        if among is None or any(table in among for table in tables)
    ]


def commanded(battle: Battle) -> list[str]:
    """The sides that have a commander's seat."""
    return list(battle.sides) if Role.COMMANDER in Battle.seated(battle.scenario) else []


def commanders(scene: Scene) -> list[tuple[str, Presence]]:
    battle = scene.battle
    return [
        (f"Commander of {battle.sides[side].name}", presence(scene, Role.COMMANDER, side))
        for side in commanded(battle)
    ]

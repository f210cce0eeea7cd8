"""The fewest units that between them meet everything a table's script can do to one."""

from collections import defaultdict
from dataclasses import dataclass

from scenarios.battle.battle import Battle
from scenarios.library.effects import Damage, Remove
from scenarios.library.format import TableSpec
from scenarios.library.script.rules import EventSpec
from scenarios.models import Unit
from scenarios.words import listed


@dataclass(frozen=True)
class StandIn:
    # All the units that fare as this one does.
    label: str
    side: str
    place: str


def scripted(table: TableSpec) -> list[EventSpec]:
    """The events that come by themselves. The rest wait for something that players do."""
    return [event for event in table.events if not event.when]


def stand_ins(battle: Battle, table: TableSpec) -> list[StandIn]:
    """One for each set of blows that can fall on a unit, by its side and where it stands."""
    effects = (effect for event in scripted(table) for effect in event.effects)
    blows = [e.targets for e in effects if isinstance(e, Damage | Remove) and e.targets.of == "units"]
    sides = sides_at(battle, table)
    places = [*table.all_places, *(piece.id for piece in table.wall)] or [""]
    alike: dict[tuple[bool, ...], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for side in sides:
        for place in places:
            unit = Unit(table=table.id, side=side, place=place)
            if any(struck := tuple(battle.is_among(unit, targets) for targets in blows)):
                alike[struck][side].append(place)

    def label(group: dict[str, list[str]]) -> str:
        together = defaultdict(list)
        for side, own in group.items():
            together[tuple(own)].append(battle.sides[side].name)
        return "; ".join(
            ("Any unit" if len(names) == len(sides) else f"A unit of {listed(names, 'or')}")
            + ("" if len(own) == len(places) else f" at {_places(battle, table, own)}")
            for own, names in together.items()
        )

    firsts = ((group, next(iter(group))) for group in alike.values())
    return [StandIn(label(group), side, group[side][0]) for group, side in firsts]


def _places(battle: Battle, table: TableSpec, places: tuple[str, ...]) -> str:
    return listed((battle.place_name(table.id, place) for place in places), "or")


def sides_at(battle: Battle, table: TableSpec) -> list[str]:
    """Those that have a phase or an army there, or may come by a link."""
    scenario = battle.scenario
    there = {phase.side for phase in table.phases} | {a.side for a in scenario.armies if a.table == table.id}
    for link in scenario.links:
        if link.destination == table.id:
            there.update(link.sides or (phase.side for phase in scenario.table[link.origin].phases))
    return [side for side in battle.sides if side in there]

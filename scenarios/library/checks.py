"""What must be true between a scenario's parts: ids are unique, and whatever is named exists."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from scenarios.library.faults import Fault, Path, below, misfits, unknown
from scenarios.library.format import MOST_TABLES, MOST_UNITS, Scenario, TableSpec
from scenarios.library.script.loops import loops
from scenarios.library.script.parts import NOT_IDS, New, Part, inside, marked, references, walk
from scenarios.library.script.rules import EventSpec
from scenarios.library.setting import Setting
from scenarios.registry import rulesets
from scenarios.words import Spec

_NEEDS_2 = "needs “format: 2” at the top of the file"


def check(scenario: Scenario) -> list[Fault]:
    unknown_rulesets = list(_rulesets(scenario))
    if unknown_rulesets:
        return unknown_rulesets
    setting = Setting(scenario)
    faults = [*_format(setting), *_ids(scenario), *_links(scenario), *_victory(scenario), *_armies(setting)]
    for name, options in scenario.options.items():
        faults += misfits(rulesets()[name].options, options, ("options", name))
    for index, table in enumerate(scenario.tables):
        faults += _table(setting.at(table.id), table, ("tables", index))
    for part in ("tracks", "powers", "events"):
        faults += faults_in(getattr(scenario, part), setting, (part,))
    faults += _rounds(setting)
    faults += loops([(at, event) for at, _, event in script_of(scenario)])
    return list(dict.fromkeys(faults))


def script_of(scenario: Scenario) -> Iterator[tuple[Path, str, EventSpec]]:
    """Every event in the order that they are tried, with its table. The hall's come last."""
    for index, table in enumerate(scenario.tables):
        for number, event in enumerate(table.events):
            yield ("tables", index, "events", number), table.id, event
    for number, event in enumerate(scenario.events):
        yield ("events", number), "", event


def faults_in(node: Any, setting: Setting, at: Path) -> Iterator[Fault]:
    """Of a part of a rule, and all that is inside it."""
    if isinstance(node, Part):
        setting = node.narrow(setting)
        for reference in references(node):
            yield from below(at, setting.misnamed(reference))
        yield from below(at, node.faults(setting))
    for step, each in inside(node):
        yield from faults_in(each, setting, (*at, step))


def novelties(node: Any, setting: Setting, at: Path = ()) -> Iterator[Path]:
    """Where it uses something that format 1 lacks. Nothing inside one of those is named again."""
    new: list[str] = []
    if isinstance(node, Part) and node.is_new():
        yield at
        return
    if isinstance(node, Spec):
        fields = type(node).model_fields
        new += (
            field for name, field, _ in marked(type(node), New) if getattr(node, name) != fields[name].default
        )
        new += (reference.field for reference in references(node) if setting.is_word(reference))
        yield from ((*at, field) for field in dict.fromkeys(new))
    for step, each in inside(node):
        if step not in new:
            yield from novelties(each, setting, (*at, step))


def _format(setting: Setting) -> Iterator[Fault]:
    scenario = setting.scenario
    if scenario.format > 1:
        for at, part in walk(scenario):
            if at and getattr(part, "id", None) in NOT_IDS:
                yield Fault((*at, "id"), "is one of the format's own words, so it cannot be an id")
        return
    yield from (Fault(at, _NEEDS_2) for at in novelties(scenario, setting))
    if scenario.victory.by in ("track", "last_standing"):
        yield Fault(("victory", "by"), _NEEDS_2)
    for index, army in enumerate(scenario.armies):
        if not army.table:
            yield Fault(("armies", index, "table"), "is missing")


def _side(scenario: Scenario, key: str | None, at: Path) -> Iterator[Fault]:
    return unknown(key, [side.id for side in scenario.sides], "a side", at)


def _unique(*groups: tuple[Path, Iterable[Any]], taken: Iterable[str] = ()) -> Iterator[Fault]:
    seen = set(taken)
    for at, parts in groups:
        for index, part in enumerate(parts):
            if part.id and part.id in seen:
                yield Fault((*at, index, "id"), f"is “{part.id}”, which is already in use")
            seen.add(part.id)


def _rulesets(scenario: Scenario) -> Iterator[Fault]:
    yield from unknown(scenario.ruleset, rulesets(), "a ruleset", ("ruleset",))
    for name in scenario.options:
        yield from unknown(name, rulesets(), "a ruleset", ("options", name))
    for index, table in enumerate(scenario.tables):
        yield from unknown(table.ruleset, rulesets(), "a ruleset", ("tables", index, "ruleset"))


def _ids(scenario: Scenario) -> Iterator[Fault]:
    def on_tables(part: str) -> list[tuple[Path, Iterable[Any]]]:
        return [
            (("tables", index, part), getattr(table, part)) for index, table in enumerate(scenario.tables)
        ]

    yield from _unique((("sides",), scenario.sides))
    yield from _unique((("structure_kinds",), scenario.structure_kinds))
    # Tables and armies are seats, which are listed together with the GM's.
    yield from _unique((("tables",), scenario.tables), (("armies",), scenario.armies), taken=["gm"])
    yield from _unique(*on_tables("wall"), *on_tables("objectives"))
    yield from _unique(*on_tables("events"), (("events",), scenario.events))
    for part in ("tracks", "powers", "links"):
        yield from _unique(((part,), getattr(scenario, part)))
    for parts in zip(on_tables("places"), on_tables("wall"), on_tables("objectives"), strict=True):
        yield from _unique(*parts)


def _table(setting: Setting, table: TableSpec, at: Path) -> Iterator[Fault]:
    scenario = setting.scenario
    ruleset = rulesets()[scenario.ruleset_of(table.id)]
    for index, phase in enumerate(table.phases):
        yield from _side(scenario, phase.side, (*at, "phases", index))
        if phase.side in (earlier.side for earlier in table.phases[:index]):
            yield Fault((*at, "phases", index), f"gives “{phase.side}” a second phase in the turn")
    if scenario.format == 1 and all(phase.only_if_present or phase.from_turn > 1 for phase in table.phases):
        yield Fault((*at, "phases"), "needs one phase that is played in every turn")
    for side, place in table.deploy.items():
        yield from _side(scenario, side, (*at, "deploy", side))
        yield from unknown(place, table.all_places, "a place on this table", (*at, "deploy", side))
    if table.photo:
        yield from table.photo.faults(table.pinnable, (*at, "photo"))
    for index, piece in enumerate(table.wall):
        yield from unknown(
            piece.kind, scenario.structure_kind, "a structure kind", (*at, "wall", index, "kind")
        )
    for index, kind in enumerate(scenario.structure_kinds if table.wall else ()):
        yield from misfits(ruleset.structure, kind.stats, ("structure_kinds", index))
    for index, objective in enumerate(table.objectives):
        there = (*at, "objectives", index)
        yield from _side(scenario, objective.holder, (*there, "holder"))
        if objective.capture == "sack" and not objective.holder:
            yield Fault((*there, "holder"), "is missing: only what somebody holds can be sacked")
        if objective.bonus:
            yield from misfits(ruleset.modifiers, objective.bonus.modifiers, (*there, "bonus", "modifiers"))
    yield from faults_in(table.events, setting, (*at, "events"))
    for index, event in enumerate(table.events):
        there = (*at, "events", index)
        if event.turn and event.turn > table.turns + 1:
            yield Fault((*there, "turn"), f"is {event.turn}, but this table ends after turn {table.turns}")
        if event.phase > len(table.phases):
            yield Fault(
                (*there, "phase"), f"is {event.phase}, but a turn here has {len(table.phases)} phases"
            )


def _rounds(setting: Setting) -> Iterator[Fault]:
    scenario = setting.scenario
    rounds = Counter(table.round for table in scenario.tables)
    if max(rounds.values()) > MOST_TABLES:
        yield Fault(("tables",), f"should have at most {MOST_TABLES}" + " in a round" * (scenario.format > 1))
    if 1 not in rounds:
        yield Fault(("tables", 0, "round"), "should be 1 for at least one table")
    if len(scenario.rounds) > max(rounds):
        yield Fault(("rounds", max(rounds)), "is a round that no table is in")
    places: set[tuple[str | None, int]] = set()
    for index, table in enumerate(scenario.tables):
        at = ("tables", index)
        earlier = [each.id for each in scenario.tables if each.round < table.round]
        yield from unknown(table.follows, earlier, "a table of an earlier round", (*at, "follows"))
        yield from faults_in(table.if_, setting, (*at, "if"))
        if table.if_ and table.round == 1:
            yield Fault((*at, "if"), "needs a later round: round 1's tables are always played")
        if table.follows and not table.if_:
            if (table.follows, table.round) in places:
                yield Fault((*at, "follows"), "is followed by another table in that round: give each an “if”")
            places.add((table.follows, table.round))


def _links(scenario: Scenario) -> Iterator[Fault]:
    for index, link in enumerate(scenario.links):
        at = ("links", index)
        yield from unknown(link.origin, scenario.table, "a table", (*at, "origin"))
        yield from unknown(link.destination, scenario.table, "a table", (*at, "destination"))
        for side in link.sides:
            yield from _side(scenario, side, (*at, "sides"))
        if link.origin == link.destination:
            yield Fault((*at, "destination"), "is the table that the link starts from")
        if link.origin in scenario.table and link.destination in scenario.table:
            here, there = scenario.ruleset_of(link.origin), scenario.ruleset_of(link.destination)
            if here != there:
                yield Fault((*at, "destination"), f"plays {there}, so it cannot take units from {here}")
        if len(link.arrive_at) not in (0, 1, 6):
            yield Fault((*at, "arrive_at"), "needs one place, or six for a d6 to pick from")
        if destination := scenario.table.get(link.destination):
            for place in link.arrive_at:
                yield from unknown(place, destination.all_places, "a place there", (*at, "arrive_at"))


def _victory(scenario: Scenario) -> Iterator[Fault]:
    victory = scenario.victory
    yield from unknown(victory.table, scenario.table, "a table", ("victory", "table"))
    if not victory.table and (
        scenario.format == 1 or (victory.ends == "table" and victory.by not in ("tables", "last_standing"))
    ):
        yield Fault(
            ("victory", "table"), "is missing" + ": give one, or “ends: all_tables”" * (scenario.format > 1)
        )
    yield from unknown(victory.track, scenario.track, "a track", ("victory", "track"))
    if (victory.by == "track") != bool(victory.track):
        problem = "belongs only with “by: track”" if victory.track else "is missing: say which track counts"
        yield Fault(("victory", "track"), problem)
    if victory.per_turn and victory.by != "points":
        yield Fault(("victory", "per_turn"), "belongs only with “by: points”")
    counted = [key for key, objective in scenario.objective.items() if objective.capture == "count"]
    yield from unknown(victory.objective, counted, "a counted objective", ("victory", "objective"))
    if victory.by == "strength" and not victory.objective:
        yield Fault(("victory", "objective"), "is missing: say where strength is counted")
    if victory.by != "strength" and victory.objective:
        yield Fault(("victory", "objective"), "belongs only with “by: strength”")
    if victory.by == "objectives" and not scenario.objective:
        yield Fault(("victory", "by"), "counts objectives held, but no table has any")


def _armies(setting: Setting) -> Iterator[Fault]:
    scenario = setting.scenario
    if sum(unit.count for army in scenario.armies for unit in army.sample_units) > MOST_UNITS:
        yield Fault(("armies",), f"hold more than {MOST_UNITS} units, which is a battle's limit")
    garrisoned: set[str] = set()
    for index, army in enumerate(scenario.armies):
        at = ("armies", index)
        yield from _side(scenario, army.side, (*at, "side"))
        yield from unknown(army.table, scenario.table, "a table", (*at, "table"))
        if not (table := scenario.table.get(army.table or scenario.reserve_table)):
            continue
        for number, unit in enumerate(army.sample_units):
            there = (*at, "sample_units", number)
            yield from below(there, setting.at(table.id).misfit_unit(unit))
            if unit.place and not army.table:
                yield Fault((*there, "place"), "cannot be given while its army starts in reserve")
            if unit.place and unit.place in (piece.id for piece in table.wall):
                if unit.count > 1 or unit.place in garrisoned:
                    yield Fault((*there, "place"), f"puts a second garrison in “{unit.place}”")
                garrisoned.add(unit.place)

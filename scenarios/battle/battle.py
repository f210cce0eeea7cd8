"""A battle in memory: its scenario and its rows, and the plain questions that rules and screens ask."""

from collections.abc import Iterable
from typing import Any, ClassVar

from scenarios.library.format import Scenario
from scenarios.library.script.targets import Filter
from scenarios.models import (
    Album,
    Announcement,
    Army,
    Award,
    Clock,
    Day,
    Event,
    Kill,
    Ledger,
    Link,
    Moment,
    Objective,
    Offer,
    Owed,
    Power,
    Role,
    Row,
    Rule,
    SecretMove,
    Side,
    Structure,
    Table,
    TablePhoto,
    Track,
    Transfer,
    Unit,
    Vote,
)
from scenarios.play.rows import Rows
from scenarios.play.world import World
from scenarios.refusal import Unknown
from scenarios.registry import parts

Target = Unit | Structure
# Actions name a unit's equipment by adding this to the unit's key.
EQUIPMENT = "-equipment"


class Battle(World):
    NOUN = "battle"
    SEATED: ClassVar = {Role.CAPTAIN.value: Table, Role.PLAYER.value: Army}
    ROWS = (
        Table,
        Side,
        Army,
        Unit,
        Structure,
        Objective,
        Transfer,
        Event,
        Announcement,
        Owed,
        Offer,
        Clock,
        Ledger,
        Track,
        Power,
        Rule,
        Link,
        SecretMove,
        Day,
        TablePhoto,
        Kill,
        Award,
        Vote,
        Moment,
        Album,
    )

    def __init__(self, scenario: Scenario, rows: Iterable[Row] | Rows = ()) -> None:
        super().__init__(rows)
        self.scenario = scenario
        self.tables = self.all(Table)
        self.sides = self.all(Side)
        self.armies = self.all(Army)
        self.units = self.all(Unit)
        self.structures = self.all(Structure)
        self.objectives = self.all(Objective)
        self.transfers = self.all(Transfer)
        self.events = self.all(Event)
        self.announcements = self.all(Announcement)
        self.owed = self.all(Owed)
        self.offers = self.all(Offer)
        self.tracks = self.all(Track)
        self.secret_moves = self.all(SecretMove)

    @classmethod
    def seated(cls, scenario: Scenario) -> dict[str, type[Row]]:
        return cls.SEATED | ({Role.COMMANDER.value: Side} if scenario.format > 1 else {})

    def pictures_on_show(self) -> set[str]:
        """The digests of those that a spectator may see."""
        pictured = (model for model in self.ROWS if "picture_on_show" in vars(model))
        shown = {row.picture_on_show for model in pictured for row in self.peek(model).values()}
        return (shown | set(self.scenario.pictures_on_show())) - {""}

    def subject_of(self, role: str, subject: str) -> str:
        """A captain's tablet carries on at each table that takes its place."""
        return self.keep(Battle._successor, subject) if role == Role.CAPTAIN else subject

    def _successor(self, table: str) -> str:
        heirs = (
            spec for spec in self.scenario.tables if spec.follows and table in self.scenario.lineage(spec.id)
        )
        played = [spec for spec in heirs if self.is_played(spec.id)]
        return max(played, key=lambda spec: spec.round).id if played else table

    def is_played(self, table: str) -> bool:
        """Its round has been opened, and the story has not passed it by."""
        return self.scenario.table[table].round == 1 or self.keep(Battle._is_played, table)

    def _is_played(self, table: str) -> bool:
        row = self.peek(Table)[table]
        return not (row.waiting or row.skipped)

    def in_round(self, number: int | None = None) -> list[str]:
        """The tables that are played in it, or may be. Default: the round that is open."""
        specs = (spec for spec in self.scenario.tables if spec.round == (number or self.day.round))
        return [spec.id for spec in specs if self.is_played(spec.id) or self.peek(Table)[spec.id].waiting]

    def losses_at(self, table: str) -> list[Unit]:
        """For reading. Those that have since come fresh to a later round are stand-ins, with no key."""
        lost = [unit for unit in self.peek_where(Unit, "table", table) if unit.status == Unit.ROUTED]
        fallen = self.keep(Battle._fallen_at, table)
        return [*lost, *(Unit(table=table, status=Unit.ROUTED, **fields) for fields in fallen)]

    def _fallen_at(self, table: str) -> list[dict[str, Any]]:
        return list(self.peek(Table)[table].fallen)

    def target(self, key: str) -> Target:
        if target := self.units.get(key) or self.structures.get(key):
            return target
        raise Unknown(f"This battle has no unit or structure “{key}”.")

    def carrier(self, key: str) -> Unit | None:
        """The unit whose equipment that key names, if it names nothing else."""
        if key in self.units or key in self.structures:
            return None
        return self.units.get(key.removesuffix(EQUIPMENT))

    def shape_of(self, structure: Structure) -> str:
        return self.scenario.structure_kind[structure.make].shape

    def is_taken(self, row: Row) -> bool:
        """Actions name units and structures in one field, and seats name armies and tables in one list."""
        if isinstance(row, Unit | Structure):
            return row.key in self.units or row.key in self.structures
        if isinstance(row, Army) and row.key in ("gm", *self.tables, *(a.id for a in self.scenario.armies)):
            return True
        return super().is_taken(row)

    @property
    def over(self) -> bool:
        return self.keep(Battle._is_over)

    def _is_over(self) -> bool:
        tables, deciding = self.peek(Table), self.scenario.victory.deciding
        return tables[deciding].ended if deciding else all(table.ended for table in tables.values())

    @property
    def begun(self) -> bool:
        """Whether its first turn has started."""
        return self.keep(Battle._has_begun)

    def _has_begun(self) -> bool:
        return any(table.turn for table in self.peek(Table).values())

    @property
    def day(self) -> Day:
        """For reading: a blank one until something has been kept."""
        return self.all(Day).get(Day.KEY) or Day(key=Day.KEY)

    def is_acting(self, table: str, side: str) -> bool:
        """Whether it is that side's phase there."""
        phase = self.tables[table].phase
        return bool(phase) and (phase == side or self.scenario.table[table].order == "together")

    def has_started(self, table: str) -> bool:
        return self.keep(Battle._has_started, table)

    def _has_started(self, table: str) -> bool:
        return bool(self.tables[table].turn)

    def is_settled(self, table: str) -> bool:
        """A table that reaches its result with no GM stays its players' to put right."""
        if not self.over:
            return False
        decides = table in self.tables and self.scenario.victory.deciding in ("", table)
        return not (decides and parts("referee")[self.scenario.ruleset_of(table)](self, table).runs_itself)

    def units_on(self, table: str) -> list[Unit]:
        """Those still in play."""
        return [unit for unit in self.where(Unit, "table", table) if unit.in_play]

    def wall(self, table: str) -> list[Structure]:
        """West to east, breaches included."""
        return self.where(Structure, "table", table)

    def garrison(self, structure: Structure) -> Unit | None:
        there = self.where(Unit, "place", structure.key)
        return next((unit for unit in there if unit.table == structure.table and unit.in_play), None)

    def garrisoned_by(self, unit: Unit) -> Structure | None:
        structure = self.structures.get(unit.place)
        return structure if structure and structure.table == unit.table else None

    def bound_for(self, table: str) -> list[Unit]:
        return [self.units[transfer.key] for transfer in self.where(Transfer, "destination", table)]

    def table_of(self, target: Target) -> str:
        """The table it is on, or on its way to. For a unit in reserve, the one that musters it."""
        if target.status == Unit.RESERVE:
            return self.scenario.reserve_table
        return target.table or self.transfers[target.key].destination

    def home_of(self, army: Army) -> str:
        """The table that musters it."""
        return army.table or self.scenario.reserve_table

    def in_reserve(self) -> list[Unit]:
        return self.where(Unit, "status", Unit.RESERVE)

    def tables_of(self, army: Army) -> list[str]:
        """Where its player may act: where it starts, and where its units are or are going."""
        return list(self.keep(Battle._tables_of, army.key, army.table))

    def _tables_of(self, army: str, start: str) -> list[str]:
        there = {
            self.table_of(unit) for unit in self.where(Unit, "army", army) if unit.status != Unit.RESERVE
        }
        return [key for key in self.tables if key in there or key == start]

    def armies_at(self, table: str) -> list[Army]:
        """Those whose players may act there."""
        return [self.armies[key] for key in self.keep(Battle._armies_at, table)]

    def _armies_at(self, table: str) -> list[str]:
        keys = {unit.army for unit in (*self.where(Unit, "table", table), *self.bound_for(table))}
        keys |= {army.key for army in self.where(Army, "table", table)}
        return [key for key in self.armies if key in keys]

    def place_name(self, table: str, place: str) -> str:
        if spec := self.scenario.table[table].all_places.get(place):
            return spec.name
        return self.structures[place].name if place in self.structures else ""

    def is_inside(self, unit: Unit) -> bool:
        """A garrison counts as inside the walls."""
        place = self.scenario.table[self.table_of(unit)].all_places.get(unit.place)
        return place.inside if place else unit.place in self.structures

    def is_among(self, unit: Unit, targets: Filter) -> bool:
        return (
            (not targets.sides or unit.side in targets.sides)
            and (not targets.places or unit.place in targets.places)
            and (targets.inside is None or self.is_inside(unit) == targets.inside)
            and (not targets.armies or unit.army in targets.armies)
            and (not targets.tags or not _folded(targets.tags).isdisjoint(_folded(unit.tags)))
            and (targets.most_points is None or unit.points <= targets.most_points)
            and targets.in_reserve in (None, unit.status == Unit.RESERVE)
            and _is_chosen(unit, targets)
        )

    def is_piece_among(self, structure: Structure, targets: Filter) -> bool:
        return (
            (not targets.kinds or structure.make in targets.kinds)
            and (not targets.places or structure.key in targets.places)
            and _is_chosen(structure, targets)
        )

    def pick(self, table: str, targets: Filter) -> list[Target]:
        """Whatever `targets` describes and is in play there, in the order it was added."""
        if targets.of == "units":
            return [unit for unit in self.units_on(table) if self.is_among(unit, targets)]
        return [piece for piece in self.wall(table) if piece.in_play and self.is_piece_among(piece, targets)]


def _folded(tags: Iterable[str]) -> set[str]:
    return {tag.casefold() for tag in tags}


def _is_chosen(target: Target, targets: Filter) -> bool:
    chosen = getattr(targets, "chosen", ())
    return not chosen or target.key in chosen

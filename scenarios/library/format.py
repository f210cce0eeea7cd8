"""The scenario format, versions 1 and 2. `checks` holds what must be true between its parts."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from scenarios.library.effects import Points, RuleSpec, UnitSpec
from scenarios.library.look import Hex
from scenarios.library.photo import PhotoSpec
from scenarios.library.script.conditions import Conditions
from scenarios.library.script.parts import NEW, Names
from scenarios.library.script.rules import MOST_TURNS, EventSpec, PowerSpec, TrackSpec, Turn
from scenarios.library.wording import Label, worded
from scenarios.pictures import Digest
from scenarios.words import Key, Name, Spec, Text, TimeOfDay

FORMAT = 2
# In one round.
MOST_TABLES = 40
MOST_TABLES_IN_ALL = 120
MOST_ROUNDS = 20
MOST_UNITS = 2000
MOST_TRACKS = 40

Colour = Literal["azure", "crimson", "gold", "moss", "violet", "teal", "ember", "rose", "silver", "umber"]
Genre = Literal["fantasy", "modern", "sci-fi"]
# Each of these three may be used in any genre. A campaign's realms bear only `Arms`.
Arms = Literal[
    "shield", "flame", "skull", "mushroom", "moon", "trident", "sun", "crown", "axe", "tree", "star", "wolf"
]
Emblem = Literal[
    Arms, "wings", "parachute", "anchor", "tank", "chevrons", "compass", "planet", "rocket", "atom", "cog",
    "claw", "visor",
]  # fmt: skip
Icon = Literal[
    "cathedral", "tavern", "statue", "gatehouse", "square", "flag", "bridge", "tower", "shrine", "camp",
    "mine", "bunker", "factory", "station", "farm", "hangar", "radar", "battery", "depot", "landing",
    "reactor", "airlock", "console", "dome", "lift",
]  # fmt: skip
Scenery = Literal[
    "country", "town", "hills", "forest", "marsh", "coast", "dusk", "winter", "cavern", "vaults", "river",
    "bocage", "airfield", "drop-zone", "ruins", "desert", "orbit", "deck", "hive", "wastes", "reactor",
    "moon",
]  # fmt: skip


@worded(briefing="Secret briefing")
class SideSpec(Spec):
    id: Key
    name: Name
    colour: Colour = "silver"
    emblem: Emblem = "shield"
    briefing: Annotated[Text, NEW] = Field("", description="A secret, for its commander and its players.")


class PhaseSpec(Spec):
    side: Key
    from_turn: Turn = 1
    # Skipped while the side has no unit on this table or on its way to it.
    only_if_present: bool = False


def _phase(written: Any) -> Any:
    return {"side": written} if isinstance(written, str) else written


class PlaceSpec(Spec):
    id: Key
    name: Name
    # Inside the walls.
    inside: bool = False


class ObjectiveSpec(PlaceSpec):
    """A place worth having.

    `sack`: lost for good once another side outnumbers its holder there. `hold`: it goes to a side that is
    reported to outnumber each other side there, and may be retaken. `count`: its strength is counted from
    the units placed in it.
    """

    capture: Literal["sack", "hold", "count"] = "count"
    icon: Icon = "flag"
    holder: Key | None = None
    # For every unit of its holder on this table.
    bonus: RuleSpec | None = None
    # Scored by its holder as each of this table's turns ends.
    points: Annotated[int, Field(ge=0, le=1000)] = 0


class StructureKind(Spec):
    """A sort of structure. Any further fields are stats, which belong to the ruleset."""

    model_config = ConfigDict(extra="allow")

    id: Key
    name: Name
    shape: Literal["wall", "gate", "turret", "tower"]

    @property
    def stats(self) -> dict[str, Any]:
        return dict(self.model_extra or {})


class WallPiece(Spec):
    id: Key
    name: Name
    kind: Key


@worded(
    order=Label(
        "Who goes first",
        values={
            "fixed": "as the phases are listed",
            "chosen": "as the captain says each turn",
            "alternating": "each side by turns",
            "together": "all play in one phase",
            "newcomers": "as listed, but a side that arrives goes next",
        },
    ),
    tally="Count losses only",
    self_starting="Starts its own turns",
    round="Round",
    follows=Label("Takes the place of", unset="no table"),
    if_="Played only if",
)
class TableSpec(Spec):
    model_config = ConfigDict(serialize_by_alias=True)

    id: Key
    name: Name
    size: Name | None = None
    # The map's backdrop. Default: a guess from the table's wall and links.
    scenery: Scenery | None = None
    photo: Annotated[PhotoSpec | None, NEW] = Field(None, description="It takes the drawn map's place.")
    # Default: the scenario's.
    ruleset: Key | None = None
    turns: Annotated[int, Field(ge=1, le=MOST_TURNS)]
    # Read aloud before turn 1.
    opening: Text = ""
    phases: Annotated[
        list[Annotated[PhaseSpec, BeforeValidator(_phase, json_schema_input_type=PhaseSpec | str)]],
        Field(min_length=1, max_length=20),
    ]
    order: Annotated[Literal["fixed", "chosen", "alternating", "together", "newcomers"], NEW] = Field(
        "fixed", description="Who goes first: as listed, as the captain says, by turns, or all in one phase."
    )
    tally: Annotated[bool, NEW] = Field(
        False, description="No units are tracked: losses are counted by side."
    )
    self_starting: Annotated[bool, NEW] = Field(False, description="Its captain starts its turns.")
    round: Annotated[int, Field(ge=1, le=MOST_ROUNDS), NEW] = 1
    follows: Annotated[Key | None, Names("table"), NEW] = Field(
        None, description="The table of an earlier round whose place, tablet and QR code it takes over."
    )
    if_: Annotated[Conditions, NEW] = Field([], alias="if", description="It is tried as its round opens.")
    places: Annotated[list[PlaceSpec], Field(max_length=40)] = []
    # Where each side's units go when no place is given. Default: the first place.
    deploy: dict[Key, Key] = {}
    # West to east.
    wall: Annotated[list[WallPiece], Field(max_length=40)] = []
    objectives: Annotated[list[ObjectiveSpec], Field(max_length=20)] = []
    events: Annotated[list[EventSpec], Field(max_length=200)] = []

    @cached_property
    def all_places(self) -> dict[str, PlaceSpec]:
        return {place.id: place for place in (*self.places, *self.objectives)}

    @cached_property
    def pinnable(self) -> list[str]:
        return [*self.all_places, *(piece.id for piece in self.wall)]

    def default_place(self, side: str) -> str:
        return self.deploy.get(side) or (self.places[0].id if self.places else "")


@worded(closed="Closed at first", delay="Turns on the road", secret="Secret")
class LinkSpec(Spec):
    """A way from one table to another."""

    id: Annotated[Key | None, NEW] = Field(None, description="For a rule that opens or closes it.")
    origin: Key
    destination: Key
    # Who may use it. Default: everyone.
    sides: list[Key] = []
    # One place, or six for a d6 to pick from. Default: where the side deploys.
    arrive_at: Annotated[list[Key], Field(max_length=6)] = []
    earliest_turn: Turn = 1
    closed: Annotated[bool, NEW] = Field(False, description="Nobody can use it until it is opened.")
    delay: Annotated[int, Field(ge=0, le=MOST_TURNS), NEW] = Field(0, description="Turns on the road.")
    secret: Annotated[bool, NEW] = Field(False, description="Others see nothing of a move until it arrives.")


@worded(
    track=Label("The track", only={"by": "track"}),
    per_turn=Label("Points for each turn played", only={"by": "points"}),
)
class VictorySpec(Spec):
    """The battle ends with `table`, and the side with most of what `by` names wins.

    `strength`: in `objective`. `objectives`: held, on all tables. `points`: scored from objectives, or
    awarded by hand. `destroyed`: the points' worth of enemy units routed. `tables`: those won, and then the
    battle ends only when every table has. `track`: its number there. `last_standing`: units left, and the
    battle ends when only one side has any.
    """

    table: Key | None = None
    by: Literal["strength", "objectives", "points", "destroyed", "tables", "track", "last_standing"] = (
        "strength"
    )
    objective: Key | None = None
    track: Annotated[Key | None, Names("track"), NEW] = None
    ends: Annotated[Literal["table", "all_tables"], NEW] = "table"
    per_turn: Annotated[bool, NEW] = Field(
        False, description="Each table's points are divided by the turns that it played."
    )

    @property
    def deciding(self) -> str:
        """The table that the battle ends with. Blank if it waits for them all."""
        return "" if self.by == "tables" or self.ends == "all_tables" else self.table or ""


@worded(sample_units="sample unit")
class ArmySpec(Spec):
    id: Key
    name: Name
    side: Key
    table: Key | None = Field(None, description="Where it starts. Default: in reserve.")
    # Used only when the host asks for sample armies.
    sample_units: Annotated[list[UnitSpec], Field(max_length=200)] = []


@worded("round", at="Starts at", until="Ends at", fresh="Armies come fresh")
class RoundSpec(Spec):
    """A line of the timetable. The first is round 1."""

    title: Name
    text: Text = Field("", description="It is read aloud as the round opens.")
    at: TimeOfDay | None = None
    until: TimeOfDay | None = None
    fresh: bool = Field(
        True, description="Armies come whole again, unless whoever pairs them says otherwise."
    )


class ColoursSpec(Spec):
    """Each keeps its hue, and is made lighter or darker until text is legible in either theme."""

    accent: Hex = ""
    background: Hex = ""
    # What a side of that colour is drawn in instead.
    sides: dict[Colour, Hex] = {}


@worded(
    rounds="Timetable", private="Private, with no spectators", lead=Label("Greatest lead", unset="no limit")
)
class Scenario(Spec):
    format: Literal[1, 2]
    id: Key
    title: Name
    summary: Text = ""
    credit: Text = ""
    logo: Annotated[Digest | None, NEW] = None
    colours: Annotated[ColoursSpec, NEW] = ColoursSpec()
    genre: Genre = Field("fantasy", description="How its map, emblems and headings are drawn.")
    # It has no spectators: only its seats open its scoreboard, report and state.
    private: bool = False
    ruleset: Key = "kings-of-war"
    # Settings for each ruleset in use, by its id.
    options: dict[Key, dict[str, Any]] = {}
    points_limit: Points | None = None
    sides: Annotated[list[SideSpec], Field(min_length=1, max_length=20)]
    tracks: Annotated[list[TrackSpec], Field(max_length=MOST_TRACKS), NEW] = []
    structure_kinds: Annotated[list[StructureKind], Field(max_length=40)] = []
    tables: Annotated[list[TableSpec], Field(min_length=1, max_length=MOST_TABLES_IN_ALL)]
    links: Annotated[list[LinkSpec], Field(max_length=200)] = []
    powers: Annotated[list[PowerSpec], Field(max_length=100), NEW] = []
    events: Annotated[list[EventSpec], Field(max_length=200), NEW] = Field([], description="The hall's own.")
    lead: Annotated[int | None, Field(ge=0, le=100), NEW] = Field(
        None, description="How many turns a table may get ahead of the slowest. 0 keeps all in step."
    )
    rounds: Annotated[list[RoundSpec], Field(max_length=MOST_ROUNDS), NEW] = []
    victory: VictorySpec
    armies: Annotated[list[ArmySpec], Field(max_length=200)] = []
    house_rulings: Annotated[list[Text], Field(max_length=100)] = []

    @model_validator(mode="after")
    def _rounds_all_count(self) -> Self:
        if self.format > 1 and len(self.round_numbers) > 1:
            vars(self)["victory"] = self.victory.model_copy(update={"ends": "all_tables"})
        return self

    @cached_property
    def round_numbers(self) -> list[int]:
        return sorted({table.round for table in self.tables})

    def pictures_on_show(self) -> set[str]:
        photos = {table.photo.picture for table in self.tables if table.photo}
        return photos | {self.logo} if self.logo else photos

    def round_spec(self, number: int) -> RoundSpec:
        return self.rounds[number - 1] if number <= len(self.rounds) else RoundSpec(title=f"Round {number}")

    def round_name(self, number: int) -> str:
        """“Round 2: The Ford”."""
        title, plain = self.round_spec(number).title, f"Round {number}"
        return plain if title == plain else f"{plain}: {title}"

    def lineage(self, table: str) -> list[str]:
        """It, the table that it follows, and so on back. The last is the one whose QR code they share."""
        before = self.table[table].follows
        return [table, *self.lineage(before)] if before else [table]

    @cached_property
    def table(self) -> dict[str, TableSpec]:
        return {table.id: table for table in self.tables}

    @cached_property
    def objective(self) -> dict[str, ObjectiveSpec]:
        return {objective.id: objective for table in self.tables for objective in table.objectives}

    @cached_property
    def structure_kind(self) -> dict[str, StructureKind]:
        return {kind.id: kind for kind in self.structure_kinds}

    @cached_property
    def track(self) -> dict[str, TrackSpec]:
        return {track.id: track for track in self.tracks}

    @cached_property
    def power(self) -> dict[str, PowerSpec]:
        return {power.id: power for power in self.powers}

    @property
    def main_table(self) -> str:
        return self.victory.table or self.tables[0].id

    @cached_property
    def reserve_table(self) -> str:
        """The table that musters the reserves, whose stats are those of the scenario's own ruleset."""
        suited = (key for key in (self.main_table, *self.table) if key in self.table)
        return max(suited, key=lambda key: self.ruleset_of(key) == self.ruleset)

    def ruleset_of(self, table: str) -> str:
        return self.table[table].ruleset or self.ruleset

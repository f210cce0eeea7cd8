"""An action, and everything that its rule is handed."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Generic, NotRequired, TypedDict, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, StringConstraints

from scenarios.dice import Dice
from scenarios.models import Role, Row, seat_name
from scenarios.play.world import World
from scenarios.refusal import Forbidden, Refused

W = TypeVar("W", bound=World)
R = TypeVar("R", bound=Row)

# The sort of a happening whose entry nobody but its sender may undo, not even the GM.
SEALED = "sealed"

# Far more rows than one entry can add, so that `order` sorts by entry first.
_ROWS_AN_ENTRY = 100_000


@dataclass(frozen=True)
class Actor:
    role: str
    subject: str = ""

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def name(self) -> str:
        return seat_name(self.role, self.subject)


class Happening(TypedDict):
    """One sentence of an entry's story.

    `outcome` is what later play builds on (a status, a place, targets), with no running totals: if it comes
    out differently without some earlier entry, this one depends on that one. Blank, it is the `text`.
    """

    sort: str
    text: str
    outcome: NotRequired[str]
    # The key of the row it is about.
    about: NotRequired[str]
    # Who besides the GM may read it: seats' subjects. Without it, anybody who may read the entry.
    only: NotRequired[list[str]]


@dataclass
class Play(Generic[W]):
    """One action being played. Dice and time come from here, so that playing it again repeats it."""

    world: W
    actor: Actor
    dice: Dice
    now: float
    entry: int
    force: bool = False
    happened: list[Happening] = field(default_factory=list)
    # The one whose journal it belongs to.
    table: str = ""
    # Told of each moment that may set something off, such as the end of a turn.
    signal: Callable[[Any], None] = lambda signal: None
    _added: int = 0

    def add(self, row: R, *, prefix: str = "") -> R:
        """Adds a row. With no key of its own it gets one from `prefix` and the entry's number."""
        rows = self.world.all(type(row))
        self._added += 1
        row.order = self.entry * _ROWS_AN_ENTRY + self._added
        if not row.key:
            row.key = stem = f"{prefix or row.kind()}{self.entry}"
            copy = 1
            while self.world.is_taken(row):
                copy += 1
                row.key = f"{stem}-{copy}"
        rows[row.key] = row
        return row

    def tell(
        self, sort: str, text: str, *, about: str = "", outcome: str = "", only: Iterable[str] | None = None
    ) -> None:
        happening = Happening(sort=sort, text=text)
        if about:
            happening["about"] = about
        if outcome:
            happening["outcome"] = "" if outcome == text else outcome
        if only is not None:
            happening["only"] = list(only)
        self.happened.append(happening)

    def forbid(self, *reasons: str, only: Iterable[str] | None = None) -> None:
        """Refuses, if there is any reason to, unless the GM forces it. Then the journal says so.

        What is wrong with a secret is as secret as it is: `only` is as for `tell`.
        """
        if reasons and not self.force:
            raise Overrulable(" ".join(reasons), overrulable=True)
        if reasons:
            self.tell("forced", f"The GM overrules: {' '.join(reasons)}", only=only)


class Settled(Forbidden):
    def __init__(self) -> None:
        super().__init__("The battle has its result, and only the GM can change it now. Ask the GM.")


class Overrulable(Refused):
    """Refused by a rule that the GM may force."""


class Action(BaseModel):
    """A change in play: at once the form's, the API's and the journal's format."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    id: Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00]*$")] = Field(
        description="Any unique string. Repeating an accepted id gets the first answer and changes nothing."
    )
    action: str
    dice: Annotated[list[StrictInt], Field(max_length=5000)] | None = Field(
        None, description="The faces rolled, in the order the rule needs them. Without it the app rolls."
    )
    roll_rest: StrictBool = Field(False, description="The app rolls any dice needed beyond those given.")
    force: StrictBool = Field(False, description="GM only: do it though the rules refuse it.")

    # Fields that every new action is given, and that old entries lack. A rule that is corrected after its
    # release asks for one, since undo must play the old entries as they were played.
    ALWAYS: ClassVar[dict[str, Any]] = {}
    # It changes nothing that a result rests on, so any seat may send it after the end.
    HARMLESS: ClassVar[bool] = False

    def table_of(self, world: Any) -> str:
        """The table whose journal this belongs to; blank for the whole game."""
        return ""

    def subject_for(self, world: Any, actor: Actor) -> str:
        """What the seat stands for as it sends this. The entry keeps it."""
        return str(world.subject_of(actor.role, actor.subject))

    def is_secret(self, world: Any) -> bool:
        """Whether it is kept out of that table's journal."""
        return False

    def pictures(self) -> Iterable[str]:
        """The digests of those that it names, which the game must hold."""
        return ()

    @abstractmethod
    def check_seat(self, world: Any, actor: Actor) -> None:
        """Raises `Forbidden` unless this actor, who is not the GM, may do it."""

    def check_when_sent(self, world: Any, actor: Actor) -> None:
        """Refusals that are not made when it is played again, so that it stands in the way of no undo."""

    @abstractmethod
    def apply(self, play: Play[Any]) -> None: ...

    def perform(self, world: World, actor: Actor, dice: Dice, *, now: float, entry: int) -> list[Happening]:
        """Plays it in memory, and returns what happened. After a refusal the world must be thrown away."""
        table = self.table_of(world)  # Refuses what names nothing, so that no rule has to.
        play = Play(world, actor, dice, now=now, entry=entry, force=self.force, table=table)
        self.play_out(play)
        dice.check_all_used()
        return play.happened

    def play_out(self, play: Play[Any]) -> None:
        """With all that it sets off."""
        self.apply(play)

    @classmethod
    def called(cls) -> str:
        (name,) = get_args(cls.model_fields["action"].annotation)
        return str(name)


class JournalAction(Action):
    """Sent as any action is, but it needs more than a world, so the journal checks it and carries it out."""

    def check_seat(self, world: Any, actor: Actor) -> None:
        raise TypeError(f"The journal checks who may send {self.action}.")

    def apply(self, play: Play[Any]) -> None:
        raise TypeError(f"The journal carries out {self.action}.")

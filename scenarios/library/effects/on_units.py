"""Effects on the units and structures of a table."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field

from scenarios.library.effects.base import EffectSpec
from scenarios.library.faults import Fault, below, unknown
from scenarios.library.script import amounts
from scenarios.library.script.amounts import Amount
from scenarios.library.script.parts import NEW, OWN, RANDOM, Names, Stir
from scenarios.library.script.situation import Piece, Stage
from scenarios.library.script.targets import Points, Tags, Targets
from scenarios.library.script.triggers import LOSSES
from scenarios.library.wording import Label, worded
from scenarios.words import Key, Name, Spec, Text, number_of

if TYPE_CHECKING:
    from scenarios.library.setting import Setting

MOST_DAMAGE = 999


@worded(
    "Unit",
    "{name} worth {points} points",
    stats="profile",
    name=Label("Unit's name", start="New unit"),
    place=Label("placed at", names="place"),
    count="how many",
    tags="tagged",
)
class UnitSpec(Spec):
    """A unit. Any further fields are stats, which belong to its table's ruleset."""

    model_config = ConfigDict(extra="allow")

    name: Name
    points: Points = 0
    place: Key | None = None
    count: Annotated[int, Field(ge=1, le=50)] = 1
    tags: Annotated[Tags, NEW] = Field([], description="Words that rules pick it by, such as leader.")

    @property
    def stats(self) -> dict[str, Any]:
        return dict(self.model_extra or {})


@worded(
    name=Label("Rule's name", start="New rule"),
    text="What it says",
    modifiers=Label("What the app counts in", ruleset="modifiers"),
)
class RuleSpec(Spec):
    """A rule in words, with the modifiers, in its ruleset's terms, that the app counts in."""

    name: Name
    text: Text = ""
    modifiers: dict[str, Any] = {}


@worded(targets=Label("Targets", without=("of",)))
class OnTargets(EffectSpec):
    ONLY_UNITS: ClassVar[bool] = True
    # Its targets are lost units, not those in play.
    LOST: ClassVar[bool] = False

    targets: Targets = Targets()

    @abstractmethod
    def apply_to(self, stage: Stage, table: str, found: Sequence[Piece]) -> None: ...

    def faults(self, setting: "Setting") -> Iterator[Fault]:
        if self.ONLY_UNITS and self.targets.of == "structures":
            yield Fault(("targets", "of"), f"must be units for a {self.effect} effect")

    def candidates(self, stage: Stage, table: str) -> list[Piece]:
        return stage.pick(table, self.targets, lost=self.LOST)

    def pinned(self, stage: Stage) -> Self:
        """So that it means the same when it is played later."""
        known: dict[str, Any] = {"targets": self.targets.spelt_out(stage)}
        if (amount := getattr(self, "amount", None)) is not None:
            known["amount"] = _as_format_1(amounts.pinned(amount, stage))
        return self.model_copy(update=known)

    def apply(self, stage: Stage) -> None:
        effect = self.pinned(stage)
        for table in stage.tables(self.table):
            stage.reach(table)
            found = effect.candidates(stage, table)
            if not self.targets.choose:
                effect.apply_to(stage, table, found)
            elif found:
                stage.ask(table, effect, found, lost=self.LOST)


def _as_format_1(written: Any) -> Any:
    """It stored every amount as text, and an old event's fingerprint is made of that."""
    return str(written) if isinstance(written, int) and 0 <= written <= MOST_DAMAGE else written


@worded(
    "deal damage",
    "{amount} to {targets}",
    targets="Targets",
    amount=Label("How much", start="d6"),
    hit_on=Label("only on a d6 of at least", start=4),
    test="and a test follows",
)
class Damage(OnTargets):
    """Each target takes `amount`; with `hit_on`, only if a d6 reaches that first."""

    SINCE = 1
    ONLY_UNITS = False
    effect: Literal["damage"]
    amount: Annotated[Amount, BeforeValidator(_as_format_1)]
    hit_on: Annotated[int, Field(ge=2, le=6)] | None = None
    test: bool = Field(
        False, description="Whatever is damaged joins the captain's reminder of things to test."
    )

    @property
    def needs_dice(self) -> bool:
        return self.hit_on is not None or amounts.has_dice(self.amount)

    def is_new(self) -> bool:
        return not isinstance(self.amount, str) or self.amount.startswith(("-", amounts.TURN))

    def faults(self, setting: "Setting") -> Iterator[Fault]:
        if not 0 <= (amounts.constant(self.amount) or 0) <= MOST_DAMAGE:
            yield Fault(("amount",), f"should be from 0 to {MOST_DAMAGE}")

    def apply_to(self, stage: Stage, table: str, found: Sequence[Piece]) -> None:
        if not self.needs_dice:
            for target in found:
                stage.wound(target, amounts.value(self.amount, stage), self)
        elif found:
            stage.owe_damage(table, self, found)

    def stirs(self) -> Iterable[Stir]:
        return () if self.needs_dice or self.targets.choose else [Stir(LOSSES, by=1)]

    def blow(self, setting: "Setting") -> str:
        return amounts.so_much(self.amount, "damage", setting) + (
            f" on {self.hit_on}+" if self.hit_on else ""
        )

    def sentence(self, setting: "Setting") -> str:
        return f"{self.targets.subject(setting)} takes {self.blow(setting)}."


@worded("destroy", "{targets}")
class Remove(OnTargets):
    """Each unit targeted is a casualty."""

    SINCE = 1
    effect: Literal["remove"]

    def apply_to(self, stage: Stage, table: str, found: Sequence[Piece]) -> None:
        for unit in found:
            stage.destroy(unit)

    def stirs(self) -> Iterable[Stir]:
        return () if self.targets.choose else [Stir(LOSSES, by=1)]

    def sentence(self, setting: "Setting") -> str:
        return f"{self.targets.subject(setting)} is removed as a casualty."


@worded(
    "lay down a rule", "{name} for {targets} {text} {modifiers}", turns=Label("for this many turns", start=1)
)
class LastingRule(OnTargets, RuleSpec):
    """In force from its announcement to the end of the battle, or for some `turns`."""

    SINCE = 1
    effect: Literal["rule"]
    turns: Annotated[int | None, Field(ge=1, le=99), NEW] = Field(
        None, description="It lapses after that many of its table's turns have ended."
    )

    def faults(self, setting: "Setting") -> Iterator[Fault]:
        yield from super().faults(setting)
        yield from below(("modifiers",), setting.misfit_modifiers(self.modifiers))

    def apply_to(self, stage: Stage, table: str, found: Sequence[Piece]) -> None:
        stage.lay_rule(table, self)

    def sentence(self, setting: "Setting") -> str:
        span = f" for {number_of(self.turns, 'turn')}" if self.turns else ""
        whose = f" ({self.targets.subject(setting).replace('E', 'e', 1).replace('One', 'one', 1)})"
        span += whose if self.targets != Targets() and setting.scenario.format > 1 else ""
        return f"{self.name}{span}: {self.text}" if self.text else f"{self.name} is in force{span}."


@worded("offer a unit", "to {side} {unit}", army="joining the army")
class OfferUnit(EffectSpec):
    """A side may deploy a unit."""

    SINCE = 1
    effect: Literal["offer"]
    side: Annotated[Key, Names("side", (OWN,))]
    army: Key | None = Field(None, json_schema_extra={"x-names": "army"})
    unit: UnitSpec

    def faults(self, setting: "Setting") -> Iterator[Fault]:
        armies = [army for army, side in setting.armies.items() if self.side in (side, OWN)]
        yield from unknown(self.army, armies, "an army of that side", ("army",))
        yield from below(("unit",), setting.misfit_unit(self.unit))

    def apply(self, stage: Stage) -> None:
        for table in stage.tables(self.table):
            stage.reach(table)
            for side in stage.sides(self.side):
                stage.offer(table, self.model_copy(update={"side": side, "table": None}))

    def sentence(self, setting: "Setting") -> str:
        where = f" at {setting.name('place', self.unit.place)}" if self.unit.place else ""
        return f"{setting.subject(self.side)} may deploy {self.unit.name}{where}."


@worded("heal", "{amount} damage on {targets}", targets="Targets", amount=Label("How much", unset="all"))
class Heal(OnTargets):
    """Each target heals `amount`, or all its damage."""

    ONLY_UNITS = False
    effect: Literal["heal"]
    amount: Amount | None = Field(None, description="Default: all.")

    def rolls(self, stage: Stage) -> bool:
        return super().rolls(stage) or (amounts.has_dice(self.amount) and not self.targets.choose)

    def apply_to(self, stage: Stage, table: str, found: Sequence[Piece]) -> None:
        for target in found:
            stage.heal(target, None if self.amount is None else max(0, amounts.value(self.amount, stage)))

    def sentence(self, setting: "Setting") -> str:
        much = "all its damage" if self.amount is None else amounts.so_much(self.amount, "damage", setting)
        return f"{self.targets.subject(setting)} heals {much}."


@worded("bring back lost", "{targets}")
class Restore(OnTargets):
    """Lost units come back, whole."""

    LOST = True
    effect: Literal["restore"]

    def apply_to(self, stage: Stage, table: str, found: Sequence[Piece]) -> None:
        for unit in found:
            stage.heal(unit, None)

    def stirs(self) -> Iterable[Stir]:
        return () if self.targets.choose else [Stir(LOSSES, by=-1)]

    def sentence(self, setting: "Setting") -> str:
        return f"{self.targets.subject(setting, 'lost ')} comes back, whole."


@worded("send", "{targets} to {to}", place=Label("arriving at", within="to"))
class Send(OnTargets):
    """Units go to another table, from this one or from reserve."""

    effect: Literal["send"]
    to: Annotated[Key, Names("table", (OWN, RANDOM))]
    place: Key | None = Field(None, json_schema_extra={"x-names": "place"})

    def faults(self, setting: "Setting") -> Iterator[Fault]:
        yield from super().faults(setting)
        there = setting.looking_at(self.to)
        yield from unknown(self.place, there.known("place"), "a place there", ("place",))
        if there.rulesets and not there.rulesets & (setting.rulesets | {setting.scenario.ruleset}):
            yield Fault(("to",), "plays another ruleset, so it cannot take these units")

    def candidates(self, stage: Stage, table: str) -> list[Piece]:
        here = [] if table == self.to else super().candidates(stage, table)
        return [*here, *stage.reserves(self.targets)]

    def rolls(self, stage: Stage) -> bool:
        if super().rolls(stage) or self.to != RANDOM or self.targets.choose:
            return super().rolls(stage)
        effect, tables = self.pinned(stage), stage.tables(self.table)
        return any(effect.candidates(stage, each) and len(stage.ways_from(each)) > 1 for each in tables)

    def apply_to(self, stage: Stage, table: str, found: Sequence[Piece]) -> None:
        if self.to != RANDOM:
            for to in stage.tables(self.to)[:1]:
                stage.send(found, to, self.place)
                stage.send_unlisted(self.targets, to)
        elif found and (ways := stage.ways_from(table)):
            stage.send(found, stage.draw(ways), self.place)

    def sentence(self, setting: "Setting") -> str:
        place = setting.looking_at(self.to).name("place", self.place) if self.place else ""
        to = setting.names("table", self.to) + (f", at {place}" if place else "")
        return f"{self.targets.subject(setting)} goes to {to}."

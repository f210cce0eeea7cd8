"""Effects on the battle as a whole: its tracks, score, links and ending, and what the players are told."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from scenarios.library.effects.base import EffectSpec
from scenarios.library.faults import Fault
from scenarios.library.script import amounts
from scenarios.library.script.amounts import OWNER, Amount
from scenarios.library.script.parts import ENEMY, NONE, OWN, SIDE, Names, Stir, many
from scenarios.library.script.situation import Stage
from scenarios.library.script.targets import Keys
from scenarios.library.wording import Label, worded
from scenarios.words import Key, Text, number_of

if TYPE_CHECKING:
    from scenarios.library.setting import Setting


@worded(
    "change a track",
    "{track} by {amount}",
    amount=Label("How much", start=1),
    to=Label("straight to", instead_of="amount"),
    owner="for",
)
class Change(EffectSpec):
    """A track goes up or down by `amount`, or `to` a number."""

    effect: Literal["change"]
    track: Annotated[Key, Names("track")]
    amount: Amount | None = None
    to: Amount | None = None
    owner: Annotated[Key | None, OWNER] = Field(None, description="Default: the acting side, or the table.")

    def narrow(self, setting: "Setting") -> "Setting":
        return super().narrow(setting).about_track(self.track)

    def faults(self, setting: "Setting") -> Iterator[Fault]:
        if self.amount is None and self.to is None:
            yield Fault(("amount",), "is missing: give an amount, or the number that it goes “to”")
        elif self.amount is not None and self.to is not None:
            yield Fault(("to",), "cannot go with an amount: give one or the other")

    def needs_side(self, setting: "Setting") -> bool:
        return setting.follows_side(self.track, self.owner)

    def is_secret(self, setting: "Setting") -> bool:
        return setting.is_secret(self.track)

    def rolls(self, stage: Stage) -> bool:
        return super().rolls(stage) or amounts.has_dice(self.amount, self.to)

    def apply(self, stage: Stage) -> None:
        owners = stage.owners(self.track, self.owner, self.table)
        number = amounts.value(self.amount or self.to or 0, stage)
        for owner in owners:
            stage.change(
                self.track, owner, number - (0 if self.to is None else stage.track(self.track, owner))
            )

    def stirs(self) -> Iterable[Stir]:
        return [Stir(f"track {self.track}", amounts.constant(self.amount), amounts.constant(self.to))]

    def sentence(self, setting: "Setting") -> str:
        track = setting.track_name(self.track, self.owner or (OWN if self.needs_side(setting) else None))
        if self.amount is None:
            return f"{track} goes to {amounts.describe(self.to or 0, setting)}."
        much = amounts.describe(self.amount, setting)
        if len(amounts.terms(self.amount)) == 1 and much.startswith(("-", "minus ")):
            return f"{track} goes down by {much.removeprefix('-').removeprefix('minus ')}."
        return f"{track} goes up by {much}."


@worded("score", "{amount} points for {side}", amount="How much", side=Label("Side", unset="the acting side"))
class Award(EffectSpec):
    """Victory points, credited to this table."""

    effect: Literal["score"]
    amount: Amount
    side: Annotated[Key | None, SIDE] = Field(None, description="Default: the acting side.")

    def needs_side(self, setting: "Setting") -> bool:
        return not self.side or super().needs_side(setting)

    def rolls(self, stage: Stage) -> bool:
        return super().rolls(stage) or amounts.has_dice(self.amount)

    def apply(self, stage: Stage) -> None:
        points = amounts.value(self.amount, stage)
        for side in stage.sides(self.side):
            stage.award(self.table, side, points)

    def sentence(self, setting: "Setting") -> str:
        side, points = setting.names("side", self.side or OWN), amounts.constant(self.amount)
        if points is not None:
            return f"{number_of(abs(points), 'point')} {'from' if points < 0 else 'to'} {side}."
        return f"To {side}: {amounts.so_much(self.amount, 'points', setting)}."


@worded(
    "open or close a link",
    "{link} {open}",
    open=Label("Open or closed", values={True: "opens", False: "closes"}),
)
class SetLink(EffectSpec):
    """A link opens or closes."""

    effect: Literal["link"]
    link: Annotated[Key, Names("link")]
    open: bool

    def is_secret(self, setting: "Setting") -> bool:
        return any(link.id == self.link and link.secret for link in setting.scenario.links)

    def apply(self, stage: Stage) -> None:
        stage.set_link(self.link, self.open)

    def sentence(self, setting: "Setting") -> str:
        return f"The way {setting.name('link', self.link)} {'opens' if self.open else 'closes'}."


@worded("tell the players", "{text}", text="What to tell them", sides="only those of")
class Tell(EffectSpec):
    """Something for the players to do by hand."""

    effect: Literal["tell"]
    text: Annotated[Text, Field(min_length=1)]
    sides: Annotated[list[Key], SIDE] = Field([], description="For their seats only.")

    def is_secret(self, setting: "Setting") -> bool:
        return bool(self.sides)

    def apply(self, stage: Stage) -> None:
        stage.tell(self.table, self.text, stage.sides(self.sides) if self.sides else None)

    def sentence(self, setting: "Setting") -> str:
        return f"Only for {setting.names('side', self.sides)}: {self.text}" if self.sides else self.text


@worded(
    "end",
    "{battle} won by {winner}",
    winner=Label("Winner", unset="whoever is ahead"),
    battle=Label("What ends", values={False: "the table's game", True: "the whole battle"}),
)
class End(EffectSpec):
    """Ends that table, or all play."""

    effect: Literal["end"]
    winner: Annotated[Keys | None, Names("side", (OWN, ENEMY, NONE))] = Field(
        None, description="Default: the count decides."
    )
    battle: bool = Field(False, description="All play ends.")

    def apply(self, stage: Stage) -> None:
        winners = None if self.winner is None else stage.sides(many(self.winner))
        if self.battle:
            stage.end_battle(winners)
            return
        for table in stage.tables(self.table):
            stage.end_table(table, winners)

    def sentence(self, setting: "Setting") -> str:
        ends = "The battle ends" if self.battle else "Play ends at the table"
        if self.winner is None:
            return f"{ends}."
        if many(self.winner) in ([], [NONE]):
            return f"{ends}, and nobody wins."
        return f"{ends} in victory for {setting.names('side', self.winner)}."

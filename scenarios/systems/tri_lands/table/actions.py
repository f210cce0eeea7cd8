from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt, StringConstraints

from scenarios.battle.action import BattlePlay, TableAction, UnitAction, check_on_table
from scenarios.battle.referees import referee_playing
from scenarios.refusal import Refused, Unknown
from scenarios.systems.hott.table.actions import check_unfinished
from scenarios.systems.tri_lands.rules.features import Layout
from scenarios.systems.tri_lands.table import pips
from scenarios.systems.tri_lands.table.effects import has_fought
from scenarios.systems.tri_lands.table.marks import mark
from scenarios.systems.tri_lands.table.offers import deeds_at, visit_of
from scenarios.systems.tri_lands.table.overview import laying
from scenarios.systems.tri_lands.table.referee import TriLands
from scenarios.words import Key, listed, number_of


def _referee(play: BattlePlay, table: str) -> TriLands:
    referee = referee_playing(TriLands, play.world, table)
    check_unfinished(play, referee)
    return referee


class LayFeature(TableAction):
    """Whether a feature is on the table: not at all, once, or once in each half."""

    action: Literal["lay_feature"]
    feature: Key
    layout: Layout

    def apply(self, play: BattlePlay) -> None:
        referee = _referee(play, self.table)
        if self.feature not in referee.kinds:
            land, kinds = referee.terms.land.title(), listed(referee.kinds, "or")
            raise Unknown(f"The {land} have no “{self.feature}”: use {kinds}.")
        now = laying(referee, self.feature)
        if not (label := dict(now.layouts).get(self.layout)):
            raise Refused(f"A table has one {now.name} at most.")
        if now.why_not and self.layout != now.layout:
            play.forbid(now.why_not)
        referee.note(play, layouts=referee.ledger.layouts | {self.feature: self.layout})
        for unit in referee.elements:
            if unit.marks.get("at") not in [site.key for site in referee.sites]:
                mark(unit, at="")
        play.tell("setting", f"{now.name}: {label.lower()}.")


class DoDeed(UnitAction):
    """An element does something at a feature, or by itself."""

    action: Literal["do_deed"]
    deed: Key
    feature: Key | None = None
    pick: Annotated[str, StringConstraints(max_length=80, pattern=r"^[\w+-]*$")] | None = Field(
        None, description="Needed where the deed has more than one option."
    )

    def apply(self, play: BattlePlay) -> None:
        referee, unit = _referee(play, self.table_of(play.world)), play.world.units[self.unit]
        check_on_table(unit)
        visit = visit_of(referee, unit, self.feature or "")
        if not (named := [deed for deed in deeds_at(visit) if deed.id == self.deed]):
            where = f" at the {visit.site.name}" if self.feature else ""
            raise Unknown(f"{unit.label} has no deed “{self.deed}”{where}.")
        offered = (deed for deed in named if not deed.why_not_offered(visit))
        next(offered, named[0]).do(play, visit, self.pick or "")


class MarkFought(UnitAction):
    """An element has fought in close combat, which may make it a Veteran."""

    action: Literal["mark_fought"]
    fought: StrictBool = True

    def apply(self, play: BattlePlay) -> None:
        # Players often think of this only once the result is declared.
        referee = referee_playing(TriLands, play.world, self.table_of(play.world))
        unit = play.world.units[self.unit]
        if self.fought:
            has_fought(referee, unit)
        else:
            mark(unit, fought=False)
        play.tell("fought", f"{unit.label} has {'' if self.fought else 'not '}fought.", about=unit.key)


class PipsAction(TableAction):
    side: Key | None = Field(None, description="Whose bound the sender saw, so that a stale tap is refused.")

    def referee(self, play: BattlePlay) -> TriLands:
        referee = _referee(play, self.table)
        if not (phase := referee.table.phase):
            raise Refused(f"No bound is being played at {referee.table.name}.")
        if self.side not in (None, phase):
            raise Refused(f"It is now {referee.side_name(phase)}'s bound.")
        return referee


class RollPips(PipsAction):
    action: Literal["roll_pips"]

    def apply(self, play: BattlePlay) -> None:
        referee = self.referee(play)
        if referee.pips.roll:
            raise Refused(f"This bound's PIPs are rolled already: a {referee.pips.roll}.")
        pips.roll(play, referee, again=False)


class SpendPips(PipsAction):
    """For moves and the like: a deed pays for itself."""

    action: Literal["spend_pips"]
    amount: Annotated[StrictInt, Field(ge=-12, le=12)] = Field(1, description="Negative gives them back.")

    def apply(self, play: BattlePlay) -> None:
        referee = self.referee(play)
        side = referee.table.phase
        if referee.pips.spent + self.amount < 0:
            raise Refused(f"Only {referee.pips.spent} can be given back.")
        if reason := pips.why_not_afford(referee, side, self.amount):
            play.forbid(reason)
        pips.spend(play, referee, side, self.amount)
        verb, count = "takes back" if self.amount < 0 else "spends", abs(self.amount)
        play.tell("pips", f"{referee.side_name(side)} {verb} {number_of(count, 'PIP')}.")


class ChangePips(PipsAction):
    """Re-rolls at the Clock tower, adds a bonus PIP, or keeps a 1 that either could have changed."""

    action: Literal["change_pips"]
    change: Literal["reroll", "bonus", "keep"]

    def apply(self, play: BattlePlay) -> None:
        referee = self.referee(play)
        side = referee.table.phase
        if self.change == "keep":
            if not pips.threatened(referee):
                raise Refused("No roll of 1 is waiting.")
            pips.keep(play, referee)
        elif reason := (pips.why_not_reroll if self.change == "reroll" else pips.why_not_bonus)(referee):
            raise Refused(reason)
        elif self.change == "reroll":
            pips.roll(play, referee, again=True)
        else:
            referee.add_bonus_pips(play, side, -1)
            referee.note_pips(play, bonus=referee.pips.bonus + 1)
            play.tell("pips", f"{referee.side_name(side)} adds a bonus PIP to the roll.")


ACTIONS = (LayFeature, DoDeed, MarkFought, RollPips, SpendPips, ChangePips)

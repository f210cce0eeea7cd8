"""Photos of the day. They are no part of play: they set nothing off, and are in no table's journal."""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field, StrictBool, StringConstraints, TypeAdapter

from scenarios.battle.action import BattleAction, BattlePlay, TurnNumber
from scenarios.battle.battle import Battle
from scenarios.models import Album, Army, Moment, Role, Table
from scenarios.pictures import Digest
from scenarios.play.action import Action, Actor
from scenarios.refusal import Refused
from scenarios.words import Key, one_line

LONGEST_LINE, MOST_MOMENTS = 140, 150

Line = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=LONGEST_LINE), AfterValidator(one_line)
]


class Occasion(NamedTuple):
    # Blank for the whole hall.
    table: str
    round: int
    turn: int


def occasion(battle: Battle, table: str = "", round: int | None = None, turn: int | None = None) -> Occasion:
    """That one, or the nearest that play has reached. What is not given is as it stands now."""
    if table and battle.is_played(table):
        number, tables = battle.scenario.table[table].round, [table]
    else:
        table, number = "", min(round or battle.day.round, battle.day.round)
        tables = battle.in_round(number)
    rows = battle.peek(Table)
    # A table that has ended may stand one past its last turn.
    reached = max((min(rows[key].turn, rows[key].turns) for key in tables), default=0)
    return Occasion(table, number, reached if turn is None else min(turn, reached))


def on_show(battle: Battle) -> list[Moment]:
    """In the order they were sent."""
    return [moment for moment in battle.peek(Moment).values() if moment.picture_on_show]


def not_removed(battle: Battle) -> list[Moment]:
    return battle.peek_where(Moment, "removed", False)


def needs_approval(battle: Battle) -> bool:
    return any(album.approve_first for album in battle.peek(Album).values())


def check_rows(battle: Battle) -> None:
    """Of a restored game."""
    TypeAdapter(list[Digest]).validate_python([moment.picture for moment in battle.peek(Moment).values()])


def _sender(battle: Battle, actor: Actor) -> tuple[str, str]:
    """Their name, and their side if they have one."""
    if actor.is_gm:
        return "the GM", ""
    if actor.role == Role.CAPTAIN:
        return f"the captain of {battle.peek(Table)[actor.subject].name}", ""
    if actor.role == Role.COMMANDER:
        return f"the commander of {battle.sides[actor.subject].name}", actor.subject
    army = battle.peek(Army).get(actor.subject)
    return (army.player or army.name, army.side) if army else ("a player", "")


def _tell(play: BattlePlay, moment: Moment, what: str, outcome: str = "") -> None:
    """To the GM and the sender alone: the journal keeps a line that the GM has removed."""
    text = f"A photo from {moment.who} {what}" + (f": “{moment.line}”" if moment.line else ".")
    readers = [] if play.actor.is_gm else [play.actor.name]
    play.tell("moment", text, about=moment.key, outcome=outcome, only=readers)


def _check_room(battle: Battle, picture: str) -> None:
    standing = not_removed(battle)
    if any(moment.picture == picture for moment in standing):
        raise Refused("That photo has been sent already.")
    if len(standing) >= MOST_MOMENTS:
        raise Refused(f"A battle may have {MOST_MOMENTS} photos at most. The GM can remove some.")


class MomentAction(BattleAction):
    """It refuses only when it is sent, so that it never stands in the way of an undo of play."""

    HARMLESS = True

    def play_out(self, play: BattlePlay) -> None:
        self.apply(play)


class AddMoment(MomentAction):
    """A photo and a line of story, from any seat."""

    action: Literal["add_moment"]
    picture: Digest = Field(description="As `POST /b/CODE/pictures/` answered.")
    line: Line = ""
    table: Key | None = Field(None, description="Without it, it is the whole hall's.")
    turn: TurnNumber | None = Field(None, description="When it was taken. Default: now.")
    round: TurnNumber | None = Field(None, description="The same, for the hall's in a day of rounds.")

    def pictures(self) -> Iterable[str]:
        return (self.picture,)

    def check_seat(self, battle: Battle, actor: Actor) -> None:
        """Anybody may walk over to another table with a camera."""

    def check_when_sent(self, battle: Battle, actor: Actor) -> None:
        if self.table:
            battle.find(Table, self.table)
        _check_room(battle, self.picture)

    def apply(self, play: BattlePlay) -> None:
        battle = play.world
        who, side = _sender(battle, play.actor)
        taken = occasion(battle, self.table or "", self.round, self.turn)
        moment = play.add(
            Moment(picture=self.picture, line=self.line, who=who, side=side, at=play.now, **taken._asdict())
        )
        # With an outcome, or to undo the GM's setting would put every waiting photo on the wall.
        if needs_approval(battle) and not play.actor.is_gm:
            _tell(play, moment, "waits for the GM", "waits")
        else:
            moment.shown_at = play.now
            _tell(play, moment, "joins the scoreboard", "shown")


class RulingOnMoment(MomentAction):
    seat = Role.GM
    moment: Key

    def check_when_sent(self, battle: Battle, actor: Actor) -> None:
        battle.find(Moment, self.moment)


class ShowMoment(RulingOnMoment):
    """Approves one that waits, or brings back one that was removed."""

    action: Literal["show_moment"]

    def check_when_sent(self, battle: Battle, actor: Actor) -> None:
        if (moment := battle.find(Moment, self.moment)).removed:
            _check_room(battle, moment.picture)

    def apply(self, play: BattlePlay) -> None:
        if (moment := play.world.all(Moment).get(self.moment)) and moment.shown_at is None:
            moment.shown_at, moment.removed = play.now, False
            _tell(play, moment, "is shown")


class RemoveMoment(RulingOnMoment):
    """Takes one off every screen and out of the report, or turns down one that waits."""

    action: Literal["remove_moment"]

    def apply(self, play: BattlePlay) -> None:
        # Even one that is removed already, so that it stays so if the first removal is undone.
        if moment := play.world.all(Moment).get(self.moment):
            moment.shown_at, moment.removed = None, True
            _tell(play, moment, "is removed")


class ApproveMomentsFirst(MomentAction):
    """Whether each photo waits for the GM. Those that are waiting go on waiting."""

    seat = Role.GM
    action: Literal["approve_moments_first"]
    on: StrictBool = True

    def apply(self, play: BattlePlay) -> None:
        album = play.world.all(Album).get(Album.KEY) or play.add(Album(key=Album.KEY))
        if album.approve_first != self.on:
            album.approve_first = self.on
            play.tell("moment", f"Photos {'wait for the GM' if self.on else 'are shown at once'}.", only=[])


ACTIONS: tuple[type[Action], ...] = (AddMoment, ShowMoment, RemoveMoment, ApproveMomentsFirst)

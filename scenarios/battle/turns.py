"""The actions that move a table's play on."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from scenarios.battle import order
from scenarios.battle.action import BattlePlay, TableAction, TurnNumber, check_at_table
from scenarios.battle.battle import Battle
from scenarios.battle.clock.lead import too_far_ahead
from scenarios.battle.ending import end_table
from scenarios.battle.owed import check_nothing_owed, owed_at
from scenarios.battle.phases import (
    close_phase,
    close_turn,
    end_phase,
    open_turn,
    phase_of,
    settle_order,
    stale,
)
from scenarios.battle.referees import referee_of
from scenarios.battle.script.signals import BEGINNING, Due
from scenarios.library.script.situation import Signal
from scenarios.models import Army, Role, Side, Table
from scenarios.play.action import Actor
from scenarios.refusal import Forbidden, Refused
from scenarios.words import Key


class StartTurn(TableAction):
    """Starts a turn and announces its events. One past the last turn ends the table."""

    IS_PLAY = True
    seat = Role.GM
    action: Literal["start_turn"]
    turn: TurnNumber

    def check_seat(self, battle: Battle, actor: Actor) -> None:
        table = battle.find(Table, self.table)
        if actor.role != Role.CAPTAIN or not table.self_starting:
            raise Forbidden("Only the GM may start this table's turns.")
        check_at_table(battle, actor, table.key)
        if self.turn > table.turns and table.key == battle.scenario.victory.table:
            raise Forbidden("Only the GM may confirm the final count and end the battle.")

    def apply(self, play: BattlePlay) -> None:
        battle = play.world
        table = battle.tables[self.table]
        if table.ended or self.turn != table.turn + 1:
            raise stale(battle, table, f"Turn {self.turn} cannot start")
        if table.phase:
            play.forbid(str(stale(battle, table, f"Turn {table.turn} has not ended")))
            close_phase(play, table)
            if not table.ended:
                close_turn(play, table)
            if table.ended:
                return
        if battle.over and self.turn <= table.turns:
            play.forbid("The battle is over.")
        play.forbid(*too_far_ahead(battle, table))
        if not battle.begun:
            play.signal(BEGINNING)
        table.turn, table.phase = self.turn, ""
        if self.turn <= table.turns:
            open_turn(play, table)
            return
        check_nothing_owed(play, [owed for owed in owed_at(battle, table.key) if owed.sort])
        play.signal(Due(len(battle.scenario.table[table.key].phases), Signal("", table.key)))
        if not table.ended:
            end_table(play, table)


class EndPhase(TableAction):
    """Names the turn and phase that the person saw, so a double or stale tap is harmless."""

    seat = Role.CAPTAIN
    action: Literal["end_phase"]
    turn: TurnNumber
    side: Key

    def apply(self, play: BattlePlay) -> None:
        battle = play.world
        table, side = battle.tables[self.table], battle.find(Side, self.side)
        if table.turn != self.turn or not battle.is_acting(table.key, side.key):
            which = phase_of(battle, table, side.key)
            raise stale(battle, table, f"The {which} in turn {self.turn} cannot end")
        end_phase(play, table)


class EndTurn(TableAction):
    """Ends each phase that is left of the turn. It stops at one that owes dice."""

    seat = Role.CAPTAIN
    action: Literal["end_turn"]
    turn: TurnNumber

    def apply(self, play: BattlePlay) -> None:
        table = play.world.tables[self.table]
        if table.turn != self.turn or not table.phase:
            raise stale(play.world, table, f"Turn {self.turn} cannot end")
        end_phase(play, table)
        while table.turn == self.turn and table.phase and not owed_at(play.world, table.key):
            end_phase(play, table)


class SetOrder(TableAction):
    """Says who goes first, in this turn or the next. Once a turn is under way it orders the phases left."""

    seat = Role.CAPTAIN
    action: Literal["set_order"]
    turn: TurnNumber
    sides: Annotated[list[Key], Field(min_length=1, max_length=20)] = Field(
        description="From the turn's first phase. Any that are left out follow as the scenario lists them."
    )

    def apply(self, play: BattlePlay) -> None:
        battle, table = play.world, play.world.tables[self.table]
        if battle.scenario.table[table.key].order != "chosen":
            play.forbid(f"The order of play at {table.name} is not the captain's to choose.")
        is_playing = self.turn == table.turn and table.phase
        if table.ended or not (is_playing or table.turn + 1 == self.turn <= table.turns):
            raise stale(battle, table, f"The order of turn {self.turn} cannot be set")
        self._check_sides(battle, table)
        if is_playing and order.is_awaited(battle, table):
            settle_order(play, table, list(self.sides))
            return
        if is_playing:
            playing = order.playing(battle, table, self.turn)
            sides = [phase.side for phase in order.sequence(battle, table, self.turn)]
            begun = sides[: sides.index(table.phase) + 1]
            played = [side for side in begun if side in (*playing, table.phase)]
            if [side for side in self.sides if side in (*playing, table.phase)][: len(played)] != played:
                raise stale(battle, table, "The phases that have started must keep their place")
        else:
            begun = []
        table.sequence[str(self.turn)] = list(dict.fromkeys([*begun, *self.sides]))
        names = ", then ".join(battle.sides[side].name for side in self.sides)
        play.tell("order", f"Turn {self.turn} at {table.name}: {names}.")

    def _check_sides(self, battle: Battle, table: Table) -> None:
        for side in (battle.find(Side, key) for key in self.sides):
            if side.key not in referee_of(battle, table.key).sides:
                raise Refused(f"{side.name} has no phase at {table.name}.", field="sides")
            if self.sides.count(side.key) > 1:
                raise Refused(f"{side.name} is named twice.", field="sides")


class LetTableStart(TableAction):
    """Lets a table's captain start its turns, or takes that back."""

    seat = Role.GM
    action: Literal["let_table_start"]
    allowed: StrictBool = True

    def apply(self, play: BattlePlay) -> None:
        table = play.world.tables[self.table]
        table.self_starting = self.allowed
        play.tell(
            "setting", f"{table.name} {'starts its own turns' if self.allowed else 'waits for the GM'}."
        )


def is_done(army: Army, table: Table) -> bool:
    return bool(army.done.get(table.key) == [table.turn, table.phase])


class Done(TableAction):
    """A player tells the captain that their army has finished this phase, or has mustered."""

    action: Literal["done"]
    army: Key
    turn: TurnNumber
    side: Key | None = None
    done: StrictBool = True

    def check_seat(self, battle: Battle, actor: Actor) -> None:
        if actor.role == Role.PLAYER and actor.subject != self.army:
            raise Forbidden("You can speak only for your own army.")
        super().check_seat(battle, actor)

    def apply(self, play: BattlePlay) -> None:
        table, army = play.world.tables[self.table], play.world.find(Army, self.army)
        if (table.turn, table.phase) != (self.turn, self.side or ""):
            raise stale(play.world, table, "That phase is over")
        army.done[table.key] = [table.turn, table.phase] if self.done else None
        play.tell("done", f"{army.name}: {'done' if self.done else 'not done after all'}.")

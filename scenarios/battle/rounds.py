"""A day of several rounds: opening each, and giving the armies their tables."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from scenarios.battle import ending, victory
from scenarios.battle.action import BattleAction, BattlePlay, check_commands, keep_day
from scenarios.battle.battle import Battle
from scenarios.battle.clock import schedule
from scenarios.battle.clock.orders import Offset, time_round
from scenarios.battle.correcting import CorrectResult
from scenarios.battle.muster.armies import MOST_ARMIES
from scenarios.battle.news import proclaim
from scenarios.battle.objectives import strength_at
from scenarios.battle.owed import write_off
from scenarios.battle.referees import referee_of
from scenarios.battle.script.firing import Firing
from scenarios.battle.script.reading import Cause
from scenarios.library.script.conditions import unmet
from scenarios.models import Army, Day, Event, Objective, Role, Table, Unit
from scenarios.play.action import Action, Actor
from scenarios.refusal import Refused
from scenarios.words import Key, listed

# What is kept of a lost unit that comes back fresh: all that a rule, a count or the report asks of it.
_REMEMBERED = ("name", "number", "side", "army", "place", "points", "tags", "routed_in", "profile")


def next_round(battle: Battle) -> int | None:
    waiting = (battle.scenario.table[table.key].round for table in battle.peek_where(Table, "waiting", True))
    return min(waiting, default=None)


def round_name(battle: Battle, number: int) -> str:
    """“Round 2: The Ford”."""
    return battle.scenario.round_name(number)


def tables_fought(battle: Battle, army: Army) -> set[str]:
    """Two armies have met if they share one."""
    return {*army.fought_at, *([army.table] if army.table and battle.has_started(army.table) else [])}


class OpenRound(BattleAction):
    """Its tables whose `if` fails are never played. Dice: those of each table's `if`, in the file's order."""

    seat = Role.GM
    action: Literal["open_round"]
    round: Annotated[StrictInt, Field(ge=1, le=1000)]
    # With it, the round takes its finishing time from the timetable, in place of the last round's.
    offset: Offset | None = None

    def apply(self, play: BattlePlay) -> None:
        battle = play.world
        # Round 1 is open from the start, so opening it only announces it, once.
        is_first = self.round == 1 and not (battle.begun or battle.all(Day))
        if not is_first:
            self._check_is_next(battle)
            self._close_the_last(play)
        tables = [battle.tables[key] for key in battle.in_round(self.round)]
        played = [table for table in tables if _is_played(play, table)]
        keep_day(play).round = self.round
        for table in tables:
            table.waiting = False
            if not any(table is each for each in played):
                ending.skip(table)
        _follow_the_branch(play, [table.key for table in played])
        if not is_first:
            _rewind_the_halls_turns(battle)
        name, names = round_name(battle, self.round), listed(table.name for table in played)
        text = f"{name} opens at {names}." if played else f"{name} has no table to play."
        play.tell("round", text, outcome=f"round {self.round} at {[table.key for table in played]}")
        if played:
            words = battle.scenario.round_spec(self.round).text
            proclaim(play, "event", name, words, tables=[table.key for table in played])
        if self.offset is not None:
            time_round(play, self.offset)
        for table in played:
            schedule.plan(play, table)

    def _check_is_next(self, battle: Battle) -> None:
        if self.round <= battle.day.round:
            raise Refused(f"Round {self.round} has been opened already.")
        if self.round != (coming := next_round(battle)):
            raise Refused(f"Round {coming} comes next." if coming else "No round is left to open.")

    def _close_the_last(self, play: BattlePlay) -> None:
        playing = [table for table in play.world.tables.values() if table.in_play]
        if playing:
            play.forbid(f"Still playing: {listed(table.name for table in playing)}.")
        for table in playing:
            write_off(play.world, table.key)
            if not table.ended:
                ending.end_table(play, table)
        if play.world.over:
            raise Refused("The battle ends with the last round, so no other can open.")


def _is_played(play: BattlePlay, table: Table) -> bool:
    conditions = play.world.scenario.table[table.key].if_
    stage = Firing(play, Cause(title=table.name), has_dice=True)
    return not unmet(conditions, stage) and all(
        each.is_met(stage) for each in conditions if each.rolls(stage)
    )


def _rewind_the_halls_turns(battle: Battle) -> None:
    """Turns count from 1 again, so what repeats in each turn starts from its first."""
    for spec in battle.scenario.events:
        if spec.turn and spec.repeat and (event := battle.events[spec.id]).state == Event.WAITING:
            event.turn, event.tries = min(event.turn, spec.turn), 0


def _follow_the_branch(play: BattlePlay, played: list[str]) -> None:
    """An army that was given a table which is not played goes to the one that has its place."""
    battle, specs = play.world, play.world.scenario.table
    for army in battle.armies.values():
        if army.table and battle.tables[army.table].skipped and (follows := specs[army.table].follows):
            heirs = (key for key in played if specs[key].follows == follows and suits(battle, army, key))
            if heir := next(heirs, None):
                assign(play, army, battle.tables[heir], fresh=False)


def suits(battle: Battle, army: Army, table: str) -> bool:
    ruleset_of = battle.scenario.ruleset_of
    if army.sealed and ruleset_of(battle.home_of(army)) != ruleset_of(table):
        return False
    return all(
        ruleset_of(battle.table_of(u)) == ruleset_of(table) for u in battle.where(Unit, "army", army.key)
    )


def assign(play: BattlePlay, army: Army, table: Table, *, fresh: bool) -> None:
    battle = play.world
    if table.skipped:
        raise Refused(f"{table.name} is not played today.")
    if table.turn or table.ended:
        play.forbid(f"{table.name} has started.")
    if not suits(battle, army, table.key):
        raise Refused(f"{table.name} plays another ruleset than the list of {army.name}.")
    behind = [battle.tables[key] for key in battle.tables_of(army) if battle.has_started(key)]
    fighting = [each.name for each in behind if not each.ended and each.key != table.key]
    if fighting and not play.actor.is_gm:
        raise Refused(f"{army.name} is still fighting at {listed(fighting)}.")
    for each in behind:
        _settle_the_count(battle, each)
    army.fought_at = list(dict.fromkeys([*army.fought_at, *(each.key for each in behind)]))
    army.table = table.key
    for unit in battle.where(Unit, "army", army.key):
        if unit.status != Unit.WITHDRAWN and (fresh or unit.status != Unit.ROUTED):
            _set_down(play, unit, table.key, fresh=fresh)
    text = f"{army.name} is to fight at {table.name}{', fresh' * fresh}."
    play.tell("assigned", text, about=army.key, outcome=f"{army.key} at {table.key}")


def _settle_the_count(battle: Battle, table: Table) -> None:
    """What a finished table came to is counted from its units, which are about to leave."""
    if not table.ended:
        return
    if table.winners is None and battle.scenario.format > 1 and battle.scenario.victory.by != "tables":
        table.winners = victory.leaders_at(battle, table)
    for objective in battle.where(Objective, "table", table.key):
        objective.reported = strength_at(battle, objective)


def _set_down(play: BattlePlay, unit: Unit, table: str, *, fresh: bool) -> None:
    battle = play.world
    for journey in filter(None, (battle.transfers.get(unit.key), battle.secret_moves.get(unit.key))):
        battle.remove(journey)
    if unit.status == Unit.ROUTED:
        battle.tables[unit.table].fallen.append({name: getattr(unit, name) for name in _REMEMBERED})
    if unit.table:
        referee_of(battle, unit.table).left_table(play, unit)
    unit.table, unit.place = table, battle.scenario.table[table].default_place(unit.side)
    unit.status, unit.untested, unit.routed_in = Unit.STEADY, False, ""
    if fresh:
        unit.damage, unit.marks = 0, {}


class AssignArmy(BattleAction):
    """Gives an army its table, until that starts. Its units are set down there at once."""

    action: Literal["assign_army"]
    army: Key
    table: Key
    fresh: StrictBool = Field(False, description="It is whole again, with its lost units back.")

    def check_seat(self, battle: Battle, actor: Actor) -> None:
        check_commands(battle, actor, battle.find(Army, self.army).side)

    def apply(self, play: BattlePlay) -> None:
        assign(play, play.world.find(Army, self.army), play.world.find(Table, self.table), fresh=self.fresh)


class AssignArmies(BattleAction):
    """A round's pairings as one entry: all of them, or none."""

    action: Literal["assign_armies"]
    tables: Annotated[dict[Key, Key], Field(min_length=1, max_length=MOST_ARMIES, description="By army.")]
    fresh: StrictBool = Field(False, description="They are whole again, with their lost units back.")

    def check_seat(self, battle: Battle, actor: Actor) -> None:
        for army in self.tables:
            check_commands(battle, actor, battle.find(Army, army).side)

    def apply(self, play: BattlePlay) -> None:
        battle = play.world
        pairs = [(battle.find(Army, army), battle.find(Table, table)) for army, table in self.tables.items()]
        # In the order that they joined, since a database may not keep a mapping's.
        for army, table in sorted(pairs, key=lambda pair: pair[0].order):
            assign(play, army, table, fresh=self.fresh)


ACTIONS: tuple[type[Action], ...] = (OpenRound, AssignArmy, AssignArmies, CorrectResult)

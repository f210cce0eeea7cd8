"""The armies of players who signed up, and the lists that are sealed until play starts."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, StrictBool

from scenarios.battle.action import BattleAction, BattlePlay
from scenarios.battle.battle import Battle
from scenarios.battle.muster.armies import MOST_ARMIES, MOST_AT_ONCE, clear, enlist_all, name_army
from scenarios.battle.news import confide
from scenarios.battle.referees import referee_of
from scenarios.battle.units import strike_off
from scenarios.library.effects import UnitSpec
from scenarios.library.format import MOST_UNITS
from scenarios.models import Army, Role, Side, Table, Unit
from scenarios.play.action import Action
from scenarios.refusal import Malformed, Refused
from scenarios.words import Key, Name

Units = Annotated[list[UnitSpec], Field(max_length=MOST_AT_ONCE)]
Sealed = Annotated[StrictBool, Field(description="Keep the list from everybody else until play starts.")]


def is_vacant(battle: Battle, army: Army) -> bool:
    """Nobody plays it, and it has no list but the scenario's sample."""
    if army.signed_up or army.player:
        return False
    return not battle.peek_where(Unit, "army", army.key) or (army.sample and not has_fought(battle, army))


def has_fought(battle: Battle, army: Army) -> bool:
    return bool(army.fought_at) or any(map(battle.has_started, battle.tables_of(army)))


class AdmitArmy(BattleAction):
    """A player joins, with their list: as a new army, or in one that nobody plays."""

    seat = Role.GM
    action: Literal["admit_army"]
    player: Name
    side: Key
    name: Name | None = Field(None, description="Default: a new army is named after its player.")
    table: Key | None = Field(None, description="For a new army. Without it, that starts in reserve.")
    army: Key | None = Field(None, description="The army to take over.")
    units: Units = []
    sealed: Sealed = False

    def apply(self, play: BattlePlay) -> None:
        battle = play.world
        side = battle.find(Side, self.side)
        if battle.over:
            raise Refused("The battle is over.")
        army = self._take_over(play, self.army) if self.army else self._add(play)
        if self.name or not self.army:
            name_army(battle, army, _free_name(battle, army, self.name or f"{self.player[:100]}’s army"))
        army.player, army.signed_up = self.player, True
        text = f"{self.player} joins {side.name} with {army.name}."
        play.tell("mustered", text, about=army.key, outcome=f"{army.key} admitted")
        if self.units:
            _bring(play, army, self.units, sealed=self.sealed)

    def _add(self, play: BattlePlay) -> Army:
        if len(play.world.armies) >= MOST_ARMIES:
            raise Refused(f"A battle holds {MOST_ARMIES} armies at most.")
        if self.table and (table := play.world.find(Table, self.table)).ended:
            raise Refused(f"Play is over at {table.name}.")
        return play.add(Army(side=self.side, table=self.table or ""))

    def _take_over(self, play: BattlePlay, key: str) -> Army:
        army = play.world.find(Army, key)
        if army.side != self.side:
            raise Refused(f"{army.name} fights for {play.world.sides[army.side].name}.")
        if not is_vacant(play.world, army):
            raise Refused(f"{army.name} is taken. Choose another place for {self.player}.")
        return army


def _free_name(battle: Battle, army: Army, name: str) -> str:
    allies = battle.peek_where(Army, "side", army.side)
    taken = {each.name.casefold() for each in allies if each.key != army.key}
    names = (name, *(f"{name[:115]} {number}" for number in range(2, MOST_ARMIES + 2)))
    return next(each for each in names if each.casefold() not in taken)


class BringList(BattleAction):
    """A player's list takes the place of all that their army had."""

    seat = Role.GM
    action: Literal["bring_list"]
    army: Key
    units: Annotated[Units, Field(min_length=1)]
    sealed: Sealed = False

    def apply(self, play: BattlePlay) -> None:
        army = play.world.find(Army, self.army)
        if is_committed(play.world, army):
            play.forbid(f"Play has started, so the list of {army.name} is locked.")
        _bring(play, army, self.units, sealed=self.sealed)


def is_committed(battle: Battle, army: Army) -> bool:
    """Once play has started, only an army that has no list may bring one."""
    return battle.over or (battle.begun and bool(battle.peek_where(Unit, "army", army.key)))


def _bring(play: BattlePlay, army: Army, specs: Sequence[UnitSpec], *, sealed: bool) -> None:
    clear(play, army)
    army.sealed = []
    if not sealed or play.world.begun:
        enlist_all(play, army, specs)
        return
    _check_fits(play.world, army, specs)
    army.sealed = [spec.model_dump(mode="json", exclude={"place"}) for spec in specs]
    play.tell("mustered", f"{army.name} hands in a sealed list.", about=army.key)


def _check_fits(battle: Battle, army: Army, specs: Sequence[UnitSpec]) -> None:
    """Whatever would stop `enlist_all` halfway."""
    count = sum(spec.count for spec in specs)
    if count > MOST_AT_ONCE:
        raise Refused(f"That list has {count} units. Add {MOST_AT_ONCE} at most in one go.")
    if len(battle.units) + count > MOST_UNITS:
        raise Refused(f"A battle holds {MOST_UNITS} units at most.")
    referee = referee_of(battle, battle.home_of(army))
    for spec in specs:
        try:
            referee.clean_profile(spec.stats)
        except Malformed as fault:
            raise Malformed(f"{spec.name}: {fault}") from None


def unseal(play: BattlePlay) -> None:
    """It never refuses, since the first turn must start. A list that no longer fits stays sealed."""
    battle = play.world
    for key in [key for key, army in battle.peek(Army).items() if army.sealed]:
        army = battle.armies[key]
        specs = [UnitSpec.model_validate(line) for line in army.sealed]
        try:
            _check_fits(battle, army, specs)
        except Refused as refused:
            confide(play, f"The list of {army.name} could not be opened", str(refused))
            continue
        for unit in battle.where(Unit, "army", key):
            strike_off(battle, unit)
        army.sealed, army.sample = [], False
        enlist_all(play, army, specs)


class RevealLists(BattleAction):
    """Opens every sealed list. The first turn does so by itself."""

    seat = Role.GM
    action: Literal["reveal_lists"]

    def apply(self, play: BattlePlay) -> None:
        if not any(army.sealed for army in play.world.peek(Army).values()):
            raise Refused("No list is sealed.")
        unseal(play)


class HoldInReserve(BattleAction):
    """Takes an army that has not fought off its table."""

    seat = Role.GM
    action: Literal["hold_in_reserve"]
    army: Key

    def apply(self, play: BattlePlay) -> None:
        battle = play.world
        army, scenario = battle.find(Army, self.army), battle.scenario
        if scenario.format == 1:
            raise Refused("This scenario keeps no reserves.")
        if has_fought(battle, army):
            raise Refused(f"{army.name} has taken the field already.")
        if scenario.ruleset_of(battle.home_of(army)) != scenario.ruleset_of(scenario.reserve_table):
            raise Refused(f"The reserves play another ruleset than the list of {army.name}.")
        for unit in battle.where(Unit, "army", army.key):
            if not (unit.in_play or unit.status == Unit.RESERVE):
                raise Refused(f"{unit.label} is not in play, so {army.name} cannot go into reserve.")
            unit.table, unit.place, unit.status = "", "", Unit.RESERVE
        army.table = ""
        play.tell("assigned", f"{army.name} is held in reserve.", about=army.key)


ACTIONS: tuple[type[Action], ...] = (AdmitArmy, BringList, RevealLists, HoldInReserve)

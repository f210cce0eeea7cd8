"""Powers: who may know of one, why it cannot be used, and using it."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from scenarios.battle import tracks
from scenarios.battle.action import BattleAction, BattlePlay, check_at_table
from scenarios.battle.allegiance import side_of
from scenarios.battle.battle import Battle
from scenarios.battle.script.firing import Firing
from scenarios.battle.script.reading import Cause, Reading
from scenarios.battle.script.signals import CHANGED
from scenarios.library.script import amounts
from scenarios.library.script.conditions import unmet
from scenarios.library.script.parts import ALL, OTHERS, many
from scenarios.library.script.rules import PowerSpec
from scenarios.models import Army, Power, Role, Side, Table, Track
from scenarios.play.action import Actor
from scenarios.refusal import Forbidden, Refused, Unknown
from scenarios.words import Key, listed

NOT_NOW = "cannot be used now"
# The effects that come to nothing while no table is being played.
AT_A_TABLE = ("damage", "remove", "heal", "restore", "rule", "offer")


def uses(battle: Battle, power: PowerSpec) -> dict[str, int]:
    """By side."""
    row = battle.all(Power).get(power.id)
    return dict(row.uses) if row else {}


def is_known(battle: Battle, power: PowerSpec, side: str, viewer: Actor) -> bool:
    """Whether that side has it, as far as this viewer may know."""
    is_open = not power.secret or viewer.is_gm or side_of(battle, viewer) == side
    return power.is_for(side) and (is_open or side in uses(battle, power))


def aims(battle: Battle, power: PowerSpec, table: str) -> list[str]:
    """The tables that it may be aimed at from there, of those still playing."""
    named = many(power.aim)
    meant = (
        key
        for key in battle.scenario.table
        if key in named or ALL in named or (OTHERS in named and key != table)
    )
    return [key for key in meant if battle.is_played(key) and not battle.peek(Table)[key].ended]


def cause_of(
    battle: Battle, power: PowerSpec, side: str, table: str, *, aim: str = "", army: str = ""
) -> Cause:
    """Where the side has one army there, that is the one that acts."""
    armies = battle.armies_at(table) if table and not army else ()
    own = [each.key for each in armies if each.side == side]
    army = own[0] if len(own) == 1 else army
    return Cause(power.id, power.name, table, aim=aim, side=side, army=army, is_power=True)


def bill(now: Reading, power: PowerSpec) -> list[tuple[Track, str | None, int]]:
    """Each track that pays, its owner, and how much. The owner is None if it is not clear whose it is."""
    found = []
    for key, amount in power.cost.items():
        track = now.battle.tracks[key]
        owners = now.whose(track, None)
        found.append((track, owners[0] if len(owners) == 1 else None, max(0, amounts.value(amount, now))))
    return found


def is_price_known(now: Reading, power: PowerSpec, track: Track, owner: str | None, viewer: Actor) -> bool:
    is_open = viewer.is_gm or not now.setting.holds_a_secret(power.cost[track.key])
    return is_open and (not track.secret or owner in tracks.numbers(now.battle, track, viewer))


def obstacles(battle: Battle, power: PowerSpec, cause: Cause, viewer: Actor) -> list[str]:
    """Why it cannot be used, each in words that follow its name. A secret is given as `NOT_NOW`."""
    now, table = Reading(battle, cause), battle.peek(Table).get(cause.table)
    if not battle.begun:
        return ["waits for the first turn"]
    if battle.over or (table and table.ended):
        return ["cannot be used after the end"]
    if not table and _needs_a_table(power) and _is_between_rounds(battle):
        return ["waits for the next round"]
    if power.uses and uses(battle, power).get(cause.side, 0) >= power.uses:
        return ["has been used up"]
    found, setting = [], replace(now.setting, public=False)
    if power.per_turn and _used_this_turn(now) >= power.per_turn:
        found.append("has been used this turn")
    for condition in unmet(power.if_, now):
        is_told = viewer.is_gm or not setting.holds_a_secret(condition)
        found.append(condition.need(setting) if is_told else NOT_NOW)
    for track, owner, cost in bill(now, power):
        if owner is None:
            found.append(f"needs one {track.per} to pay its {track.name}")
        elif tracks.value(track, owner) - cost < track.min:
            is_told = is_price_known(now, power, track, owner, viewer)
            found.append(
                f"needs {cost} {track.name}, and has {tracks.value(track, owner)}" if is_told else NOT_NOW
            )
    if power.aim and not aims(battle, power, cause.table):
        found.append("has no table left to aim at")
    return list(dict.fromkeys(found))


def _needs_a_table(power: PowerSpec) -> bool:
    return any(effect.effect in AT_A_TABLE and not effect.table for effect in power.effects)


def _is_between_rounds(battle: Battle) -> bool:
    return not any(table.in_play for table in battle.peek(Table).values())


def _used_this_turn(now: Reading) -> int:
    row = now.battle.all(Power).get(now.cause.key)
    turn, times = row.lately.get(now.cause.side, {}).get(now.cause.table, (0, 0)) if row else (0, 0)
    return int(times) if turn == now.turn else 0


def tables_in_play(battle: Battle) -> list[str]:
    return [key for key in battle.in_round() if not battle.peek(Table)[key].ended]


def tables_for(battle: Battle, key: str, side: str) -> list[str]:
    """The tables that the side may use that power from."""
    return [
        table
        for table in battle.keep(tables_in_play)
        if battle.scenario.power[key].is_at(table)
        and (
            any(phase.side == side for phase in battle.scenario.table[table].phases)
            or any(army.side == side for army in battle.armies_at(table))
        )
    ]


class UsePower(BattleAction):
    """Pays for a power and sets it off. Its dice are then owed, as an event's are."""

    IS_PLAY = True
    action: Literal["use_power"]
    power: Key
    side: Key
    table: Key | None = Field(
        None, description="Where it is used from. Default: the seat's, or its only one."
    )
    aim: Key | None = Field(None, description="The table to aim it at, where there is a choice.")
    army: Key | None = Field(
        None, description="Whose tracks pay, if they are an army's. Default: the player's."
    )

    def table_of(self, battle: Battle) -> str:
        if self.table:
            return battle.find(Table, self.table).key
        tables = many(self._power(battle).tables)
        return tables[0] if len(tables) == 1 and tables != [ALL] else ""

    def _power(self, battle: Battle) -> PowerSpec:
        if self.power not in battle.scenario.power:
            raise self._unknown()
        return battle.scenario.power[self.power]

    def _unknown(self) -> Unknown:
        return Unknown(f"This battle has no power “{self.power}”.")

    def check_seat(self, battle: Battle, actor: Actor) -> None:
        power, own = self._power(battle), side_of(battle, actor)
        if own and own != battle.find(Side, self.side).key:
            if not any(is_known(battle, power, side, actor) for side in battle.sides):
                raise self._unknown()
            raise Forbidden("You may use only your own side's powers.")
        if own and not any(is_known(battle, power, side, actor) for side in battle.sides):
            raise self._unknown()
        if actor.role == Role.PLAYER and self.army not in (None, actor.subject):
            raise Forbidden("You can speak only for your own army.")
        if table := self._from(battle, power, actor):
            check_at_table(battle, actor, table)

    def _from(self, battle: Battle, power: PowerSpec, actor: Actor) -> str:
        if table := self.table_of(battle):
            return table
        if actor.role == Role.CAPTAIN:
            return actor.subject
        there = battle.tables_of(battle.armies[actor.subject]) if actor.role == Role.PLAYER else []
        if actor.role == Role.COMMANDER:
            there = tables_for(battle, power.id, self.side)
        there = [key for key in there if not battle.tables[key].ended] or there
        there = [key for key in there if power.is_at(key)] or there[:1]
        if len(there) > 1 or (not there and not power.is_at(ALL)):
            raise Refused(f"Say which table {power.name} is used from.", field="table")
        return there[0] if there else ""

    def apply(self, play: BattlePlay) -> None:
        battle, actor = play.world, play.actor
        power, side = self._power(battle), battle.find(Side, self.side)
        table = self._from(battle, power, actor)
        army = self.army or (actor.subject if actor.role == Role.PLAYER else "")
        if army and battle.find(Army, army).side != side.key:
            raise Refused(f"{battle.armies[army].name} does not fight for {side.name}.", field="army")
        reasons = [] if power.is_for(side.key) else [f"is not for {side.name}"]
        if table and not power.is_at(table):
            reasons.append(f"cannot be used from {battle.tables[table].name}")
        reasons = reasons or obstacles(
            battle, power, cause_of(battle, power, side.key, table, army=army), actor
        )
        if reasons and power.secret and not (actor.is_gm or is_known(battle, power, side.key, actor)):
            raise self._unknown()
        play.forbid(
            *(f"{power.name} {reason}.".replace(" only if", " works only if", 1) for reason in reasons)
        )
        stage = Firing(
            play, cause_of(battle, power, side.key, table, aim=self._aim(battle, power, table), army=army)
        )
        _fire(stage, power)

    def _aim(self, battle: Battle, power: PowerSpec, table: str) -> str:
        choices = aims(battle, power, table)
        if self.aim and battle.find(Table, self.aim).key not in choices:
            raise Refused(f"{power.name} cannot be aimed at {battle.tables[self.aim].name}.", field="aim")
        if not self.aim and len(choices) > 1:
            names = listed((battle.tables[key].name for key in choices), "or")
            raise Refused(f"Say where {power.name} is aimed: {names}.", field="aim")
        return self.aim or next(iter(choices), "")


def _fire(stage: Firing, power: PowerSpec) -> None:
    play, battle, cause = stage.play, stage.battle, stage.cause
    costs, chancy = bill(stage, power), [each.written() for each in power.if_ if each.rolls(stage)]
    lately = [stage.turn, _used_this_turn(stage) + 1]
    row = battle.all(Power).get(power.id) or play.add(Power(key=power.id))
    row.uses[cause.side] = row.uses.get(cause.side, 0) + 1
    row.lately.setdefault(cause.side, {})[cause.table] = lately
    title = f"{power.name}, from {battle.sides[cause.side].name}"
    title += f" at {battle.tables[cause.table].name}" if cause.table else ""
    meaning = stage.announce(
        title[:300], f"{power.text}\n{'If the dice allow:' * bool(chancy)}".strip(), power.effects
    )
    aim = f", on {battle.tables[cause.aim].name}" if cause.aim else ""
    stage.say(
        "power", f"{title}{aim}. {meaning}".strip(), about=power.id, outcome=f"{power.id} at {cause.aim}"
    )
    for track, owner, cost in costs:
        if owner is not None and cost:
            tracks.change(play, track, owner, -cost)
    play.signal(CHANGED)
    if chancy:
        stage.owe_dice({"if": chancy, "effects": [effect.written() for effect in power.effects]})
    else:
        stage.run(power.effects)

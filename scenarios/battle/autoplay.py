"""Proposes what believable players would do next, from the scenario's data alone."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from scenarios.battle import autoplay_hall, autoplay_rounds, order
from scenarios.battle.battle import Battle, Target
from scenarios.battle.chores import Written, as_action
from scenarios.battle.objectives import counted
from scenarios.battle.owed import owed_at
from scenarios.battle.referees import referee_of
from scenarios.battle.transfers import exits
from scenarios.dice import Dice
from scenarios.models import Role, Table, Unit
from scenarios.play.action import Actor
from scenarios.refusal import Refused

# For each time that a phase ends, about how often its side does these.
ATTACKS, ADVANCES, EXITS = 3, 3, 2
ENOUGH_BREACHES = 3


class Proposal(NamedTuple):
    role: str
    subject: str
    action: Written


def propose(battle: Battle, chance: Random) -> Proposal | None:
    """The next action, with its id and dice; None once the battle is over, and nothing is left to settle."""
    for actor, idea in _ideas(battle, chance):
        written = {"id": f"auto-{chance.getrandbits(64):x}", **idea}
        try:
            dice = _rehearse(battle, actor, written, chance)
        except Refused:
            continue
        return Proposal(actor.role, actor.subject, written | {"dice": dice})
    return None


def _rehearse(battle: Battle, actor: Actor, written: Written, chance: Random) -> list[int]:
    """Plays it on a copy, so that the rules themselves say whether it is legal and which dice it takes."""
    action = as_action(written)
    dice = Dice((), chance)
    action.perform(Battle(battle.scenario, Battle.rows_of(battle.snapshot())), actor, dice, now=0, entry=0)
    return dice.rolled


def _ideas(battle: Battle, chance: Random) -> Iterator[tuple[Actor, Written]]:
    """Best first. Tables keep in step: none starts a turn while another is still playing the one before."""
    is_linked = battle.scenario.format > 1
    if is_linked:
        yield from autoplay_hall.loose_ends(battle, chance)
        yield from ((Actor(Role.GM), step) for step in autoplay_rounds.next_steps(battle))
    tables = [table for table in battle.tables.values() if table.in_play and not battle.over]
    playing = [table for table in tables if table.phase]
    for table in sorted(tables, key=lambda table: table.turn):
        if not table.phase and all(table.turn < other.turn for other in playing):
            yield Actor(Role.GM), {"action": "start_turn", "table": table.key, "turn": table.turn + 1}
    chance.shuffle(playing)
    for table in playing:
        if is_linked:
            yield from autoplay_hall.at_table(battle, table, chance)
        for idea in (*_duties(battle, table), *_choices(battle, table, chance)):
            yield Actor(Role.CAPTAIN, table.key), idea


def _duties(battle: Battle, table: Table) -> Iterator[Written]:
    for owed in owed_at(battle, table.key):
        yield {"action": "resolve_event", "table": table.key, "owed": owed.key}
    targets: list[Target] = [*battle.units_on(table.key), *battle.wall(table.key)]
    for target in targets:
        if target.untested:
            yield referee_of(battle, table.key).usual_test(target)
    for unit in battle.bound_for(table.key):
        if unit.status == Unit.DUE:
            yield {"action": "place", "unit": unit.key}
    for offer in battle.offers.values():
        if offer.table == table.key:
            yield {"action": "deploy", "offer": offer.key}
    for spec in battle.scenario.table[table.key].objectives:
        objective = battle.objectives[spec.id]
        if _would_fall(spec.capture, objective.holder, strength := counted(battle, objective)):
            yield {"action": "report", "objective": spec.id, "strength": strength}


def _would_fall(capture: str, holder: str, strength: dict[str, int]) -> bool:
    most = max(strength.values())
    if most <= strength.get(holder, 0):
        return False
    if capture == "hold":
        return list(strength.values()).count(most) == 1
    return capture == "sack" and bool(holder)


def _choices(battle: Battle, table: Table, chance: Random) -> Iterator[Written]:
    acting = order.acting(battle, table)
    own = [unit for unit in battle.units_on(table.key) if unit.side in acting]
    if ready := [unit for unit in own if unit.status == Unit.STEADY]:
        ideas = [
            *(_attack(battle, chance.choice(ready), chance) for _ in range(ATTACKS)),
            *(_advance(battle, table, ready, chance) for _ in range(ADVANCES)),
            *(_leave(battle, table, chance.choice(ready), chance) for _ in range(EXITS)),
        ]
        possible = [idea for idea in ideas if idea]
        chance.shuffle(possible)
        # Sometimes none is taken up, and that is how a phase comes to end.
        yield from possible[: chance.randint(0, len(possible))]
    yield {"action": "end_phase", "table": table.key, "turn": table.turn, "side": table.phase}


def _attack(battle: Battle, attacker: Unit, chance: Random) -> Written | None:
    wall, inside = battle.wall(attacker.table), battle.is_inside(attacker)
    standing = [piece for piece in wall if piece.in_play]
    targets: list[Target]
    if standing and not inside and len(wall) - len(standing) < ENOUGH_BREACHES and chance.random() < 0.8:
        targets = [*standing]
    else:
        enemies = [unit for unit in battle.units_on(attacker.table) if unit.side != attacker.side]
        near = [unit for unit in enemies if unit.place == attacker.place]
        targets = [*(near or enemies)]
    if not targets:
        return None
    # Players finish off what is already hurt.
    (target,) = chance.choices(targets, [1 + 3 * target.damage for target in targets])
    return referee_of(battle, attacker.table).usual_blow(target, chance)


def _advance(battle: Battle, table: Table, ready: list[Unit], chance: Random) -> Written | None:
    moves = [(unit, to) for unit in ready for to in _goals(battle, table, unit) if to != unit.place]
    if not moves:
        return None
    unit, to = chance.choice(moves)
    return {"action": "move", "unit": unit.key, "to": to}


def _goals(battle: Battle, table: Table, unit: Unit) -> list[str]:
    """Up to the wall, in through a breach, on to what can be taken, and last to where the battle is won."""
    spec, wall = battle.scenario.table[table.key], battle.wall(table.key)
    if wall and not battle.is_inside(unit):
        if all(piece.in_play for piece in wall):
            return [place.id for place in spec.places if not place.inside][-1:]
        return [place.id for place in spec.all_places.values() if place.inside][:1]
    prizes = [place.id for place in spec.objectives if place.capture == "count"]
    if battle.garrisoned_by(unit) or unit.place in prizes:
        return []
    if prizes and table.turn > table.turns - 2:
        return prizes
    holders = {place.id: battle.objectives[place.id].holder for place in spec.objectives}
    if holders.get(unit.place):
        return []
    spoils = [
        place.id
        for place in spec.objectives
        if holders[place.id] != unit.side and (holders[place.id] or place.capture == "hold")
    ]
    return spoils or (prizes if 2 * table.turn > table.turns else [])


def _leave(battle: Battle, table: Table, unit: Unit, chance: Random) -> Written | None:
    """It takes a third of the game to cross a table, and somebody always stays on an objective."""
    links = exits(battle, table.key, unit.side)
    if not links or 3 * table.turn <= table.turns:
        return None
    beside = [each for each in battle.units_on(table.key) if each.place == unit.place]
    if unit.place in battle.objectives and sum(each.side == unit.side for each in beside) == 1:
        return None
    link = chance.choice(links) if len(links) > 1 else links[0]
    return {"action": "exit", "unit": unit.key, "to": link.destination}

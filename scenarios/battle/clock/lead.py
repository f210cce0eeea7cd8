"""How far apart the tables are, in turns."""

from scenarios.battle.battle import Battle
from scenarios.battle.clock.hall import hall
from scenarios.models import Table
from scenarios.words import listed, number_of

# One turn's lead is the ordinary to and fro of a hall.
IDLE_LEAD = 2


def turns(count: int) -> str:
    return number_of(count, "turn")


def at_hand(table: Table) -> int:
    """The turn it is playing, or is ready to start."""
    return table.turn if table.phase else table.turn + 1


def _has_play_left(table: Table) -> bool:
    return table.in_play and at_hand(table) <= table.turns


def fed_by(battle: Battle, table: Table) -> list[Table]:
    """The tables that its units go on to. The deciding table sets the pace, so it feeds none."""
    if table.key == battle.scenario.victory.table:
        return []
    keys = {link.destination for link in battle.scenario.links if link.origin == table.key}
    return [battle.tables[key] for key in battle.tables if key in keys and not battle.tables[key].ended]


def awaited(battle: Battle, table: Table) -> list[Table]:
    """Those that must catch up before the GM's cap lets it start its next turn."""
    most, turn = hall(battle).most_lead, table.turn + 1
    if most is None or turn > table.turns:
        return []
    others = (other for other in battle.tables.values() if other is not table and _has_play_left(other))
    return [other for other in others if turn - at_hand(other) > most]


def too_far_ahead(battle: Battle, table: Table) -> list[str]:
    """The reason, if there is one, why it may not start its next turn."""
    if not (slow := awaited(battle, table)):
        return []
    most = hall(battle).most_lead
    rule = f"no table may lead by more than {turns(most)}" if most else "the tables are kept in step"
    return [f"{table.name} must wait for {listed(other.name for other in slow)}: {rule}."]


def _has_way(battle: Battle, origin: Table, to: Table) -> bool:
    """Where a link runs both ways, neither table's players are only waiting to cross."""
    return any((link.origin, link.destination) == (origin.key, to.key) for link in battle.scenario.links)


def warnings(battle: Battle, table: Table) -> list[str]:
    """What will go wrong if it and the tables it feeds play on, turn for turn, from here."""
    if not _has_play_left(table):
        return []
    found = []
    for above in fed_by(battle, table):
        lead = at_hand(table) - at_hand(above)
        # A unit arrives in the turn after the one in which it leaves.
        last_chance = above.turns - 1 + lead
        if lead < 0 and last_chance < table.turns:
            who = f"after its turn {last_chance}" if last_chance >= at_hand(table) else "from now on"
            found.append(
                f"{table.name} is {turns(-lead)} behind {above.name}. "
                f"At this rate, units that leave {who} will not arrive in time."
            )
        elif lead >= IDLE_LEAD and not _has_way(battle, above, table):
            links = (k for k in battle.scenario.links if (k.origin, k.destination) == (table.key, above.key))
            first = min(link.earliest_turn for link in links)
            until = (
                f": none of their units can arrive before turn {first} there" if above.turn < first else ""
            )
            found.append(
                f"{table.name} is {turns(lead)} ahead of {above.name}. Its players will stand idle{until}."
            )
    return found

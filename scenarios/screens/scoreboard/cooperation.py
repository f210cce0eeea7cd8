"""Whether the players are all on one side, so that nobody can be said to be ahead."""

from scenarios.battle.battle import Battle
from scenarios.library.effects.on_play import End
from scenarios.library.script.parts import walk
from scenarios.models import Army


def is_cooperative(battle: Battle) -> bool:
    """There is one side; or only one has armies, and it is the scenario's events that name the winner."""
    if len(battle.sides) == 1:
        return True
    armies = (*battle.scenario.armies, *battle.peek(Army).values())
    return len({army.side for army in armies}) == 1 and battle.keep(_names_the_winner)


def _names_the_winner(battle: Battle) -> bool:
    events = [*battle.scenario.events, *(event for table in battle.scenario.tables for event in table.events)]
    parts = (part for event in events for _, part in walk(event))
    return any(isinstance(part, End) and part.battle and part.winner for part in parts)

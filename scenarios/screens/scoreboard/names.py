"""How much room the sides' names need in a list."""

from scenarios.battle.battle import Battle

# In letters.
SHORT, LONG = 15, 30


def name_length(battle: Battle) -> str:
    """A class for the list, by its longest name."""
    longest = max(len(side.name) for side in battle.sides.values())
    return "short-names" if longest <= SHORT else "long-names" if longest <= LONG else "longest-names"

"""Who is winning. The result is derived, so a later correction changes it too."""

from scenarios.battle.battle import Battle
from scenarios.battle.objectives import strength_at


def measure(battle: Battle) -> str:
    """What `standing` counts, as a heading."""
    return f"Strength in {battle.objectives[battle.scenario.victory.objective or ''].name}"


def standing(battle: Battle) -> dict[str, int]:
    """Every side's score by the scenario's victory condition."""
    return strength_at(battle, battle.objectives[battle.scenario.victory.objective or ""])


def named(battle: Battle) -> list[str]:
    """The sides that the GM has named as winners. It is the GM's secret until the battle is over."""
    return list(battle.tables[battle.scenario.victory.table].winners or [])


def leaders(battle: Battle) -> list[str]:
    """The sides that are ahead, or that have won. More than one is a draw between them."""
    if battle.over and named(battle):
        return named(battle)
    scores = standing(battle)
    return [side for side, score in scores.items() if score == max(scores.values())]


def winners(battle: Battle) -> list[str] | None:
    """None until the GM has confirmed the end."""
    return leaders(battle) if battle.over else None

"""A tally table's screen, which has no unit list: objectives that a tap gives to a side, and losses."""

from scenarios.battle import scoring
from scenarios.battle.objectives import held_by
from scenarios.library.format import ObjectiveSpec
from scenarios.screens.panel import Panel
from scenarios.screens.table.context import TableContext


def is_given(post: TableContext, spec: ObjectiveSpec) -> bool:
    """Not where the battle is won by the strength there, which needs the numbers."""
    victory = post.battle.scenario.victory
    return post.spec.tally and not (victory.by == "strength" and victory.objective == spec.id)


def objective(post: TableContext, spec: ObjectiveSpec) -> Panel:
    row, side = post.battle.objectives[spec.id], post.scene.side
    is_fixed = spec.capture == "sack" and not row.holder
    data = {
        "key": spec.id,
        "name": row.name,
        "icon": spec.icon,
        "points": spec.points if scoring.is_scored(post.battle) else 0,
        "bonus": spec.bonus and spec.bonus.name,
        "holder": side(held_by(post.battle, row)),
        "sackable": spec.capture == "sack",
        "sacked_by": side(row.sacked_by),
        "claims": [] if is_fixed else [{"side": side(key), "strength": {key: 1}} for key in _sides(post)],
        "may_be_empty": spec.capture == "count" and not row.holder,
        "no_strength": {},
        "closed": post.is_settled,
    }
    return Panel(f"objective-{spec.id}", "table/tallies/objective.html", data)


def losses(post: TableContext) -> Panel:
    lost = post.table.lost
    sides = [{"side": post.scene.side(key), "lost": lost.get(key, 0)} for key in _sides(post)]
    data = {"table": post.key, "sides": sides, "closed": post.is_settled}
    return Panel("losses", "table/tallies/losses.html", data)


def _sides(post: TableContext) -> list[str]:
    armies = (army.side for army in post.battle.armies_at(post.key))
    return list(dict.fromkeys([*post.sides, *armies, *post.table.lost]))

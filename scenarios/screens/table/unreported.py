"""Reminders of the objectives that score for a side only once a report has given them to it."""

import json

from scenarios.battle import scoring
from scenarios.battle.objectives import counted, would_take
from scenarios.battle.phases import phases_of
from scenarios.models import Objective
from scenarios.screens.panel import Panel
from scenarios.screens.table.context import TableContext


def _unreported(post: TableContext) -> list[Objective]:
    if post.spec.tally or post.table.ended or not post.table.phase or not scoring.is_scored(post.battle):
        return []
    scored = (spec.id for spec in post.spec.objectives if spec.points and spec.capture == "hold")
    return [each for key in scored if (each := post.battle.objectives[key]).reported is None]


def _is_last(post: TableContext, side: str) -> bool:
    return phases_of(post.battle, post.table, post.table.turn)[-1] == side


def panels(post: TableContext) -> list[Panel]:
    """Troops may stand on one that the app has not been told of, so the last phase asks of those unheld."""
    reminders = []
    for objective in _unreported(post):
        taker = would_take(post.battle, objective)
        if taker or (not objective.holder and _is_last(post, post.table.phase)):
            strength = json.dumps(counted(post.battle, objective))
            about = {"key": objective.key, "name": objective.name, "strength": strength}
            reminders.append(about | {"taker": post.scene.side(taker)})
    return [Panel("unreported", "table/unreported.html", {"reminders": reminders})] if reminders else []


def question(post: TableContext, turn: int, side: str | None = None) -> str:
    """What to ask before that side's phase ends, or the whole turn. Blank if no points would go astray."""
    names = [each.name for each in _unreported(post) if would_take(post.battle, each)]
    if not names or turn != post.table.turn or (side and not _is_last(post, side)):
        return ""
    return f"The troops at {' and '.join(names)} score nothing until they are reported. End the turn anyway?"

"""A table's own result, and the buttons that declare it."""

from typing import Any

from scenarios.battle import victory
from scenarios.models import Role
from scenarios.screens.engagement_life import is_closed, is_overruled
from scenarios.screens.panel import Panel
from scenarios.screens.table.context import TableContext


def panels(post: TableContext) -> list[Panel]:
    """None where the game system draws its own."""
    if not post.referee.declares_result or (post.look.draws_result and not post.spec.tally):
        return []
    data = {
        "table": post.key,
        "opening": post.spec.opening if post.referee.runs_itself else "",
        "verdict": "" if is_overruled(post.scene, post.key) else _verdict(post),
        "sides": _candidates(post),
        "decides": post.battle.scenario.victory.deciding == post.key,
        "campaign": post.scene.game.code if post.scene.game.campaign_id else "",
    }
    return [Panel("table-result", "table/result.html", data)]


def awaited(post: TableContext) -> list[dict[str, Any]]:
    """The sides to pick from, once the last turn is played in a battle that no one table decides."""
    table, scenario = post.table, post.battle.scenario
    is_played = table.turn >= table.turns and not table.phase and not table.ended
    return _candidates(post) if is_played and scenario.format > 1 and not scenario.victory.deciding else []


def _candidates(post: TableContext) -> list[dict[str, Any]]:
    battle, referee = post.battle, post.referee
    is_over = referee.winners or post.is_settled
    if is_over or is_closed(post.scene, post.key) or not post.table.turn or post.view.role == Role.PLAYER:
        return []
    visitors = (unit.side for unit in battle.units_on(post.key) if battle.scenario.format > 1)
    return [{"side": post.scene.side(side)} for side in dict.fromkeys([*referee.sides, *visitors])]


def _verdict(post: TableContext) -> str:
    battle, table = post.battle, post.table
    if battle.scenario.format == 1:
        return victory.verdict(battle, post.referee.winners, draw="A draw")
    # The deciding table's result is the battle's, which the to-do list has.
    if not table.ended or battle.scenario.victory.deciding == post.key:
        return ""
    if winner := victory.winner_at(battle, table):
        return f"{victory.verdict(battle, [winner])} here" + ", by the count" * (table.winners is None)
    if table.winners is None:
        return ""
    return "A draw here" if table.winners else "Nobody wins here"

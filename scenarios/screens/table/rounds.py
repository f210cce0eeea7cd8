"""Where a tablet or a phone stands in a day of several rounds, and what comes next for it."""

from typing import Any

from scenarios.battle.rounds import round_name
from scenarios.models import Role
from scenarios.screens.panel import Panel
from scenarios.screens.table.context import TableContext
from scenarios.screens.timetable import coming_round, line_up, timetable
from scenarios.words import listed


def card(post: TableContext) -> Panel:
    battle = post.battle
    is_between = post.is_idle or post.table.ended
    is_unpaired = post.in_reserve or post.is_left_behind
    may_yet_play = is_unpaired and not all(battle.tables[key].turn for key in battle.in_round())
    coming = coming_round(battle) if is_between and not (post.table.waiting or may_yet_play) else None
    data = {
        "code": post.scene.game.code,
        "number": post.spec.round,
        "heading": _heading(post),
        "between": is_between and not battle.over,
        "armies": [] if post.army or post.is_idle else line_up(post.scene, post.key),
        "coming": coming and _coming(post, coming),
        "moved": None if post.army else _moved(post),
        "timetable": timetable(battle),
    }
    return Panel("round", "table/rounds/card.html", data)


def _heading(post: TableContext) -> str:
    if not post.army:
        return round_name(post.battle, post.spec.round)
    if post.in_reserve or post.is_left_behind:
        return f"Round {post.battle.day.round}: you have no table" + " yet" * (not post.battle.over)
    foes = (each for each in line_up(post.scene, post.key) if each["side"]["key"] != post.army.side)
    names = listed(f"{each['name']} ({each['player']})" if each["player"] else each["name"] for each in foes)
    against = f"against {names}" if names else "with no opponent" + " yet" * (not post.table.ended)
    return f"Round {post.spec.round}, {post.table.name}, {against}"


def _coming(post: TableContext, number: int) -> dict[str, Any]:
    """Every branch is named, since which is likely may rest on a secret."""
    scenario = post.battle.scenario
    place = scenario.lineage(post.key)[-1]
    heirs = [key for key in post.battle.in_round(number) if scenario.lineage(key)[-1] == place]
    return {
        "name": round_name(post.battle, number),
        "at": scenario.round_spec(number).at,
        "is_phone": bool(post.army),
        "tables": [] if post.army else [(key, scenario.table[key].name) for key in heirs],
    }


def _moved(post: TableContext) -> tuple[str, str] | None:
    """The table that is now at this place, where this page does not lead to it by itself."""
    scenario = post.battle.scenario
    now = scenario.table[post.battle.subject_of(Role.CAPTAIN, scenario.lineage(post.key)[-1])]
    is_later = now.id != post.key and now.round >= post.spec.round
    return (now.id, now.name) if is_later and post.table.ended else None


def bar(post: TableContext) -> Panel:
    data = {
        "name": "" if post.is_left_behind else post.table.name,
        "army": post.army and post.army.name,
        "state": "No table"
        if post.is_left_behind
        else "Not played"
        if post.table.skipped
        else "Not open yet",
    }
    return Panel("bar", "table/rounds/bar.html", data)


def wait(post: TableContext) -> str:
    if post.is_left_behind:
        return "Waiting to be given a table"
    if post.table.skipped:
        return f"{post.table.name} is not played today"
    return f"Waiting for the GM to open round {post.spec.round}"


def waiting(post: TableContext) -> list[Panel]:
    """In place of the units, at a table whose round has yet to open."""
    if not post.table.waiting:
        return []
    data = {
        "code": post.scene.game.code,
        "table": "" if post.army else post.key,
        "name": post.table.name,
        "armies": line_up(post.scene, post.key),
        "is_branch": bool(post.spec.if_),
    }
    return [Panel("round-waiting", "table/rounds/waiting.html", data)]

"""Where this table and the others have got to, and the button that moves this one on."""

from scenarios.battle import order
from scenarios.battle.battle import Battle
from scenarios.battle.phases import moment
from scenarios.battle.secret_lists import has_secret_lists
from scenarios.battle.turns import is_done
from scenarios.models import Unit
from scenarios.screens.awaited import awaited, is_one_phase, is_to_play
from scenarios.screens.engagement_life import is_closed
from scenarios.screens.panel import Panel, compact
from scenarios.screens.table import result, rounds
from scenarios.screens.table.context import TableContext, fighting_at
from scenarios.screens.table.stages import BLANK, stages_around
from scenarios.screens.table.undo import undo_button
from scenarios.screens.timetable import tables_in_hand


def bar(post: TableContext) -> Panel:
    battle, table = post.battle, post.table
    if post.army and post.in_reserve:
        return Panel("bar", "table/reserve/bar.html", {"army": post.army.name})
    if post.is_idle:
        return rounds.bar(post)
    # A side may lose its last unit in its own phase, which is still the one being played.
    playing = {*order.playing(battle, table, table.turn), table.phase}
    sides = [phase.side for phase in order.sequence(battle, table, table.turn) if phase.side in playing]
    undecided, as_one = order.is_awaited(battle, table), is_one_phase(battle, post.key)
    data = {
        "name": table.name,
        "army": post.army and post.army.name,
        "turn": table.turn,
        "turns": post.referee.last_turn,
        "ended": table.ended,
        "phase": table.phase,
        "phases": [post.scene.side(side) for side in sides],
        "acting": "" if undecided or as_one else table.phase,
        "undecided": undecided,
        "together": order.is_together(battle, post.key),
    }
    return Panel("bar", "table/bar.html", data)


def switch(post: TableContext) -> Panel:
    """For a player whose army is on more than one table, or on another than the one they are looking at."""
    if not post.army:
        return Panel("switch", "table/switch.html")
    battle, counts = post.battle, fighting_at(post.battle, post.army)
    moves = (battle.secret_moves.get(unit.key) for unit in battle.where(Unit, "army", post.army.key))
    secretly_due = {move.destination for move in moves if move and move.due}
    tally = post.army.table if post.army.table and battle.scenario.table[post.army.table].tally else ""
    tables = [
        {
            "key": key,
            "name": battle.tables[key].name,
            "units": counts.get(key, 0),
            "due": key in secretly_due
            or any(u.status == Unit.DUE and u.army == post.army.key for u in battle.bound_for(key)),
        }
        for key in battle.tables
        if key in counts or key in (post.key, tally)
    ]
    data = {"code": post.scene.game.code, "army": post.army.key, "here": post.key, "tables": tables}
    return Panel("switch", "table/switch.html", data if len(tables) > 1 else {})


def onward(post: TableContext) -> Panel:
    battle, table = post.battle, post.table
    if post.in_reserve:
        return Panel("onward", "table/reserve/footer.html", {"over": battle.over}, [_undo(post)])
    if post.is_idle:
        return Panel("onward", "table/rounds/footer.html", {"wait": rounds.wait(post)}, [_undo(post)])
    if is_closed(post.scene, post.key):
        return Panel("onward", "table/rounds/footer.html", {"wait": "This table is closed."}, [_undo(post)])
    if post.is_settled and not table.ended:
        return Panel("onward", "table/rounds/footer.html", {"wait": "The battle is over."}, [_undo(post)])
    data = {
        "code": post.scene.game.code,
        "table": post.key,
        "turn": table.turn,
        "ended": table.ended,
        "side": post.scene.side(table.phase),
        # Where one tablet runs the table, nobody is waited for.
        "armies": [army for army in awaited(battle, table) if army["done"] or not post.referee.runs_itself],
    }
    if not post.army:
        stages, now = stages_around(post)
        data |= {"stage": BLANK | stages[now], "stages": compact({"all": stages, "now": now})}
        choosers = post.referee.sides if post.spec.order == "chosen" else []
        data |= {"choosers": [post.scene.side(side) for side in choosers], "declaring": result.awaited(post)}
        return Panel("onward", "table/onward.html", data, [_undo(post)])
    own = {
        "army": post.army.key,
        "done": is_done(post.army, table),
        "acting": not table.turn or is_to_play(battle, table, post.army.side),
        "undecided": order.is_awaited(battle, table),
    }
    return Panel("onward", "table/done.html", data | own, [_undo(post)])


def _undo(post: TableContext) -> Panel:
    settled = post.is_settled or is_closed(post.scene, post.key)
    return undo_button(post.scene, post.last_actions, settled=settled)


def recent(post: TableContext) -> Panel:
    data = {"code": post.scene.game.code, "table": "" if post.army else post.key}
    return Panel("recent", "table/recent.html", data, [] if post.is_idle else post.last_actions)


def elsewhere(post: TableContext) -> Panel:
    return post.battle.keep(_elsewhere, "" if post.in_reserve else post.key)


def _elsewhere(battle: Battle, here: str) -> Panel:
    lines = [line for key, line in battle.keep(_lines).items() if key != here]
    return Panel("elsewhere", "table/elsewhere.html", {}, lines)


def _lines(battle: Battle) -> dict[str, Panel]:
    return {key: battle.keep(_line, key) for key in tables_in_hand(battle)}


def _line(battle: Battle, key: str) -> Panel:
    table = battle.tables[key]
    units = 0 if battle.scenario.table[key].tally or has_secret_lists(battle) else len(battle.units_on(key))
    data = {"name": table.name, "moment": moment(battle, table), "units": units}
    return Panel(f"elsewhere-{key}", "table/other_table.html", data)

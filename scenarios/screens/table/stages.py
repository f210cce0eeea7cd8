"""The stages that a table will pass through as things stand, so that a tablet can move on with no server."""

import json
from collections.abc import Iterator
from typing import Any

from scenarios.battle import order
from scenarios.battle.phases import phases_of
from scenarios.screens.awaited import is_one_phase
from scenarios.screens.table import result, unreported
from scenarios.screens.table.context import TableContext

TURNS_AHEAD = 3

# What the footer shows: `where` the table is, and either a button's `act` and looks or why it must `wait`.
# Or, by side, the `act` that puts it `first` and the stages that `then` follow.
Stage = dict[str, Any]
BLANK: Stage = dict.fromkeys(
    ("act", "words", "tone", "symbol", "symbol_class", "confirm", "wait", "first"), ""
)
# A turn, and the side whose phase it is. The side is blank once the turn is played.
Moment = tuple[int, str]
# In place of a side, until the captain has said who goes first.
UNDECIDED = "?"


def stages_around(post: TableContext) -> tuple[list[Stage], int]:
    """From the turn before, which an undo may go back to; and the index of the present stage."""
    table = post.table
    if table.ended:
        return [{"where": "Finished", "wait": "Play has ended here."}], 0
    moments = list(_moments(post))
    now = moments.index((table.turn, UNDECIDED if order.is_awaited(post.battle, table) else table.phase))
    stages = [_stage(post, *moment) for moment in moments]
    # Nothing that this seat taps leads past a stage that waits for the GM.
    waits = [index for index, stage in enumerate(stages) if "wait" in stage]
    first = max((index + 1 for index in waits if index < now), default=0)
    last = min((index for index in waits if index >= now), default=len(stages))
    return stages[first : last + 1], now - first


def _moments(post: TableContext) -> Iterator[Moment]:
    table = post.table
    last = max(table.turn, min(table.turn + TURNS_AHEAD, table.turns))
    for turn in range(max(0, table.turn - 1), last + 1):
        yield from ((turn, side) for side in _phases(post, turn))
        runs_on = post.referee.runs_itself and 0 < turn < table.turns
        if not runs_on or (turn, "") == (table.turn, table.phase):
            yield turn, ""


def _phases(post: TableContext, turn: int) -> list[str]:
    battle, table = post.battle, post.table
    if not turn:
        return []
    present, playing = table.phase if turn == table.turn else "", phases_of(battle, table, turn)
    is_open = post.spec.order == "chosen" and str(turn) not in table.sequence
    if is_open and (present or (turn > table.turn and len(playing) > 1)):
        return [UNDECIDED]
    if is_one_phase(battle, post.key):
        return [present or playing[0]]
    return [each.side for each in order.sequence(battle, table, turn) if each.side in (*playing, present)]


def _choice(post: TableContext, turn: int) -> Stage:
    playing, first = phases_of(post.battle, post.table, turn), {}
    for side in playing:
        sides = [side] if post.spec.tally else dict.fromkeys([side, *playing])
        first[side] = {
            "act": _act("set_order", table=post.key, turn=turn, sides=[side]),
            "then": [_stage(post, turn, each) for each in sides],
        }
    return {"where": f"Turn {turn}", "first": first}


def _whole_turn(post: TableContext, turn: int) -> Stage:
    return {
        "where": f"Turn {turn}",
        "act": _act("end_turn", table=post.key, turn=turn),
        "words": f"End turn {turn}",
        "tone": "primary",
        "symbol": "check",
        "symbol_class": "icon",
        "confirm": unreported.question(post, turn),
    }


def _phase(post: TableContext, turn: int, side: dict[str, str]) -> Stage:
    phase = f"{side['name']}’{'' if side['name'].endswith('s') else 's'} {post.referee.ruleset.phase}"
    return {
        "where": f"Turn {turn}, {phase}",
        "act": _act("end_phase", table=post.key, turn=turn, side=side["key"]),
        "words": f"End {phase}",
        "tone": f"side side-{side['colour']}",
        "symbol": side["emblem"],
        "symbol_class": f"emblem side-{side['colour']}",
        "confirm": unreported.question(post, turn, side["key"]),
    }


def _stage(post: TableContext, turn: int, key: str) -> Stage:
    if key == UNDECIDED:
        return _choice(post, turn)
    if side := post.scene.side(key):
        return _whole_turn(post, turn) if is_one_phase(post.battle, post.key) else _phase(post, turn, side)
    last = turn >= post.table.turns
    where = f"Turn {turn} played" if turn else "Muster"
    gm_only = not post.table.self_starting or (last and post.key == post.battle.scenario.victory.table)
    if gm_only and not post.view.is_gm:
        awaited_step = "end play" if last else f"start turn {turn + 1}"
        return {"where": where, "wait": f"Waiting for the GM to {awaited_step}" if turn else ""}
    return {
        "where": where,
        "act": _act("start_turn", table=post.key, turn=turn + 1),
        "words": "End play here" if last else f"Start turn {turn + 1}",
        "tone": "" if last and result.awaited(post) else "primary",
        "symbol": "flag" if last else "play",
        "symbol_class": "icon",
        "confirm": "End play at this table?" if last else "",
    }


def _act(action: str, **fields: str | int | list[str]) -> str:
    return json.dumps({"action": action, **fields}, separators=(",", ":"))

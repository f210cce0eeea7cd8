"""The scoreboard's facts, small and with nothing behind them, to lay over a video stream."""

from typing import Any

from scenarios.battle import victory
from scenarios.battle.battle import Battle
from scenarios.battle.rounds import round_name
from scenarios.models import Table
from scenarios.screens.matches import has_rounds, round_on_show, tables_on_show
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.scoreboard.feed import feed
from scenarios.screens.scoreboard.gauges import gauges
from scenarios.screens.scoreboard.results import results
from scenarios.screens.scoreboard.standing import standing
from scenarios.screens.screen import Audience

# `?ticker=off` hides one. It is still pushed, so that all overlays share one audience.
PARTS = ("score", "turn", "tracks", "ticker")
OFF = ("off", "no", "false", "0")
MOST_SCORES, MOST_TABLES_NAMED, HEADLINES = 6, 4, 3


def panels(scene: Scene, view: Audience) -> list[Panel]:
    return [scene.keep(_score), scene.battle.keep(_turn), scene.battle.keep(gauges), scene.keep(_ticker)]


def page(scene: Scene, view: Audience) -> dict[str, Any]:
    return {"switches": PARTS, "off": OFF}


def _score(scene: Scene) -> Panel:
    shown = (scene.keep(results) or scene.keep(standing)).data
    data = {
        "result": victory.result(scene.battle),
        "measure": shown.get("measure", ""),
        "verdict": shown["verdict"],
        "bars": shown.get("bars", [])[:MOST_SCORES],
        "tables": shown.get("tables", [])[:MOST_SCORES],
    }
    return Panel("score", "overlay/score.html", data)


def _turn(battle: Battle) -> Panel:
    tables = [battle.tables[key] for key in tables_on_show(battle)]
    turns = [table.turn for table in tables if not table.ended]
    if len(set(map(_stage, tables))) == 1:
        lines = [("", _stage(tables[0]))]
    elif len(tables) <= MOST_TABLES_NAMED:
        lines = [(table.name, _stage(table)) for table in tables]
    else:
        first, last = max(1, min(turns)), max(1, *turns)
        lines = [("", f"Turn {first}" if first == last else f"Turns {first} to {last}")]
    heading = round_name(battle, round_on_show(battle)) if has_rounds(battle) else ""
    return Panel("turn", "overlay/turn.html", {"round": heading, "lines": [] if battle.over else lines})


def _stage(table: Table) -> str:
    return "Ended" if table.ended else f"Turn {table.turn} of {table.turns}" if table.turn else "Mustering"


def _ticker(scene: Scene) -> Panel:
    latest = scene.keep(feed).data["news"][:HEADLINES]
    lines = [{name: line.get(name) for name in ("icon", "title", "where", "side", "at")} for line in latest]
    return Panel("ticker", "overlay/ticker.html", {"lines": lines})

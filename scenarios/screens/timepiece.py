"""Clocks as every screen shows them: absolute times, which static/js/clock.js counts down."""

from typing import Any

from scenarios.battle.battle import Battle
from scenarios.battle.clock import schedule
from scenarios.battle.clock.hall import hall, time_of_day
from scenarios.models import Table


def pause(battle: Battle) -> dict[str, Any] | None:
    """The latest break. Only the browser knows whether it is still going on."""
    clock = hall(battle)
    if not clock.back_at or battle.over:
        return None
    return {"until": f"{clock.back_at:.1f}", "back": time_of_day(clock.back_at, clock.offset)}


def turn_clock(battle: Battle, table: Table) -> dict[str, str] | None:
    if not (times := schedule.times(battle, table)):
        return None
    ends, due = times
    return {"ends": f"{ends:.1f}" if ends else "", "due": f"{due:.1f}", "held": f"{hall(battle).back_at:.1f}"}

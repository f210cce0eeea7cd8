"""Steppers that hold a player to the AP rules. The action that they send checks those rules again."""

from collections.abc import Mapping, Sequence
from typing import Any

from scenarios.models import Troop
from scenarios.rulesets.hott.elements import ARMY_POINTS, COSTLY, ELEMENTS
from scenarios.screens.panel import Panel


def army_builder(
    panel_id: str,
    action: str,
    fields: Mapping[str, Any],
    *,
    roster: Sequence[Troop] = (),
    income: int | None = None,
    most: int = ARMY_POINTS,
    most_costly: int = ARMY_POINTS // 2,
) -> Panel:
    """A form that sends `action` with `fields` and `elements: [{type, count, general?}]`.

    A new army spends all of `most` and names a general: `army_builder(id, "build_army", {"realm": key})`.
    Recruits take up to `income`, and `roster` counts towards both limits:
    `army_builder(id, "recruit", {"realm": key, "round": n}, roster=troops, income=8)`.

    Its template brings its own styles. The page must load js/army-builder.js: see `Tab.scripts`.
    """
    room = max(0, most - sum(troop.cost for troop in roster))
    data = {
        "action": action,
        "fields": sorted(fields.items()),
        "new": income is None,
        "budget": room if income is None else min(room, income),
        "costly": COSTLY,
        "costly_budget": max(0, most_costly - sum(troop.cost for troop in roster if troop.cost >= COSTLY)),
        "types": list(ELEMENTS.items()),
    }
    return Panel(panel_id, "campaign/army_builder.html", data)

"""Moments as each screen has them: the camera, the GM's page, the console's reminder and the API."""

from typing import Any

from scenarios.battle.battle import Battle
from scenarios.battle.moments import (
    LONGEST_LINE,
    MOST_MOMENTS,
    needs_approval,
    not_removed,
    occasion,
    on_show,
)
from scenarios.models import Moment
from scenarios.pictures import LONGEST_SIDE, MOST_BYTES, TOO_LARGE, url_of
from scenarios.play.action import Actor
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience

WHOLE_HALL = "The whole hall"
# What templates/moments/camera.html needs of its page.
CAMERA = {"line": LONGEST_LINE, "side": LONGEST_SIDE, "bytes": MOST_BYTES, "too_large": TOO_LARGE}


def where(battle: Battle, moment: Moment) -> str:
    place = battle.tables[moment.table].name if moment.table else WHOLE_HALL
    return f"{place} · turn {moment.turn}" if moment.turn else place


def shown(moment: Moment) -> dict[str, str]:
    return {"key": moment.key, "picture": url_of(moment.picture), "line": moment.line, "who": moment.who}


def now(battle: Battle, table: str = "") -> Panel:
    """The camera reads it as a photo is taken, which may be long before the photo can be sent."""
    return Panel("camera_now", "moments/now.html", occasion(battle, table)._asdict())


def reminder(scene: Scene) -> Panel:
    count = sum(moment.shown_at is None for moment in not_removed(scene.battle))
    return Panel("photos_waiting", "moments/reminder.html", {"count": count, "code": scene.game.code})


def panels(scene: Scene, view: Audience) -> list[Panel]:
    return [scene.battle.keep(panel) for panel in (now, _setting, _album)]


def page(scene: Scene, view: Audience) -> dict[str, Any]:
    return {"camera": CAMERA}


def _setting(battle: Battle) -> Panel:
    data = {"on": needs_approval(battle), "count": len(not_removed(battle)), "most": MOST_MOMENTS}
    return Panel("setting", "moments/setting.html", data)


def _album(battle: Battle) -> Panel:
    """Newest first. Each keeps its place whatever the GM rules, so that none moves under a finger."""
    cards = [
        Panel(
            f"photo-{moment.key}",
            "moments/card.html",
            shown(moment) | {"where": where(battle, moment), "state": _state(moment)},
        )
        for moment in battle.peek(Moment).values()
    ]
    return Panel("album", "moments/album.html", parts=cards[::-1])


def _state(moment: Moment) -> str:
    return "shown" if moment.picture_on_show else "removed" if moment.removed else "waiting"


def moments_of(battle: Battle, viewer: Actor) -> dict[str, Any]:
    """For the API."""
    seen = battle.peek(Moment).values() if viewer.is_gm else on_show(battle)
    fields = ("picture", "line", "round", "turn", "who", "shown_at")
    return {
        "moments": [
            {"id": moment.key, "state": _state(moment), "table": moment.table or None}
            | {name: getattr(moment, name) for name in fields}
            for moment in seen
        ],
        "approve_moments_first": needs_approval(battle),
    }

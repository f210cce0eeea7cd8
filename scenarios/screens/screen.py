"""A live screen, and one audience's view of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from scenarios.models import Role
from scenarios.play.action import Actor
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene


@dataclass(frozen=True)
class View:
    """Everyone with the same view is sent the same panels. `table` and `army` come from the URL."""

    screen: "Screen"
    # Blank for a spectator.
    role: str = ""
    table: str = ""
    army: str = ""
    # Any further choice in the URL, which is its screen's to make sense of.
    part: str = ""

    @property
    def actor(self) -> Actor:
        return Actor(self.role, "" if self.is_gm else self.army or self.table)

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    def exists_in(self, scene: Scene) -> bool:
        battle = scene.battle
        return self.table in ("", *battle.tables) and self.army in ("", *battle.armies)

    def panels(self, scene: Scene) -> list[Panel]:
        return self.screen.panels(scene, self)


def _nothing(scene: Scene, view: View) -> dict[str, Any]:
    return {}


@dataclass(frozen=True, eq=False)
class Screen:
    """Its page is at `/b/CODE/` + `path`, its socket at the same under `/ws`, and it takes taps at `act`."""

    name: str
    path: str
    # Extends live.html, and places each panel with `{{ panels.ID }}`.
    template: str
    # Whose seat opens it, besides the GM's. None for a screen that anyone may watch.
    role: Role | None
    # Always the same ids, whatever the state: a push can only replace what the page already has.
    panels: Callable[[Scene, View], list[Panel]]
    # For the parts of the page that are never pushed.
    page: Callable[[Scene, View], dict[str, Any]] = _nothing

    @property
    def route(self) -> str:
        # Slugs, so that nothing the database would choke on gets as far as a query.
        return f"b/<code>/{self.path}".replace("<", "<slug:")

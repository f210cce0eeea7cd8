"""The seam between a campaign's three screens and one system: the tabs that each audience has."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from scenarios.play.action import Actor
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import View


@dataclass(frozen=True)
class Tab:
    id: str
    name: str
    icon: str
    # Always the same ids, whatever the state.
    panels: Callable[[Scene, View], list[Panel]]
    # It places each panel with `{{ panels.ID }}`, among whatever is never pushed. Default: one column.
    template: str = "campaign/column.html"
    # Paths under static/.
    styles: Sequence[str] = ()
    scripts: Sequence[str] = ()


@dataclass(frozen=True)
class Look:
    """Each screen opens on its first tab."""

    spectator: Sequence[Tab]
    player: Sequence[Tab]
    gm: Sequence[Tab]
    # For the API: what the system adds to the state, as far as this viewer may know it.
    state: Callable[[Scene, Actor], dict[str, Any]]

    def tabs(self, view: View) -> Sequence[Tab]:
        """On a realm's screen the GM sees what its player does, and acts for them."""
        return self.player if view.army else self.gm if view.is_gm else self.spectator


def viewer(view: View) -> Actor:
    """Whose knowledge a campaign's screen shows."""
    return Actor("player", view.army) if view.army else view.actor

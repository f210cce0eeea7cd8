"""The choices that wait for a player, or for the GM everybody's."""

from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import View


def choices(scene: Scene, view: View) -> Panel:
    return Panel("choices", "campaign/column.html")

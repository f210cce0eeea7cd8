"""The battles that are waiting to be fought."""

from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import View


def battles(scene: Scene, view: View) -> Panel:
    return Panel("battles", "campaign/column.html")

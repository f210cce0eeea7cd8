"""The GM's console."""

from scenarios.screens.campaign import battles, todo
from scenarios.screens.campaign.fall import corrections, season
from scenarios.screens.campaign.look import Tab
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import View

STYLE = "css/fall-console.css"


def _panels(scene: Scene, view: View) -> list[Panel]:
    return [
        season.step(scene),
        todo.choices(scene, view),
        battles.battles(scene, view),
        season.nations(scene),
    ]


TABS = (
    Tab("season", "Season", "crown", _panels, "campaign/fall/gm/console.html", [STYLE]),
    Tab("correct", "Correct", "edit", corrections.panels, styles=[STYLE]),
)

"""A player's phone."""

from scenarios.screens.campaign import battles, todo
from scenarios.screens.campaign.fall import agenda, army, diplomacy, map, plans
from scenarios.screens.campaign.look import Tab
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import View

STYLE, BUILDER = "css/fall-phone.css", "js/army-builder.js"


def _to_do(scene: Scene, view: View) -> list[Panel]:
    return [
        todo.choices(scene, view),
        agenda.agenda(scene, view),
        battles.battles(scene, view),
        plans.planner(scene, view.army),
    ]


TABS = (
    Tab(
        "todo",
        "To do",
        "check",
        _to_do,
        "campaign/fall/phone/todo.html",
        [*map.STYLES, STYLE],
        ["js/fall-plans.js"],
    ),
    Tab("army", "Army", "shield", army.panels, styles=[STYLE], scripts=[BUILDER]),
    Tab("diplomacy", "Diplomacy", "users", diplomacy.panels, styles=[STYLE]),
)

"""The GM's console."""

from typing import Any

from django.urls import reverse

from scenarios.campaigns.gromril.campaign import MUSTER, Frontier
from scenarios.campaigns.gromril.options import bar_to_playing
from scenarios.campaigns.troops import points
from scenarios.models import Force
from scenarios.rulesets.words import listed
from scenarios.screens.campaign import todo
from scenarios.screens.campaign.gromril import briefings, corrections, settings
from scenarios.screens.campaign.gromril import map as frontier_map
from scenarios.screens.campaign.gromril.lists import with_lists
from scenarios.screens.campaign.look import Tab
from scenarios.screens.panel import Panel, compact
from scenarios.screens.scene import Scene
from scenarios.screens.screen import View

STYLES = ("css/campaign-console.css", "css/gromril-console.css")
TEMPLATES = "campaign/gromril/gm"


def _panels(scene: Scene, view: View) -> list[Panel]:
    campaign = scene.world.of_kind(Frontier)
    realms = [_realm(scene, campaign, key) for key in campaign.books["order"]]
    return [
        Panel("step", f"{TEMPLATES}/step.html", _step(scene, campaign)),
        todo.choices(scene, view),
        briefings.panel(scene, view),
        Panel("realms", f"{TEMPLATES}/realms.html", {"realms": realms, "limit": campaign.start.troops}),
        frontier_map.map_panel(scene, view),
    ]


def _step(scene: Scene, campaign: Frontier) -> dict[str, Any]:
    if campaign.over:
        winners = listed(map(campaign.name, campaign.calendar.winners))
        return {"title": "The campaign is over", "standing": f"{winners} has the last base."}
    if campaign.stage == MUSTER:
        bare = listed(realm.name for key, realm in campaign.realms.items() if not campaign.roster(key))
        return {
            "title": "The muster",
            "standing": f"Each realm may bring a garrison of up to {campaign.start.troops} pts.",
            "mustering": True,
            "warning": bare and f"No garrison has come for {bare}. Start all the same?",
        }
    active = campaign.active
    bar, waiting = (
        bar_to_playing(campaign, active),
        [f.name for f in campaign.forces_of(active) if not f.acted],
    )
    return {
        "title": f"The turn of {campaign.name(active)}",
        "side": scene.side(active),
        "round": campaign.calendar.round,
        "standing": bar or (f"Still to act: {listed(waiting)}." if waiting else "No force is left to act."),
        "may_end": not bar,
    }


def _realm(scene: Scene, campaign: Frontier, key: str) -> dict[str, Any]:
    return {
        "side": scene.side(key),
        "out": campaign.realms[key].out,
        "active": key == campaign.active,
        "steel": campaign.estates[key].steel,
        "gromril": campaign.estates[key].gromril,
        "troops": points(campaign.roster(key)),
        "forces": [_whereabouts(campaign, force) for force in campaign.forces_of(key)],
        "list": compact({"action": "set_garrison", "realm": key}) if campaign.stage == MUSTER else "",
        "path": reverse("realm", args=[scene.game.code, key]),
    }


def _whereabouts(campaign: Frontier, force: Force) -> str:
    return f"{force.name}, {'a party' if force.party else 'an army'} in {campaign.area_name(force.area)}"


_TURN_STYLES = (*frontier_map.STYLES, *briefings.STYLES, *STYLES)
TABS = (
    with_lists(Tab("turn", "Turn", "crown", _panels, f"{TEMPLATES}/console.html", _TURN_STYLES)),
    with_lists(
        Tab(
            "holdings",
            "Holdings",
            "edit",
            corrections.panels,
            f"{TEMPLATES}/holdings.html",
            STYLES,
            paged=True,
        )
    ),
    Tab("settings", "Settings", "key", settings.panels, styles=STYLES),
)

"""A player's briefing to print: of a scenario for the host, and of a battle for anybody with its code."""

from functools import wraps

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import path

from scenarios.journal import store
from scenarios.journal.drafts import draft_called, scenario_called
from scenarios.library.format import Scenario
from scenarios.library.reader import Faulty
from scenarios.library.warnings import warnings
from scenarios.models import Role
from scenarios.screens.admission import held
from scenarios.screens.briefing import battle_briefing, briefing
from scenarios.screens.map.artwork import Artwork
from scenarios.web.access import Page, anyone, game_called, host_only


def draft_name(name: str) -> str:
    """Blank unless the editor can open it."""
    return name if draft_called(name) else ""


def with_scenario(view: Page) -> Page:
    """The view is handed the scenario after its name. One that has faults gets a page that lists them."""

    @wraps(view)
    def page(request: HttpRequest, name: str) -> HttpResponseBase:
        try:
            scenario = scenario_called(name)
        except Faulty as faults:
            status = 409 if draft_called(name) else 404
            context = {"faults": faults.in_words.splitlines(), "draft": draft_name(name)}
            return render(request, "briefing/faulty.html", context, status=status)
        return view(request, name, scenario)

    return page


@host_only
@with_scenario
def of_scenario(request: HttpRequest, name: str, scenario: Scenario) -> HttpResponse:
    hosts = {"rulings": scenario.house_rulings, "draft": draft_name(name), "warned": len(warnings(scenario))}
    return render(
        request, "briefing/page.html", briefing(scenario) | hosts | {"artwork": Artwork.of(scenario)}
    )


@anyone
def of_battle(request: HttpRequest, code: str) -> HttpResponse:
    game_called(code)
    _, battle = store.read(code)
    rulings = battle.scenario.house_rulings if held(request.COOKIES, Role.GM, code) else []
    context = battle_briefing(battle) | {
        "code": code,
        "rulings": rulings,
        "artwork": Artwork.of(battle.scenario),
    }
    return render(request, "briefing/page.html", context)


urlpatterns = [
    path("scenarios/<slug:name>/briefing/", of_scenario, name="briefing"),
    path("b/<slug:code>/briefing/", of_battle, name="battle_briefing"),
]

"""The whole journal, newest first, a page at a time."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from scenarios.models import Game
from scenarios.screens.gm.journal import line
from scenarios.screens.scene import Scene
from scenarios.web.access import gm_only

PAGE_SIZE = 100


@gm_only
def journal(request: HttpRequest, game: Game) -> HttpResponse:
    battle = Scene.of(game.code).battle
    entries = game.entries.defer("changes").order_by("-number")
    if chosen := request.GET.get("table", ""):
        if chosen not in battle.tables:
            raise Http404("This battle has no such table.")
        entries = entries.filter(table=chosen)
    page = Paginator(entries, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "game": game,
        "tables": battle.tables.values(),
        "chosen": chosen,
        "page": page,
        "lines": [line(battle, entry) for entry in page],
    }
    return render(request, "gm/whole_journal.html", context)


urlpatterns = [path("b/<code>/gm/journal/", journal, name="journal")]

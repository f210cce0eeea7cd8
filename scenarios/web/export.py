"""The GM's copy of the game, and word of whether the server can still save it."""

from functools import partial

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path
from django.utils.http import content_disposition_header

from scenarios.journal import saving
from scenarios.journal.export import export, file_name
from scenarios.models import Game
from scenarios.web import slow_reads
from scenarios.web.access import gm_only


@gm_only
def download(request: HttpRequest, game: Game) -> HttpResponse:
    return slow_reads.response(request, game, "export", partial(_exported, game.code))


def _exported(code: str) -> HttpResponse:
    game, text = export(code)
    headers = {"Content-Disposition": content_disposition_header(True, file_name(game))}
    return HttpResponse(text, content_type="application/json", headers=headers)


@gm_only
def warnings(request: HttpRequest, game: Game) -> HttpResponse:
    """Asked for, not pushed: a push needs a new revision, which is just what cannot be written."""
    if "HX-Request" in request.headers:
        context = {"game": game, "warnings": "\n".join(saving.warnings())}
        return render(request, "gm/saving_notice.html", context)
    return JsonResponse({"warnings": saving.warnings()})


urlpatterns = [
    path("b/<slug:code>/gm/export/", download, name="export"),
    path("b/<slug:code>/gm/saving/", warnings, name="saving"),
    path("c/<slug:code>/gm/export/", download, name="campaign_export"),
]

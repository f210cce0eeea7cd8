"""The battle report: as a page, as one file that needs no server, and its units as a spreadsheet."""

import re
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import path
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from scenarios.battle.secret_lists import SECRET_LISTS
from scenarios.journal import pictures, store
from scenarios.models import Game
from scenarios.play.action import Actor
from scenarios.screens.admission import seats_in
from scenarios.screens.map.artwork import Artwork
from scenarios.screens.palette import stylesheet
from scenarios.screens.report.page import report
from scenarios.screens.report.spreadsheet import units_csv
from scenarios.screens.scene import Scene
from scenarios.web import slow_reads
from scenarios.web.access import anyone, game_called

STYLES = ("theme", "parts", "map", "photo-map", "tally", "chart", "honours", "report")
SCRIPTS = ("theme", "photo-map", "report")
LONGEST_FILE_NAME = 60


@anyone
def page(request: HttpRequest, code: str) -> HttpResponse:
    game = game_called(code)
    readers = _readers(request, game)

    def written() -> HttpResponse:
        return render(
            request, "report/page.html", report(Scene.of(code), readers) | {"code": code, "game": game}
        )

    return slow_reads.response(request, game, ("report", readers), written)


@anyone
def saved(request: HttpRequest, code: str) -> HttpResponse:
    game = game_called(code)
    readers = _readers(request, game)

    def written() -> HttpResponse:
        inlined = {
            "styles": inlined_styles([*STYLES, *Artwork.of(store.scenario_of(game)).styles]),
            "colours": stylesheet(store.scenario_of(game).colours),
            "scripts": "\n".join(_static(f"js/{name}.js").decode() for name in SCRIPTS),
        }
        html = render_to_string("report/saved.html", report(Scene.of(code), readers) | inlined)
        return download(pictures.inlined(game, html), "text/html", game, "report.html")

    return slow_reads.response(request, game, ("saved report", readers), written)


@anyone
def units(request: HttpRequest, code: str) -> HttpResponse:
    game = game_called(code)
    readers = _readers(request, game)

    def written() -> HttpResponse:
        return download(units_csv(Scene.of(code), readers), "text/csv", game, "units.csv")

    return slow_reads.response(request, game, ("units", readers), written)


def _readers(request: HttpRequest, game: Game) -> tuple[Actor, ...]:
    """A report is the same for everybody, except that a campaign may keep its lists secret."""
    if store.scenario_of(game).id != SECRET_LISTS:
        return ()
    return tuple(Actor(seat.role, seat.subject) for seat in seats_in(request.COOKIES, game.code))


def inlined_styles(names: Iterable[str]) -> str:
    styles = "\n".join(_static(f"css/{name}.css").decode() for name in names)
    return re.sub(r'url\("(?:\.\./)+(fonts/[^"]+\.woff2)"\)', _font, styles)


def _static(name: str) -> bytes:
    return Path(str(finders.find(name))).read_bytes()


def _font(link: re.Match[str]) -> str:
    return f'url("data:font/woff2;base64,{b64encode(_static(link[1])).decode()}")'


def download(content: str, sort: str, game: Game, ending: str) -> HttpResponse:
    name = slugify(game.title, allow_unicode=True)[:LONGEST_FILE_NAME] or "battle"
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}-{ending}")}
    return HttpResponse(content, content_type=f"{sort}; charset=utf-8", headers=headers)


urlpatterns = [
    path("b/<slug:code>/report/", page, name="report"),
    path("b/<slug:code>/report/saved/", saved, name="saved_report"),
    path("b/<slug:code>/report/units.csv", units, name="units_csv"),
]

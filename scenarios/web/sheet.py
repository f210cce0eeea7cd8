"""The printable sheet of QR codes, by which everybody takes their seat."""

from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse

from scenarios.journal.seats import keys_of
from scenarios.models import Game
from scenarios.screens.scene import Scene
from scenarios.web.access import gm_only
from scenarios.web.address import hall_url

THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@gm_only
def sheet(request: HttpRequest, game: Game) -> HttpResponse:
    # Seats second, so that an army which joins between the two reads cannot be missing its seat.
    scene, base = Scene.of(game.code), hall_url(request)
    links = {subject: f"{base}/join/{key}" for subject, key in keys_of(game).items()}
    battle = scene.battle
    context = {
        "game": game,
        "hall_url": base,
        "unreachable": urlsplit(base).hostname in THIS_MACHINE,
        "tables": [{"name": table.name, "url": links[key]} for key, table in battle.tables.items()],
        "armies": [
            {
                "name": army.name,
                "url": links[key],
                "side": scene.side(army.side),
                "table": battle.tables[army.table].name,
            }
            for key, army in battle.armies.items()
        ],
        "watch_url": base + reverse("scoreboard", args=[game.code]),
        "gm_url": links["gm"],
    }
    return render(request, "sheet/page.html", context)


urlpatterns = [path("b/<code>/gm/sheet/", sheet, name="sheet")]

"""Taking a picture in, and showing it to those who may see its battle."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.http import require_GET, require_POST

from scenarios.battle.battle import Battle
from scenarios.journal import kept, store
from scenarios.journal.pictures import content_of, keep
from scenarios.models import Game, Picture
from scenarios.pictures import MEDIA_TYPE, tidy
from scenarios.refusal import Malformed
from scenarios.screens.admission import seats_in
from scenarios.web.access import FOR_GOOD, anyone, is_host, seated_only
from scenarios.web.answers import answering


@seated_only
@require_POST
@answering
def add(request: HttpRequest, game: Game) -> dict[str, Any]:
    return take_in(request, game)


def take_in(request: HttpRequest, game: Game | None) -> dict[str, Any]:
    if not (file := request.FILES.get("picture")):
        raise Malformed("No picture came. Choose one, and try again.", field="picture")
    picture = tidy(file.read())
    keep(game, picture)
    return {"picture": picture.digest, "width": picture.width, "height": picture.height}


@anyone
@require_GET
def show(request: HttpRequest, digest: str) -> HttpResponse:
    """One that may not be seen is answered as one that is not there."""
    for pk in Picture.objects.filter(digest=digest).values_list("game", flat=True):
        game = store.game_numbered(pk) if pk else None
        if _may_see(request, game, digest) and (content := content_of(game, digest)):
            return HttpResponse(content, content_type=MEDIA_TYPE, headers={"Cache-Control": FOR_GOOD})
    raise Http404


def _may_see(request: HttpRequest, game: Game | None, digest: str) -> bool:
    if game is None:
        return is_host(request)
    battle = kept.read(game.code)[1].of_kind(Battle)
    is_public = not battle.scenario.private and digest in battle.pictures_on_show()
    return is_public or bool(seats_in(request.COOKIES, game.code)) or is_host(request)


urlpatterns = [
    path("b/<slug:code>/pictures/", add, name="add_picture"),
    path("pictures/<slug:digest>.webp", show, name="picture"),
]

"""“Can I attack that?” It is a question, so it leaves no entry."""

from dataclasses import asdict
from typing import Any

from django.http import Http404, HttpRequest
from django.urls import path
from django.views.decorators.http import require_safe

from scenarios.battle.referees import referee_playing
from scenarios.refusal import Malformed
from scenarios.screens.scene import Scene
from scenarios.systems.kings_of_war.table.attack import ask
from scenarios.systems.kings_of_war.table.referee import KingsOfWar
from scenarios.web.access import anyone, game_called
from scenarios.web.answers import answering


@anyone
@require_safe
@answering
def attack(request: HttpRequest, code: str, table: str) -> dict[str, Any]:
    """Lists are open in Kings of War, so the answer holds nothing that a spectator may not see."""
    game_called(code)
    battle = Scene.of(code).battle
    if table not in battle.tables:
        raise Http404
    attacker, target = (request.GET.get(name, "")[:200] for name in ("attacker", "target"))
    if not (attacker and target):
        raise Malformed("Name an attacker and a target.")
    return asdict(ask(referee_playing(KingsOfWar, battle, table), attacker, target))


urlpatterns = [path("b/<code>/attack/<table>/", attack, name="attack")]

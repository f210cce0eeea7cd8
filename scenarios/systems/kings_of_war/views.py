"""“Can I attack that?” It is a question, so it leaves no entry."""

from dataclasses import asdict

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from scenarios.battle.referees import referee_playing
from scenarios.refusal import Refused
from scenarios.screens.scene import Scene
from scenarios.systems.kings_of_war.table.attack import Answer, ask
from scenarios.systems.kings_of_war.table.referee import KingsOfWar
from scenarios.web import answers
from scenarios.web.access import anyone, game_called


@anyone
@require_safe
def attack(request: HttpRequest, code: str, table: str) -> HttpResponse:
    """Lists are open in Kings of War, so the answer holds nothing that a spectator may not see."""
    game_called(code)
    battle = Scene.of(code).battle
    if table not in battle.tables:
        raise Http404
    attacker, target = (request.GET.get(name, "")[:200] for name in ("attacker", "target"))
    if not (attacker and target):
        return answers.error(422, "Name an attacker and a target.")
    try:
        answer = ask(referee_playing(KingsOfWar, battle, table), attacker, target)
    except Refused as refused:
        return answers.refusal(refused)
    if "HX-Request" not in request.headers:
        return JsonResponse(asdict(answer))
    verdicts = {"Shooting": answer.shooting, "Melee": answer.melee, "Spells": answer.spells}
    context = {"answer": answer, "verdicts": verdicts, "figures": _figures(answer)}
    return render(request, "table/kings_of_war/verdicts.html", context)


def _figures(answer: Answer) -> list[str]:
    figures = [] if answer.range is None else [f"Range {answer.range}″"]
    if answer.lightning_bolt:
        figures.append(f"Lightning Bolt ({answer.lightning_bolt})")
    if answer.extra_attacks:
        figures.append(f"+{' + '.join(answer.extra_attacks)} attacks")
    return figures


urlpatterns = [path("b/<code>/attack/<table>/", attack, name="attack")]

"""Working out a Battle Card from 3e statistics, and a sheet to start from. Neither changes a battle."""

from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.http import require_GET, require_POST
from pydantic import Field

from scenarios.models import Game
from scenarios.registry import rulesets
from scenarios.screens.muster.list_style import style_of
from scenarios.screens.muster.preview import Line, Preview
from scenarios.systems.stronghold import reader as cards
from scenarios.systems.stronghold.rules import conversion
from scenarios.web.access import anyone
from scenarios.web.answers import answering
from scenarios.web.keyed import captain_or_key
from scenarios.words import Spec, Text


class Typed(Spec):
    # What goes on the card as it is, and the 3e statistics.
    unit: Annotated[Line, Field(max_length=40)] = {}
    written: Annotated[dict[str, Text], Field(max_length=20)] = {}


@captain_or_key
@require_POST
@answering
def convert(request: HttpRequest, game: Game, table: str) -> dict[str, Any]:
    """The working so far, and the verdict on the unit that it makes."""
    typed = Typed.model_validate_json(request.body)
    bab = str(typed.unit.get("bab", ""))
    done = conversion.convert(({"base_attack": bab} if "/" in bab else {}) | typed.written)
    steps = {stat: {"value": step.value, "working": step.working} for stat, step in done.worked.items()}
    if done.faults:
        return {"steps": steps, "faults": done.faults, "fault": " ".join(done.faults.values())}
    # A spell is given when it is cast, and is not on the card.
    stats = {stat: step.value for stat, step in done.worked.items() if stat != "spell"}
    preview = Preview(style_of("stronghold"), rulesets()["stronghold"].clean_profile)
    return {"steps": steps, "faults": {}} | preview.verdict(typed.unit | stats)


@anyone
@require_GET
def template(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="battle-cards.csv"'}
    return HttpResponse(cards.template(), content_type="text/csv; charset=utf-8", headers=headers)


urlpatterns = [
    path("b/<code>/t/<table>/cards/convert", convert, name="convert_card"),
    path("battle-cards.csv", template, name="cards_template"),
]

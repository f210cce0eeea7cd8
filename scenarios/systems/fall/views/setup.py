"""The host sets up a Fall Campaign. The sheet is edited in the browser, by static/js/founding/."""

import json
from typing import Any, get_args

from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_POST

from scenarios.journal.opening import open_game
from scenarios.library import parsing, reader, shelf
from scenarios.library.campaigns import picture
from scenarios.library.campaigns.common import CampaignSpec
from scenarios.library.faults import Fault
from scenarios.library.format import Arms, Colour
from scenarios.library.writer import as_yaml
from scenarios.models import Role
from scenarios.systems.fall.format import HEIGHT, WIDTH, FallSpec, Weekday, lookalikes, time_zones
from scenarios.systems.fall.views import kept_sheet
from scenarios.web import answers
from scenarios.web.access import anyone, game_called, grant, host_only, screen_of
from scenarios.web.once import once

SAMPLE = "fall-campaign"


@host_only
def founding(request: HttpRequest) -> HttpResponse:
    given = {
        "sample": shelf.campaign(SAMPLE).model_dump(mode="json"),
        "kept": kept_sheet.read(),
        "colours": get_args(Colour),
        "emblems": get_args(Arms),
    }
    context = {
        "given": given,
        "days": get_args(Weekday),
        "zones": sorted(time_zones()),
        "width": WIDTH,
        "height": HEIGHT,
        "picture_kb": picture.MOST_BYTES // 1000,
    }
    return render(request, "founding/page.html", context)


@host_only
@require_POST
def review(request: HttpRequest) -> HttpResponse:
    """The sheet's faults, or else its file. With `?keep`, the page opens with this sheet next time."""
    sheet = _sheet(request)
    kept = {"kept": kept_sheet.keep(sheet)} if "keep" in request.GET else {}
    spec, faults = _build(sheet)
    if not spec:
        listed = [{"path": each.path, "problem": each.problem} for each in faults]
        return JsonResponse({"faults": listed, **kept})
    file = as_yaml(spec.model_dump(mode="json", exclude_defaults=True))
    return JsonResponse({"faults": [], "file": file, **kept})


@host_only
@require_POST
def open_file(request: HttpRequest) -> HttpResponse:
    if not (upload := request.FILES.get("file")):
        return answers.error(422, "Choose the campaign's file.")
    try:
        spec = reader.read_any(upload.read(parsing.LONGEST + 1))
    except reader.Faulty as faults:
        return answers.error(422, f"“{upload.name}” was not opened.\n{faults.in_words}")
    if not isinstance(spec, FallSpec):
        return answers.error(422, f"“{upload.name}” is not a Fall Campaign.")
    return JsonResponse({"sheet": spec.model_dump(mode="json")})


@host_only
@require_POST
@once
def start(request: HttpRequest) -> HttpResponse:
    spec, faults = _build(_sheet(request))
    if not spec:
        return answers.error(422, "\n".join(fault.in_words for fault in faults))
    seat = open_game(spec, sample_armies=False).seats.get(role=Role.GM)
    response = JsonResponse({"screen": screen_of(seat)})
    grant(response, seat)
    return response


@anyone
def campaign_picture(request: HttpRequest, code: str) -> HttpResponse:
    if not (uri := game_called(code).scenario.get("picture")):
        raise Http404
    kind, content = picture.decoded(uri)
    return HttpResponse(content, content_type=kind)


def _build(sheet: Any) -> tuple[CampaignSpec | None, list[Fault]]:
    spec, faults = reader.build_campaign(sheet)
    if isinstance(spec, FallSpec) and (alike := list(lookalikes(spec))):
        return None, alike
    return spec, faults


def _sheet(request: HttpRequest) -> Any:
    try:
        return json.loads(request.body) if request.content_type == "application/json" else None
    except (ValueError, RecursionError, RequestDataTooBig):
        return None


urlpatterns = [
    path("campaigns/new/", founding, name="founding"),
    path("campaigns/new/review", review, name="review_founding"),
    path("campaigns/new/open", open_file, name="open_founding"),
    path("campaigns/new/start", start, name="start_founding"),
    path("c/<str:code>/picture", campaign_picture, name="campaign_picture"),
]

"""A scenario's colours reach a page as a stylesheet, since the policy allows no inline style.

Its address holds the colours and nothing of a game. So a browser keeps it, and has it with no server.
"""

from pathlib import PurePosixPath
from urllib.parse import urlencode

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path, reverse
from django.views.decorators.http import require_safe
from pydantic import ValidationError

from scenarios.library.format import ColoursSpec
from scenarios.screens.palette import stylesheet
from scenarios.web.access import FOR_GOOD, anyone


def address_of(colours: ColoursSpec) -> str:
    """Blank for the theme's own."""
    named = [("accent", colours.accent), ("background", colours.background), *colours.sides.items()]
    if not (given := {name: colour[1:] for name, colour in named if colour}):
        return ""
    # It is made from theme.css, so it is stale when the static files are.
    return f"{reverse('own_colours')}?{urlencode(given | {'v': PurePosixPath(settings.STATIC_URL).name})}"


@anyone
@require_safe
def own_colours(request: HttpRequest) -> HttpResponse:
    given = {name: f"#{digits}" for name, digits in request.GET.items() if name != "v"}
    page = {name: given.pop(name) for name in ("accent", "background") if name in given}
    try:
        colours = ColoursSpec.model_validate({**page, "sides": given})
    except ValidationError:
        raise Http404 from None
    return HttpResponse(stylesheet(colours), content_type="text/css", headers={"Cache-Control": FOR_GOOD})


urlpatterns = [path("colours.css", own_colours, name="own_colours")]

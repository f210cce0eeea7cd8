from django.urls import path

from scenarios import registry
from scenarios.web import (
    briefing,
    discord,
    editor,
    engagements,
    export,
    hall,
    health,
    home,
    housekeeping,
    labels,
    lists,
    look,
    pages,
    pairings,
    paper,
    pictures,
    practice,
    rehearsal,
    report,
    seats,
    sheet,
    sign_up,
    sign_up_desk,
)
from scenarios.web.api import api

PARTS = (
    home,
    housekeeping,
    pages,
    sheet,
    labels,
    hall,
    seats,
    discord,
    report,
    export,
    paper,
    pairings,
    practice,
    health,
    lists,
    editor,
    look,
    engagements,
    rehearsal,
    briefing,
    sign_up,
    sign_up_desk,
    pictures,
)

urlpatterns = [
    *(route for part in PARTS for route in part.urlpatterns),
    *(route for routes in registry.parts("urls").values() for route in routes),
    path("api/", api.urls),
]

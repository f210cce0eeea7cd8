from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.urls import path

from scenarios.models import Game
from scenarios.web.access import anyone


@anyone
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        Game.objects.exists()
    except Error:
        return JsonResponse({"database": "unreachable"}, status=503)
    return JsonResponse({"database": "ok"})


urlpatterns = [path("healthz", healthz, name="healthz")]

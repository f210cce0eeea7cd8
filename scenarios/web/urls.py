from django.urls import path

from scenarios.web import attack, export, hall, health, home, labels, pages, paper, report, seats, sheet
from scenarios.web.api import api

PARTS = (home, pages, attack, sheet, labels, hall, seats, report, export, paper, health)

urlpatterns = [*(route for part in PARTS for route in part.urlpatterns), path("api/", api.urls)]

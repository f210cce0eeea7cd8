from django.urls import path

from scenarios.web import attack, health, home, labels, pages, report, sheet
from scenarios.web.api import api

urlpatterns = [
    *home.urlpatterns,
    *pages.urlpatterns,
    *attack.urlpatterns,
    *sheet.urlpatterns,
    *report.urlpatterns,
    *labels.urlpatterns,
    *health.urlpatterns,
    path("api/", api.urls),
]

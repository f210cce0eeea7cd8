from django.urls import path

from scenarios.web import health, home, journal, labels, pages, sheet
from scenarios.web.api import api

urlpatterns = [
    *home.urlpatterns,
    *pages.urlpatterns,
    *sheet.urlpatterns,
    *journal.urlpatterns,
    *labels.urlpatterns,
    *health.urlpatterns,
    path("api/", api.urls),
]

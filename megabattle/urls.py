from django.urls import include, path

urlpatterns = [path("", include("scenarios.web.urls"))]

from django.urls import path

from scenarios.live.consumer import ScreenSocket
from scenarios.screens.catalogue import SCREENS

websocket_urlpatterns = [
    path(f"ws/{screen.route}", ScreenSocket.as_asgi(screen=screen), name=screen.name) for screen in SCREENS
]

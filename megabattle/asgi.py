"""The ASGI application: static files, Django's pages, and the sockets."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "megabattle.settings")
pages = get_asgi_application()

# These need Django set up first.
from channels.generic.websocket import AsyncWebsocketConsumer  # noqa: E402

from megabattle.assets import with_static_files  # noqa: E402
from scenarios.live.routing import websocket_urlpatterns  # noqa: E402


class NoSuchSocket(AsyncWebsocketConsumer):
    """Left to itself, the router answers an unknown path with a traceback."""

    async def connect(self) -> None:
        await self.close()


application = ProtocolTypeRouter(
    {
        "http": with_static_files(pages),
        "websocket": URLRouter([*websocket_urlpatterns, re_path("", NoSuchSocket.as_asgi())]),
    }
)

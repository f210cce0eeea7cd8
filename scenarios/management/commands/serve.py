import os
import sys
import threading
import webbrowser
from argparse import ArgumentParser
from dataclasses import dataclass
from typing import Any

from django.conf import settings

from scenarios.discord.courier import Courier
from scenarios.hosting import damage, database, environment, server
from scenarios.journal import saving
from scenarios.journal.seats import host_key
from scenarios.journal.timekeeper import Timekeeper
from scenarios.management.command import DEFAULT_PORT, PlainCommand, listed
from scenarios.web.address import base_url, hall_address, only_here

# For each way to say "every interface", how this machine reaches itself there.
EVERYWHERE = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}


@dataclass
class Opening:
    """What a command shows and does once the server is up."""

    page: str
    links: dict[str, str]
    task: server.Task | None = None


class Command(PlainCommand):
    help = "Serve on the local network, and print the host's link."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="the address to listen on (default: all)")
        parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="default: %(default)s")
        parser.add_argument("--workers", type=int, default=1, help="processes; more than 1 needs REDIS_URL")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(self, *args: Any, **options: Any) -> None:
        server.check_workers(options["workers"])
        with server.listen(options["host"], options["port"]) as listener:
            database.prepare()
            if damage.found():  # games on its sound pages can still be played and exported
                saving.found_damage()
            server.check_redis()
            bound, port = listener.getsockname()[:2]
            # A name is kept, unless it is one more way to spell "everywhere" or "only here".
            host = bound if options["host"] != "localhost" and only_here(bound) else options["host"]
            settings.LISTENING_ON = os.environ[environment.LISTENING_ON] = host
            here, hall = _addresses(host, port)
            opening = self.opening(here, hall)

            def ready() -> None:
                self.say(
                    f"megabattle is serving at {hall}\n\n{listed(opening.links)}\n\n"
                    f"Data is kept in {settings.DATA_FOLDER}. Ctrl-C stops the server."
                )
                if not options["no_browser"]:
                    _open_browser(opening.page)

            Timekeeper().start()
            Courier().start()
            server.run(listener, options["workers"], ready, opening.task)

    def opening(self, here: str, hall: str) -> Opening:
        link = f"{here}/join/{host_key()}"
        return Opening(page=link, links={"Host (keep it private)": link})


def _addresses(host: str, port: int) -> tuple[str, str]:
    """The base URL for this machine's own browser, which outlasts a change of Wi-Fi, and the hall's."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL, settings.PUBLIC_URL
    if host in EVERYWHERE:
        return base_url(EVERYWHERE[host], port), hall_address(port)
    return base_url(host, port), base_url(host, port)


def _open_browser(url: str) -> None:
    # With no desktop, Python would start a text browser on top of the links.
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        return
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

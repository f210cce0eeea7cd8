"""What megabattle's own commands share."""

import json
from collections.abc import Mapping

from django.core.management.base import BaseCommand

from scenarios.hosting.environment import CannotStart
from scenarios.journal.opening import open_game
from scenarios.journal.seats import keys_of
from scenarios.library.reader import Faulty
from scenarios.library.shelf import find_whole
from scenarios.models import Game
from scenarios.web.address import hall_address

DEFAULT_PORT = 8000


class PlainCommand(BaseCommand):
    """A command whose help shows only its own options."""

    requires_system_checks = ()
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def say(self, text: str) -> None:
        # A console that lacks a letter shows its escape, and does not crash.
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        text = text.encode(encoding, "backslashreplace").decode(encoding)
        # Flushed, since a pipe or a service's log would otherwise hold the links back.
        self.stdout.write(text)
        self.stdout.flush()

    def present(self, code: str, keys: Mapping[str, str], *, as_json: bool) -> None:
        """Prints the ways into a game that has just been made."""
        if as_json:
            self.say(json.dumps({"code": code, "keys": keys}))
            return
        links = game_links(hall_address(DEFAULT_PORT), code, keys)
        self.say(f"Game {code} is ready. These links work while `megabattle` is serving:\n\n{listed(links)}")


def new_game(scenario: str, *, sample_armies: bool) -> tuple[str, dict[str, str]]:
    """Open a game from a library id or a file, and give its code and its seats' keys."""
    try:
        spec, pictures = find_whole(scenario)
        game = open_game(spec, sample_armies=sample_armies, pictures=pictures)
    except Faulty as faults:
        raise CannotStart(str(faults)) from faults
    return game.code, keys_of(game)


def game_links(base: str, code: str, keys: Mapping[str, str]) -> dict[str, str]:
    seats = {"GM" if seat == "gm" else seat: f"{base}/join/{key}" for seat, key in keys.items()}
    if Game.objects.filter(code=code).exclude(kind=Game.BATTLE).exists():
        return {"Spectators": f"{base}/c/{code}/", **seats}
    return {"Scoreboard": f"{base}/b/{code}/", **seats}


def listed(links: Mapping[str, str]) -> str:
    width = max(map(len, links))
    return "\n".join(f"  {label:<{width}}  {link}" for label, link in links.items())

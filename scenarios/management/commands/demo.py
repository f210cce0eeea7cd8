from functools import partial

from scenarios.live.demo import play
from scenarios.management.command import game_links, new_game
from scenarios.management.commands import serve

SCENARIO = "castle-winter"


class Command(serve.Command):
    help = "Serve a battle that plays itself."

    def opening(self, here: str, hall: str) -> serve.Opening:
        code, keys = new_game(SCENARIO, sample_armies=True)
        links = game_links(hall, code, keys) | super().opening(here, hall).links
        return serve.Opening(page=f"{here}/b/{code}/", links=links, task=partial(play, code))

"""The verbs of a club that has a channel."""

from scenarios.discord.courier import Courier
from tests.discord.mock import ADDRESS
from tests.web.pages import seated, words


def path_of(cast):
    return f"/{'c' if cast.game.is_campaign else 'b'}/{cast.code}/gm/discord/"


def press(cast, **form):
    return seated(cast.gm).post(path_of(cast), form)


def page_of(cast):
    return words(seated(cast.gm).get(path_of(cast)).text)


class Club:
    def __init__(self, now):
        self.now, self.courier = now, Courier()

    def follow(self, cast, address=ADDRESS, **more):
        assert press(cast, webhook=address, **more).status_code == 302
        self.wait()
        return cast

    def wait(self, seconds=0):
        self.now += seconds
        self.courier.tick()

    def restart(self):
        self.courier = Courier()

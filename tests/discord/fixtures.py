import time
from types import SimpleNamespace

import pytest

from scenarios.discord import courier
from tests.discord.club import Club
from tests.discord.mock import Discord


@pytest.fixture
def unreachable(settings):
    """A Discord that refuses connections until it is started."""
    mock = Discord()
    settings.DISCORD_ORIGIN = mock.origin
    yield mock
    mock.close()
    for request in mock.requests:
        assert request.agent.startswith("DiscordBot (")
        assert request.method == "DELETE" or request.payload["allowed_mentions"] == {"parse": []}


@pytest.fixture
def discord(unreachable):
    return unreachable.start()


@pytest.fixture
def club(db, monkeypatch):
    """Its courier's clock moves only when the test says."""
    club = Club(time.time())
    monkeypatch.setattr(courier, "time", SimpleNamespace(time=lambda: club.now))
    return club

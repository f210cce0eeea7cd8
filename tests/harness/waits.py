"""The app's own waits, shortened together so that they keep their proportions.

As a program it is `megabattle`, with those waits.
"""

import os
from pkgutil import resolve_name

import django
import pytest

WAITS = {
    "megabattle.layer": ["IDLE", "SILENCE", "RETRY"],
    "scenarios.discord.courier": ["TICK"],
    "scenarios.journal.devices": ["QUIET_AFTER"],
    "scenarios.journal.publish": ["PATIENCE", "REJOIN"],
    "scenarios.live.broadcaster": ["HEARTBEAT"],
}
# Any faster, and a busy machine would be taken for a silent one.
FASTER = 3


def shorten(put):
    for path, names in WAITS.items():
        module = resolve_name(path)
        for name in names:
            put(module, name, getattr(module, name) / FASTER)


@pytest.fixture
def short_waits(monkeypatch):
    """In the test's own process. For a server's, there is `own_server(short_waits=True)`."""
    shorten(monkeypatch.setattr)


if __name__ == "__main__":
    from tests.harness.manage import main

    os.environ["DJANGO_SETTINGS_MODULE"] = "megabattle.settings"
    django.setup()
    shorten(setattr)
    main()

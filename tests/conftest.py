import signal

import pytest

pytest.register_assert_rewrite("tests.harness.programs", "tests.harness.clerk")

from tests.harness.databases import cluster  # noqa: E402

pytest_plugins = [
    "tests.harness.server",
    "tests.harness.stores",
    "tests.harness.browser",
    "tests.harness.engines",
    "tests.harness.strays",
    "tests.harness.waits",
    "tests.harness.networks",
    "tests.harness.markers",
    "tests.harness.keeper",
    "tests.harness.templates",
    "tests.cast",
    "tests.campaigns.twins",
    "tests.discord.fixtures",
]


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="run every test on a throwaway PostgreSQL")


def pytest_configure(config):
    # A run that is timed out must still stop its servers.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if config.getoption("postgres") and not cluster():
        raise pytest.UsageError("--postgres works only on the command line.")

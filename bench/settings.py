"""The textbook server's settings: the real ones, with Channels leaving its database connection open."""

from megabattle.settings import *  # noqa: F403
from megabattle.settings import DATABASES

DATABASES["default"]["CONN_MAX_AGE"] = None

"""The real settings, pointed away from the user's own data. Set TEST_DATABASE_URL to test on PostgreSQL."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="megabattle-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

os.environ["MEGABATTLE_DATA"] = _folder
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["MEGABATTLE_URL"] = os.environ["REDIS_URL"] = ""

from megabattle.settings import *  # noqa: E402, F403
from megabattle.settings import DATABASES  # noqa: E402

if not os.environ["DATABASE_URL"]:
    # A file, as in play: in memory, SQLite has no WAL, and threads lock each other out.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}

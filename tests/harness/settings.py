"""The real settings, pointed away from the user's own data.

`--postgres` runs the suite on a throwaway PostgreSQL. TEST_DATABASE_URL runs it on one of yours.
"""

import atexit
import contextlib
import os
import shutil
import sys
import tempfile

_folder = tempfile.mkdtemp(prefix="megabattle-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

# Django is set up before pytest reads its options. xdist's workers inherit the variable, and so the cluster.
if "--postgres" in sys.argv and not os.environ.get("TEST_DATABASE_URL"):
    import pytest

    pytest.register_assert_rewrite("tests.harness.stores", "tests.harness.programs")
    from tests.harness.stores import throwaway_postgres

    _cluster = contextlib.ExitStack()
    atexit.register(_cluster.close)
    try:
        _postgres = _cluster.enter_context(throwaway_postgres())
    except (pytest.skip.Exception, pytest.fail.Exception) as missing:
        sys.exit(f"--postgres needs PostgreSQL: {missing}")
    _postgres.outlives_a_test = True
    os.environ["TEST_DATABASE_URL"] = _postgres.url

os.environ["MEGABATTLE_DATA"] = _folder
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["MEGABATTLE_URL"] = os.environ["REDIS_URL"] = ""
# Nothing can listen on port 0, so a test with no mock reaches nobody. The tests' servers inherit this.
os.environ["MEGABATTLE_DISCORD"] = "http://127.0.0.1:0"

from megabattle.settings import *  # noqa: E402, F403
from megabattle.settings import DATABASES  # noqa: E402

if not os.environ["DATABASE_URL"]:
    # A file, as in play: in memory, SQLite has no WAL, and threads lock each other out.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}

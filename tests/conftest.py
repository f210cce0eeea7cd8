import pytest

pytest.register_assert_rewrite("tests.hall.programs")

pytest_plugins = ["tests.hall.server", "tests.hall.stores", "tests.hall.browser", "tests.cast"]

"""Getting the database ready for a command, or saying in one line why it cannot be."""

import os
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor

from megabattle.environment import CannotStart


def prepare() -> None:
    """Check that the database answers, and bring its tables up to date."""
    if connection.vendor == "postgresql":
        _knock()
    else:
        _check_writable(Path(connection.settings_dict["NAME"]))
    try:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except Error as error:
        raise unusable(error) from error


def unusable(error: Exception) -> CannotStart:
    why = str(error).strip().partition("\n")[0]
    return CannotStart(f"Cannot use the database {connection.settings_dict['NAME']}: {why}")


def release() -> None:
    """Close the pool, whose threads would otherwise hold up the exit."""
    connection.close()
    if connection.vendor == "postgresql":
        postgresql: Any = connection
        postgresql.close_pool()


def _check_writable(file: Path) -> None:
    """SQLite opens a read-only file without a word, and would fail only at the first tap."""
    if file.exists() and not os.access(file, os.W_OK):
        raise unusable(PermissionError("the file is read-only."))


def _knock() -> None:
    """Connect once without the pool, which would retry for seconds and then hide the reason."""
    import psycopg  # slow to import, and a laptop never needs it

    try:
        psycopg.connect(**connection.get_connection_params()).close()
    except psycopg.Error as error:
        raise unusable(error) from error

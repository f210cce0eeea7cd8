"""Whether play is being saved. It is kept in memory, since a full disk has no room for a warning."""

import logging
import shutil

from django.conf import settings

log = logging.getLogger(__name__)

MEGABYTE = 2**20
LOW_SPACE = 200 * MEGABYTE
TAP, BACKUP = "tap", "backup"
_WARNINGS = {
    TAP: "Taps are not being saved ({}). Free some disk space: the tablets keep their taps and try again.",
    BACKUP: "The last backup could not be written ({}). Export the game to keep a copy.",
}

_failures: dict[str, str] = {}


def failed(error: Exception, writing: str = TAP) -> None:
    """The warning stands until a write of that sort works."""
    why = (getattr(error, "strerror", None) or str(error)).strip().partition("\n")[0][:200]
    warning = _WARNINGS[writing].format(why or type(error).__name__)
    if _failures.get(writing) != warning:
        log.error(warning)
    _failures[writing] = warning


def worked(writing: str = TAP) -> None:
    _failures.pop(writing, None)


def warnings() -> list[str]:
    """For the GM, gravest first."""
    return [warning for warning in (*map(_failures.get, _WARNINGS), _low_space()) if warning]


def _low_space() -> str:
    try:
        free = shutil.disk_usage(settings.DATA_FOLDER).free
    except OSError as error:
        return f"The data folder cannot be reached ({error.strerror})."
    if free < LOW_SPACE:
        return f"The server's disk has only {free // MEGABYTE} MB left. Free some space before it fills."
    return ""

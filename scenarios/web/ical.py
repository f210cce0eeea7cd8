"""iCalendar text (RFC 5545)."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

LONGEST_LINE = 75
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def text(words: str) -> str:
    escaped = re.sub(r"[\\;,]", r"\\\g<0>", words)
    return _CONTROLS.sub("", re.sub(r"\r\n?|\n", r"\\n", escaped))


def moment(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y%m%dT%H%M%SZ}"


def component(name: str, *lines: str) -> list[str]:
    return [f"BEGIN:{name}", *lines, f"END:{name}"]


def document(lines: Iterable[str]) -> str:
    return "".join(f"{piece}\r\n" for line in lines for piece in _folded(line))


def _folded(line: str) -> Iterator[str]:
    """The limit is in octets, and a fold may not split a character."""
    piece = ""
    for letter in line:
        if len((piece + letter).encode()) > LONGEST_LINE:
            yield piece
            piece = " "
        piece += letter
    yield piece

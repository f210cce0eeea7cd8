"""The kinds of text that people give us, with their limits, and how we list things back to them."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")


def _printable(text: str) -> str:
    if _CONTROL.search(text):
        raise ValueError("it holds a control character")
    return text


def one_line(text: str) -> str:
    return " ".join(_printable(text).split())


def _key(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*", text):
        raise ValueError("an id is made of letters, digits, - and _, like west-gate")
    return text


Key = Annotated[str, StringConstraints(min_length=1, max_length=64), AfterValidator(_key)]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120), AfterValidator(one_line)
]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=4000), AfterValidator(_printable)]


def _on_a_clock(typed: str) -> str:
    hours, _, minutes = typed.partition(":")
    digits = typed.isascii() and hours.isdigit() and minutes.isdigit() and len(minutes) == 2
    if not (digits and int(hours) < 24 and int(minutes) < 60):
        raise ValueError("give a time of day on the 24-hour clock, such as 13:30")
    return f"{int(hours):02}:{minutes}"


TimeOfDay = Annotated[str, StringConstraints(max_length=20), AfterValidator(_on_a_clock)]


class Spec(BaseModel):
    """Data that somebody wrote down. A misspelt field is a fault, never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True)


def listed(things: Iterable[str], joiner: str = "and") -> str:
    """“A, B and C”."""
    *most, last = list(things) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def number_of(count: int, noun: str) -> str:
    """“1 turn”, “2 turns”."""
    return f"{count} {noun}{'s' * (count != 1)}"


def counted(names: Iterable[str]) -> list[str]:
    """Each name once, with how many there are if it comes again."""
    return [f"{name} ({count})" if count > 1 else name for name, count in Counter(names).items()]

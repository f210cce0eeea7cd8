"""Reads a scenario's YAML, and names each fault with its line. A scenario is data: nothing in it is run."""

from typing import Any

from pydantic import ValidationError
from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.constructor import RoundTripConstructor

from scenarios.library.checks import Fault, Path, check, faults_of
from scenarios.library.format import FORMAT, Scenario

LONGEST = 500_000
MOST_VALUES = 200_000


class Faulty(Exception):
    """A scenario cannot be used. Its message has one fault a line."""


class _DatesAsText(RoundTripConstructor):
    """The format has no dates, so a title such as 2022-12-03 is just a title."""


_DatesAsText.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


def read(source: bytes | str) -> Scenario:
    written = _load(source)
    scenario, faults = build(written)
    if scenario is None:
        lines = sorted((_line(written, fault.path), str(fault)) for fault in faults)
        raise Faulty("\n".join(f"line {line}: {fault}" for line, fault in lines))
    return scenario


def build(written: Any) -> tuple[Scenario | None, list[Fault]]:
    """The scenario that this data describes, or its faults."""
    if not isinstance(written, dict):
        return None, [Fault((), "is not a scenario: it should start with “format: 1”")]
    if isinstance(written.get("format"), int) and written["format"] > FORMAT:
        return None, [Fault(("format",), f"is {written['format']}, which needs a newer megabattle")]
    try:
        scenario = Scenario.model_validate(written)
    except ValidationError as error:
        return None, faults_of(error)
    faults = check(scenario)
    return (None, faults) if faults else (scenario, [])


def _load(source: bytes | str) -> Any:
    if len(source) > LONGEST:
        raise Faulty(f"line 1: the file is too large: the limit is {LONGEST // 1000} kB")
    yaml = YAML()
    yaml.Constructor = _DatesAsText
    try:
        written = yaml.load(source)
    except RecursionError:
        raise Faulty("line 1: the file is nested too deeply") from None
    # A value that contradicts its tag, such as “!!int many”, fails with one of Python's own errors.
    except (YAMLError, ValueError, LookupError, TypeError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or getattr(error, "reason", "it cannot be read")
        raise Faulty(f"line {mark.line + 1 if mark else 1}: this is not YAML: {problem}") from None
    _check_size(written)
    return written


def _check_size(written: Any) -> None:
    """Aliases let a few lines stand for billions of values."""
    waiting, seen = [written], 1
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict | list):
            waiting.extend(value.values() if isinstance(value, dict) else value)
            seen += len(value)
        if seen > MOST_VALUES:
            raise Faulty(f"line 1: the file is too large: it holds more than {MOST_VALUES:,} values")


def _line(node: Any, path: Path) -> int:
    """The line of the deepest part of `path` that the file has."""
    line = 0
    for step in path:
        if isinstance(node, CommentedMap) and step in (node.lc.data or {}):
            line, node = node.lc.key(step)[0], node[step]
        elif isinstance(node, CommentedSeq) and isinstance(step, int) and step < len(node):
            line, node = node.lc.item(step)[0], node[step]
    return line + 1

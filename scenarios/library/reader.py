"""Reads a scenario's YAML, and names each fault with its line. A scenario is data: nothing in it is run."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic import ValidationError
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from scenarios import registry
from scenarios.library import carried
from scenarios.library.campaigns import picture
from scenarios.library.campaigns.common import CampaignSpec
from scenarios.library.checks import check
from scenarios.library.faults import Fault, Path, faults_of
from scenarios.library.format import FORMAT, Scenario
from scenarios.library.parsing import Faulty
from scenarios.library.script.rules import MOST_TURNS
from scenarios.library.warnings import warnings
from scenarios.pictures import Tidied
from scenarios.refusal import MOST_COMPLAINTS
from scenarios.words import listed

CAMPAIGN_FORMAT = 1
MOST_FAULTS_NAMED = 20
LONGEST_FAULT = 400

# For required fields. None of these can bring about a fault of its own.
_STAND_INS = {
    "format": FORMAT,
    "name": "?",
    "title": "?",
    "turns": MOST_TURNS,
    "shape": "wall",
    "amount": "1",
}


class Whole(NamedTuple):
    """All that a file holds."""

    spec: Scenario | CampaignSpec
    pictures: Sequence[Tidied] = ()


def read(source: bytes | str) -> Scenario:
    return as_battle(read_any(source))


def as_battle(found: Scenario | CampaignSpec) -> Scenario:
    if isinstance(found, CampaignSpec):
        raise Faulty("This file is a campaign, and a battle's scenario is needed here.")
    return found


def read_any(source: bytes | str) -> Scenario | CampaignSpec:
    """Its pictures are named by their digests, and need not be in the file."""
    return read_whole(source, self_contained=False).spec


def read_whole(source: bytes | str, *, self_contained: bool = True) -> Whole:
    file = carried.lift(source)
    written = file.parse()
    found: Scenario | CampaignSpec | None = None
    pictures: list[Tidied] = []
    if isinstance(written, dict) and "system" in written:
        found, faults = build_campaign(written)
    else:
        pictures, faults = carried.take_out(written, file.addresses)
        if not faults:
            found, faults = build(written)
            faults += carried.left_out(written, pictures) if self_contained else []
    if found is None or faults:
        lines = sorted((file.line(_line(written, each.path)), str(each), each.in_words) for each in faults)
        raise Faulty(
            _listed([f"line {line}: {fault}" for line, fault, _ in lines]),
            _listed([f"line {line}: {words}" for line, _, words in lines]),
        )
    return Whole(found, pictures)


def warned(scenario: Scenario, source: bytes | str) -> list[str]:
    """Its warnings, each with its line in the file that it was read from."""
    if not (found := warnings(scenario)):
        return []
    file = carried.lift(source)
    written = file.parse()
    lines = sorted((file.line(_line(written, each.path)), str(each)) for each in found)
    return [f"line {line}: warning: {words}" for line, words in lines]


def _listed(faults: list[str]) -> str:
    """A long one loses its middle, which is where it quotes the file."""
    half, more = LONGEST_FAULT // 2, len(faults) - MOST_FAULTS_NAMED
    named = [
        fault if len(fault) <= LONGEST_FAULT else f"{fault[: half - 1]}…{fault[-half:]}"
        for fault in faults[:MOST_FAULTS_NAMED]
    ]
    return "\n".join([*named, f"and {more:,} more"] if more > 0 else named)


def build_campaign(written: Any) -> tuple[CampaignSpec | None, list[Fault]]:
    """The campaign that this data describes, or its faults."""
    if fault := _unreadable(written, CAMPAIGN_FORMAT):
        return None, [fault]
    formats = registry.parts("format")
    if not (shape := formats.get(str(written.get("system")))):
        return None, [Fault(("system",), f"should be {listed(formats, 'or')}")]
    try:
        campaign = shape.model_validate(written, context=picture.NEW)
    except ValidationError as error:
        return None, faults_of(error, written=written)
    faults = list(campaign.faults())
    return (None, faults) if faults else (campaign, [])


def _unreadable(written: Any, newest: int = FORMAT) -> Fault | None:
    if not isinstance(written, dict):
        return Fault((), "is not a scenario: it should start with “format: 1”")
    if isinstance(written.get("format"), int) and written["format"] > newest:
        return Fault(("format",), f"is {written['format']}, which needs a newer megabattle")
    return None


def build(written: Any) -> tuple[Scenario | None, list[Fault]]:
    """The scenario that this data describes, or its faults."""
    if fault := _unreadable(written):
        return None, [fault]
    try:
        scenario = Scenario.model_validate(written)
    except ValidationError as error:
        return None, [*faults_of(error, written=written), *_behind(written, error)]
    faults = check(scenario)
    return (None, faults) if faults else (scenario, [])


def _behind(written: Any, error: ValidationError) -> list[Fault]:
    """A misshapen field stops the checks between parts, so they are made on a copy that is patched up."""
    if error.error_count() > MOST_COMPLAINTS:
        return []
    belongs = {_untagged(fault["loc"]): fault["type"] != "extra_forbidden" for fault in error.errors()}
    with suppress(ValidationError, RecursionError):
        found = check(Scenario.model_validate(_patched(written, belongs)))
        return [fault for fault in found if fault.path not in belongs]
    return []


def _untagged(path: Path) -> Path:
    return tuple(step for step in path if not str(step).startswith("<"))


def _patched(node: Any, faulty: dict[Path, bool], at: Path = ()) -> Any:
    """Without its faulty fields, but for a stand-in for each that belongs there."""
    if isinstance(node, list):
        return [_patched(part, faulty, (*at, index)) for index, part in enumerate(node)]
    if not isinstance(node, dict):
        return node
    # The path of a fault in an effect has the effect's name in it.
    at = (*at, node["effect"]) if isinstance(node.get("effect"), str) else at
    kept = {key: _patched(part, faulty, (*at, key)) for key, part in node.items() if (*at, key) not in faulty}
    stand_ins = _STAND_INS | {"id": "-".join(map(str, ("unnamed", *at)))}
    return kept | {key: value for key, value in stand_ins.items() if faulty.get((*at, key))}


def _line(node: Any, path: Path) -> int:
    """The line of the deepest part of `path` that the file has."""
    line = 0
    for step in path:
        if isinstance(node, CommentedMap) and step in (node.lc.data or {}):
            line, node = node.lc.key(step)[0], node[step]
        elif isinstance(node, CommentedSeq) and isinstance(step, int) and step < len(node):
            line, node = node.lc.item(step)[0], node[step]
    return line + 1

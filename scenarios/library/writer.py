"""Writes a scenario as YAML that a person can read and edit, and that reads back equal."""

from collections.abc import Mapping
from io import StringIO
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from scenarios.library.format import Scenario
from scenarios.pictures import as_data_url

# A list or mapping of plain values goes on one line if it is no longer than this.
ONE_LINE = 90


def write(scenario: Scenario, pictures: Mapping[str, bytes] | None = None) -> str:
    written = scenario.model_dump(mode="json", exclude_defaults=True)
    for table in written["tables"]:
        table["phases"] = [phase if len(phase) > 1 else phase["side"] for phase in table["phases"]]
    return as_yaml(written, pictures)


def as_yaml(written: dict[str, Any], pictures: Mapping[str, bytes] | None = None) -> str:
    """`pictures` are by their digests."""
    document = CommentedMap({key: _styled(value) for key, value in written.items()})
    for key, value in written.items():
        if isinstance(value, dict | list):
            document.yaml_set_comment_before_after_key(key, before="\n")
    yaml, out = YAML(), StringIO()
    # Never folded: the emitter can lose or add a space where it breaks a line.
    yaml.width = 1_000_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(document, out)
    if pictures:
        # By hand, since the library takes seconds over a megabyte.
        out.write("\npictures:\n")
        out.writelines(f'  "{digest}": {as_data_url(content)}\n' for digest, content in pictures.items())
    return out.getvalue()


def _styled(value: Any) -> Any:
    if isinstance(value, str):
        if not value.replace("\n", "").isprintable() or value.startswith(("?", ":")):
            return DoubleQuotedScalarString(value)
        return LiteralScalarString(value) if "\n" in value else value
    if isinstance(value, dict):
        node: CommentedMap | CommentedSeq = CommentedMap({key: _styled(part) for key, part in value.items()})
    elif isinstance(value, list):
        node = CommentedSeq(_styled(part) for part in value)
    else:
        return value
    if _fits_a_line(value):
        node.fa.set_flow_style()
    return node


def _fits_a_line(value: dict[str, Any] | list[Any]) -> bool:
    if isinstance(value, list) and any(isinstance(part, dict) for part in value):
        return False
    shown = repr(value)
    return len(shown.replace("'", "")) <= ONE_LINE and "\\n" not in shown

"""What a game system brings to an army list's preview: its reader, its columns and its usual values."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from scenarios.rosters import reader
from scenarios.rosters.roster import Roster
from scenarios.rulesets.catalogue import RULESETS
from scenarios.rulesets.kings_of_war.profile import Profile
from scenarios.rulesets.words import Spec

Stats = dict[str, Any]


@dataclass(frozen=True)
class Column:
    name: str
    label: str
    number: bool
    choices: list[tuple[str, str]]
    # Shown only when its line is opened.
    folded: bool


@dataclass(frozen=True)
class ListStyle:
    profile: type[Spec]
    read: Callable[[bytes | str], Roster] = reader.read
    # The stats on every line, with their headings. Default: the profile's first three.
    headings: Mapping[str, str] = field(default_factory=dict)
    # What the rules assume for stats that are left blank, and a sentence that says so.
    usual: Callable[[Stats], Stats] = lambda stats: {}
    usual_note: str = ""

    def columns(self) -> list[Column]:
        """Every stat that can be typed into one box."""
        forms = {
            name: form
            for name, schema in self.profile.model_json_schema()["properties"].items()
            for form in reversed(schema.get("anyOf", [schema]))
            if form.get("type") in ("string", "integer")
        }
        labels = {name: name.replace("_", " ").capitalize() for name in forms}
        shown = dict(self.headings or list(labels.items())[:3])
        return [
            Column(
                name,
                shown.get(name, labels[name]),
                forms[name]["type"] == "integer",
                [(choice, choice.replace("-", " ").capitalize()) for choice in forms[name].get("enum", [])],
                name not in shown,
            )
            for name in shown | labels
        ]


def _usual_in_kings_of_war(stats: Stats) -> Stats:
    profile = Profile.model_validate(stats)
    usual = {"us": profile.strength, "height": profile.tall}
    return {name: value for name, value in usual.items() if name not in stats and value is not None}


_STYLES = {
    "kings-of-war": ListStyle(
        Profile,
        headings={"type": "Type", "size": "Size", "nerve": "Nerve", "us": "US", "height": "Height"},
        usual=_usual_in_kings_of_war,
        usual_note="A dashed US or height is not in the list: it is the usual one for the type and size.",
    ),
}


def style_of(ruleset: str) -> ListStyle:
    return _STYLES.get(ruleset) or ListStyle(RULESETS[ruleset].profile)

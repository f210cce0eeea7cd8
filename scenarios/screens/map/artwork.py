"""The drawings that one page needs: fantasy's, with its own genre's in their place."""

import re
from functools import cache
from typing import NamedTuple, Self, get_args

from django.template.loader import render_to_string

from scenarios.library.format import Emblem, Icon, Scenario
from scenarios.screens.map.genres import GENRES
from scenarios.screens.map.genres.fantasy import FANTASY

_ID = re.compile(r' id="([\w-]+)"')


class Artwork(NamedTuple):
    genre: str = FANTASY.id
    # The emblems and icons in use, some of which may be another genre's.
    marks: frozenset[str] = frozenset()

    @classmethod
    def of(cls, scenario: Scenario) -> Self:
        emblems = {side.emblem for side in scenario.sides}
        return cls(scenario.genre, frozenset(emblems | {each.icon for each in scenario.objective.values()}))

    @property
    def styles(self) -> list[str]:
        """Names in static/css."""
        return [] if self.genre == FANTASY.id else [f"genres/{self.genre}"]

    def icons(self, usual: str) -> str:
        drawn = _redrawn(usual, _own(self.genre, "icons"))
        lacking = {f"i-{mark}" for mark in self.marks} - set(_ID.findall(drawn))
        lines = (line for genre in GENRES for line in _own(genre, "icons").splitlines(keepends=True))
        # Two genres may draw the same mark. The earlier is the one that it belongs to.
        borrowed = {_id_of(line): line for line in reversed(list(lines))}
        return drawn + "".join(line for mark, line in borrowed.items() if mark in lacking)

    def art(self, usual: str) -> str:
        stand_ins = GENRES[self.genre].icon_stand_ins
        return _redrawn(usual, _own(self.genre, "art")) + "".join(
            f'<use id="m-{icon}" href="#m-{other}"/>'
            for icon, other in stand_ins.items()
            if icon in self.marks
        )


# For a page on which any of them may be chosen.
EVERY_MARK = Artwork(marks=frozenset(get_args(Emblem) + get_args(Icon)))


@cache
def _own(genre: str, sprite: str) -> str:
    return "" if genre == FANTASY.id else render_to_string(f"genres/{genre}/{sprite}.svg")


def _redrawn(usual: str, own: str) -> str:
    """`usual` has one drawing to a line."""
    replaced = set(_ID.findall(own))
    return "".join(line for line in usual.splitlines(keepends=True) if _id_of(line) not in replaced) + own


def _id_of(line: str) -> str:
    found = _ID.search(line)
    return found[1] if found else ""

"""An army list as it was read, before anybody has confirmed it."""

from dataclasses import dataclass, field
from typing import Any


class Unreadable(Exception):
    """The list cannot be used. The message names the cause."""


@dataclass
class Listed:
    """One unit. A line for two units gives two."""

    name: str
    points: int = 0
    # Kings of War stats, as that system's `Profile` names them: only those the list gives.
    stats: dict[str, Any] = field(default_factory=dict)
    # Where it stood, such as “row 7”, and what was written there.
    where: str = ""
    written: str = ""
    # What a person should check, each as a sentence.
    doubts: list[str] = field(default_factory=list)
    # Where a builder says: its models, and what it is filed under, rides and has for rules.
    models: int = 0
    categories: list[str] = field(default_factory=list)
    mounts: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)


@dataclass
class Roster:
    format: str
    name: str = ""
    units: list[Listed] = field(default_factory=list)
    # The list's own figures, which may be wrong.
    stated_total: int | None = None
    limit: int | None = None
    # About the list as a whole.
    doubts: list[str] = field(default_factory=list)
    # The lines that were not taken for units, each as it would be if it were one.
    left_out: list[Listed] = field(default_factory=list)

    @property
    def total_points(self) -> int:
        return sum(unit.points for unit in self.units)

    @property
    def mismatch(self) -> str:
        """Blank unless the units miss the list's own total."""
        if self.stated_total in (None, self.total_points):
            return ""
        sums = f"The units add up to {self.total_points} points, but the list says {self.stated_total}"
        return f"{sums}. Look for a line that was left out or misread."

"""A line that stands for several units, and whose points may be for one or for all."""

from copy import deepcopy
from dataclasses import dataclass

from scenarios.rosters.roster import Listed, Roster, Unreadable

MOST_COPIES = 20
MOST_UNITS = 1_000


@dataclass
class Counted:
    unit: Listed
    count: int = 1
    # Whether the points are for each unit, or None if the list does not say.
    each: bool | None = None


def add_units(roster: Roster, lines: list[Counted]) -> None:
    """Points are for each unit, unless the line says not, or only sharing them gives the total."""
    if sum(min(line.count, MOST_COPIES) for line in lines) > MOST_UNITS:
        raise Unreadable(f"The list has more than {MOST_UNITS:,} units.")
    for line in lines:
        if line.count > MOST_COPIES:
            line.unit.doubts.append(f"{line.count} was read as the number of models in one unit.")
            line.count = 1
    as_each, as_shared = (
        sum(line.unit.points * (line.count if line.each in multiplied else 1) for line in lines)
        for multiplied in ((True, None), (True,))
    )
    shared = roster.stated_total == as_shared != as_each
    for line in lines:
        unit, count = line.unit, line.count
        each = not shared if line.each is None else line.each
        if count > 1 and unit.points and line.each is None and roster.stated_total != as_each:
            reading = f"all {count} together, to match the total" if shared else f"each of the {count}"
            unit.doubts.append(f"{unit.points} points was read as the cost of {reading}.")
        for index in range(count):
            roster.units.append(copy := deepcopy(unit))
            if not each:
                copy.points = unit.points // count + (index < unit.points % count)

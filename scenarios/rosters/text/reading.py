"""A list's text as a roster. Where it can be read several ways, the one that reaches its own total wins."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from scenarios.rosters import typed
from scenarios.rosters.counts import MOST_UNITS, Counted, add_units
from scenarios.rosters.exported import is_kings_of_war, is_setting, left_out
from scenarios.rosters.roster import Listed, Roster, Unreadable
from scenarios.rosters.text import printed, stat_tables
from scenarios.rosters.text.dialects import (
    BATTLESCRIBE,
    EXPORT,
    PRICE_FIRST,
    SIGNED,
    STAT_TABLE,
    TYPED,
    Dialect,
    Under,
)
from scenarios.rosters.text.frame import Frame, frame_of
from scenarios.rosters.text.lines import Line, lines_of
from scenarios.rosters.text.structure import DEAREST_OPTION, Entry, Structure, structure_of

# Options of further bullets than these are read as the dialect has them.
MOST_BULLETS = 3
MOST_TYPED = 100_000
EXAMPLE = "Spearmen Horde, 21/23, 230pts"
UNPRICED = "The list gives no points, so every unit counts as 0."
NO_POINTS = "No points were found, so it counts as 0. Remove it if it is not a unit."

_EXPORTED = re.compile(
    r"^ *(drops: \d|general.s regiment|regiment \d|battleline|other datasheets|\+ [a-z ]{3,30}:)"
    r"|\d ?/ ?\d{3,4} ?(p|\])",
    re.I | re.M,
)
_PRICED_SETTING = re.compile(r"\b(lore|formation|tactics?|battalion|command points?)\b.* ?[-:] ", re.I)


class Way(NamedTuple):
    # By bullet.
    under: dict[str, Under]
    counts_units: bool


class Reading(NamedTuple):
    structure: Structure
    entries: list[Entry]
    way: Way
    # The list's own total, if this reaches it.
    total: int | None


def read(text: str, example: str = EXAMPLE) -> Roster:
    lines = lines_of(text)
    return read_as(lines, dialect_of(text, lines), example)


def dialect_of(text: str, lines: Sequence[Line]) -> Dialect:
    if stat_tables.has_one(lines):
        return STAT_TABLE
    if signed := next((dialect for dialect in SIGNED if dialect.signs(text)), None):
        return signed
    outer = [line for line in lines[:400] if not line.bullet and re.search(r"\d", line.text)]
    first = sum(
        bool(re.fullmatch(PRICE_FIRST.row, line.text)) and not re.search(r"\d\d ?(pts)?$", line.text)
        for line in outer
    )
    if first > max(2, len(outer) / 2):
        return PRICE_FIRST
    priced = [
        line
        for line in lines[:400]
        if printed.price_of(line.text) and re.search(r"\d[^\d,]*[)\]]", line.text)
    ]
    if not priced or any(re.search(r"[-\d]/\d\d\b", line.text) for line in priced):
        return TYPED
    if any(line.marks.startswith(("++", "# ++")) for line in lines) and any(
        "pts]" in line.text for line in priced
    ):
        return BATTLESCRIBE
    has_details = any(line.bullet in ("•", "◦", ".") and line not in priced for line in lines[:400])
    is_laid_out = has_details and not all(line.bullet for line in priced)
    return EXPORT if is_laid_out or _EXPORTED.search(text) else TYPED


def read_as(lines: list[Line], dialect: Dialect, example: str = EXAMPLE) -> Roster:
    every = lines
    lines = stat_tables.read(lines) if dialect is STAT_TABLE else _priced(lines, dialect)
    frame = frame_of(lines, dialect)
    structure, entries, way, total = usual = _best(frame, frame.body, dialect)
    totals = _totals(frame, structure)
    if frame.totals and total is None and any(line.marks and line.price for line in frame.body):
        # Some builders set a leader's line off as a heading.
        body = [replace(line, is_unit=True) if line.marks and line.price else line for line in frame.body]
        other = _best(frame, body, dialect)
        structure, entries, way, total = usual if other.total is None else other

    roster = Roster(dialect.format, frame.name, limit=frame.limit, doubts=frame.doubts)
    roster.stated_total = next(iter(totals), None) if total is None else total
    if frame.titled and frame.titled > (roster.stated_total or 0):
        roster.limit = roster.limit or frame.titled
    units = list(_units(entries, way, dialect, is_sure=total is not None))
    add_units(roster, [counted for _, counted in units])
    if dialect is TYPED:
        _check_typed(roster, structure, {line.number for line, _ in units}, example)
    roster.doubts += left_out(
        e.line.text for e in structure.entries if "terrain" in e.heading.lower() and not e.line.price
    )
    taken = {line.number for line, _ in units}
    roster.left_out = [_as_unit(line) for line in every if line.number not in taken]
    return roster


def _best(frame: Frame, body: Sequence[Line], dialect: Dialect) -> Reading:
    structure = structure_of(body, dialect)
    entries = _units_among(structure, dialect)
    if len(entries) > MOST_UNITS:
        raise Unreadable(f"The list has more than {MOST_UNITS:,} units.")
    ways = [(way, _sums(entries, way)) for way in _ways(entries, dialect)]
    reached = ((way, total) for total in _totals(frame, structure) for way, sums in ways if total in sums)
    return Reading(structure, entries, *next(reached, (ways[0][0], None)))


def _priced(lines: list[Line], dialect: Dialect) -> list[Line]:
    if dialect is not TYPED:
        kings_of_war = _is_kings_of_war(lines)
        for line in lines:
            line.counted = printed.read(line, dialect, kings_of_war=kings_of_war)
        return lines
    if len(lines) > 3 * MOST_UNITS:
        raise Unreadable(f"The list has more than {3 * MOST_UNITS:,} lines.")
    if sum(len(line.written) for line in lines) > MOST_TYPED:
        raise Unreadable(f"The list has more than {MOST_TYPED:,} characters.")
    for line in lines:
        if len(line.written) > typed.LONGEST_LINE:
            raise Unreadable(
                f"Line {line.number} is over {typed.LONGEST_LINE} characters. Put each unit on its own line."
            )
        line.counted = typed.unit_from(line.text, line.blank())
    return lines


def _is_kings_of_war(lines: Sequence[Line]) -> bool:
    """By its name, its unit strengths, or its units' sizes."""
    top = [line.text for line in lines[:400] if not line.bullet]
    sized = sum(bool(re.search(r"\w (troop|regiment|horde|legion)\b(?! of)", text, re.I)) for text in top)
    return sized > 2 or any(is_kings_of_war(text) or re.search(r"\d US[,\]]", text) for text in top)


def _units_among(structure: Structure, dialect: Dialect) -> list[Entry]:
    """A builder's free lines are settings and remarks, unless it printed no prices at all."""
    entries = structure.entries
    if dialect is TYPED:
        return [entry for entry in entries if entry.line.unit.name and entry.line.counted.count]
    if dialect is STAT_TABLE:
        return [entry for entry in entries if entry.line.is_unit]
    unpriced = (
        each for each in entries if each.heading and not each.line.bullet and not is_setting(each.line.text)
    )
    return [entry for entry in entries if entry.line.price] or list(unpriced)


def _totals(frame: Frame, structure: Structure) -> list[int]:
    """Likeliest first: what is called its total, then its forces', then a title's or a lone subtotal's."""
    priced = [line for line in structure.headings if line.price]
    forces = sum(line.price for line in priced if "++" in line.marks)
    subtotals = sum(line.price for line in priced if not line.marks)
    is_whole = subtotals and structure.entries and priced[0].number < structure.entries[0].line.number
    titled = [frame.titled] if frame.titled and not forces else []
    found = frame.totals or [forces, *titled, subtotals if is_whole and len(priced) == 1 else 0]
    return [total for total in dict.fromkeys(found) if total]


def _ways(entries: Sequence[Entry], dialect: Dialect) -> Iterator[Way]:
    """The dialect's own first."""
    bullets = list(dict.fromkeys(line.bullet for entry in entries for line in entry.under if line.price))
    usual = {bullet: dialect.usual(bullet) for bullet in bullets}
    # Added to its unit, or a unit itself, a line comes to the same total. So its price has to tell.
    dear = {line.bullet for entry in entries for line in entry.under if line.price > DEAREST_OPTION}
    choices = [
        list(dict.fromkeys([usual[bullet], Under.UNIT if bullet in dear else Under.ADDED, *Under]))
        for bullet in bullets[:MOST_BULLETS]
    ]
    for counts_units in (dialect.counts_units, not dialect.counts_units)[: 1 if dialect is TYPED else 2]:
        for chosen in product(*choices):
            yield Way(usual | dict(zip(bullets, chosen, strict=False)), counts_units)


def _sums(entries: Sequence[Entry], way: Way) -> set[int]:
    """A typed price may be for each of its count, or for them all."""
    each = shared = 0
    for entry in entries:
        added = sum(line.price for line in entry.under if way.under.get(line.bullet) is Under.ADDED)
        own = [line for line in entry.under if way.under.get(line.bullet) is Under.UNIT]
        for line, price in ((entry.line, entry.line.price + added), *((line, line.price) for line in own)):
            count = line.counted.count if way.counts_units else 1
            each += price * (1 if line.counted.each is False else count)
            shared += price * (count if line.counted.each else 1)
    return {each, shared}


def _units(
    entries: Sequence[Entry], way: Way, dialect: Dialect, *, is_sure: bool
) -> Iterator[tuple[Line, Counted]]:
    for entry in entries:
        priced = [(line, way.under[line.bullet]) for line in entry.under if line.price]
        found = [
            (line, deepcopy(line.counted))
            for line in (entry.line, *(each for each, how in priced if how is Under.UNIT))
        ]
        unit = found[0][1].unit
        for line, how in priced:
            unit.points += line.price if how is Under.ADDED else 0
            if (
                not is_sure
                and how is not Under.UNIT
                and (dialect is TYPED or line.price > entry.line.price / 3)
            ):
                unit.doubts.append(f"“{line.text[:80]}” was read as {how.value}.")
        if dialect is not TYPED and _PRICED_SETTING.search(entry.line.text):
            unit.doubts.append("It costs points, but may be no unit.")
        for line, counted in found:
            counted.unit.categories = [entry.heading] * bool(entry.heading and dialect is not TYPED)
            counted.count = counted.count if way.counts_units else 1
            yield line, counted


def _check_typed(roster: Roster, structure: Structure, taken: set[int], example: str) -> None:
    counts = (entry.line.counted.count > 1 for entry in structure.entries)
    if not any(unit.points or unit.stats for unit in roster.units) and not any(counts):
        raise Unreadable(f"No units were found. Write one on each line, like “{example}”.")
    if not roster.total_points:
        roster.doubts.append(UNPRICED)
    for unit in roster.units if roster.total_points else ():
        if not unit.points:
            unit.doubts.append(NO_POINTS)
    for line in (entry.line for entry in structure.entries if entry.line.number not in taken):
        roster.doubts.append(f"Line {line.number} names no unit, so it was left out: “{line.written}”.")
    for line in structure.headings:
        if line.price and line.marks and roster.stated_total != roster.total_points:
            roster.doubts.append(f"“{line.written}” was read as a heading, and its points are not counted.")


def _as_unit(line: Line) -> Listed:
    unit = line.blank()
    unit.name, unit.points, unit.stats = (line.unit.name or line.text)[:120], line.price, line.unit.stats
    return unit

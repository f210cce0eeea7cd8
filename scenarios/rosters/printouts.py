"""The text that BattleScribe and New Recruit put on the clipboard."""

import re

from .exported import POINTS, Entry, costs_in, is_kings_of_war, left_out, points_in, split_price, strength_in
from .roster import Roster, Unreadable

MAX_LINES = 20_000
Lines = list[tuple[int, str]]

_NEW_RECRUIT = re.compile(r"(created|exported) with new ?recruit|newrecruit\.eu|\+ total army points", re.I)
_FORCE = re.compile(r"(# )?\*{0,2}\+\+.*(\+\+\*{0,2}|\])$")
_DETAIL = re.compile(r"[*-]\s|[.•◦·]|(enhancement|categories|rules|selections):", re.I)
_ROUND = re.compile(rf"\((\d[\d,]{{0,7}}) ?({POINTS})?\)(?=\s*(:|$|[-–] ))", re.I)
_SETTING = re.compile(
    r"allegiance|game type|battle size|detachment|realm of battle|grand strateg|triumphs|show/hide"
    r"|(purchased )?command points|created with|exported with|https?:",
    re.I,
)


def read(text: str) -> Roster | None:
    """None if neither builder wrote it."""
    if text.count("\n") > MAX_LINES:
        raise Unreadable(f"This has over {MAX_LINES:,} lines, too many for an army list.")
    lines = [(n, line.strip()[:1000]) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    signed = bool(_NEW_RECRUIT.search(text))
    square = any(split_price(line)[1] for _, line in lines if not _DETAIL.match(line))
    forces = any(_FORCE.match(line) for _, line in lines)
    if (square and (signed or forces)) or "created with battlescribe" in text.lower():
        return _square(lines, "newrecruit-text" if signed else "battlescribe-text")
    if signed or (_ROUND.search(lines[0][1]) and re.search(r"^(Auxiliaries|Drops): \d", text, re.M)):
        return _round(lines)
    return None


def list_name(title: str) -> str:
    """“Name (Game)”, without the game, whose own name may have brackets."""
    depth = 0
    for at in range(len(title) - 1, 0, -1):
        depth += {")": 1, "(": -1}.get(title[at], 0)
        if depth == 0:
            return title[:at].strip() if title[at] == "(" else title
    return title


def add_entries(roster: Roster, entries: list[Entry], kings_of_war: bool) -> None:
    """Free entries are settings, unless the export was made without prices."""
    units = [entry for entry in entries if entry.points]
    units = units or [entry for entry in entries if not _SETTING.match(entry.name)]
    roster.units = [entry.listed(kings_of_war) for entry in units]


def _square(lines: Lines, format: str) -> Roster:
    """`Unit [290pts]: options`, under headings marked with + or #."""
    roster = Roster(format)
    entries: list[Entry] = []
    forces: list[float] = []
    kings_of_war = False
    first_heading = next((n for n, line in lines if line.lstrip("*").startswith(("+", "#"))), 0)
    for n, line in lines:
        if _DETAIL.match(line):
            continue
        plain = line.replace("**", "")
        name, costs = split_price(plain)
        points = points_in(costs)
        title = plain.startswith("+++") or (n < first_heading and points is not None)
        if title or plain.startswith(("+", "#")):
            kings_of_war |= is_kings_of_war(name) or "US" in costs
            name = name.strip("+#-– ")
            if title:
                roster.name = roster.name or (list_name(name) if plain.startswith("+++") else name)
            if points is not None and (title or re.match(r"total\b", name, re.I)):
                roster.stated_total = round(points)
            elif points is not None and _FORCE.match(line):
                forces.append(points)
        elif n > first_heading:
            name = name if costs else name.partition(": ")[0]
            entries.append(Entry(name, points or 0, f"line {n}", line, strength_in(costs)))
    if not first_heading and len(entries) > 2 and entries[0].points == sum(e.points for e in entries[1:]) > 0:
        # With no headings, only its price shows that the first line is a title.
        top = entries.pop(0)
        roster.name, roster.stated_total = top.name.strip("-– "), round(top.points)
    if roster.stated_total is None and len(forces) == 1:
        roster.stated_total = round(forces[0])
    add_entries(roster, entries, kings_of_war or any(entry.cells for entry in entries))
    return roster


def _round(lines: Lines) -> Roster:
    """`Unit (200)`, under a title or under a tournament's header of `+ FIELD: value` lines."""
    roster = Roster("newrecruit-text")
    kings_of_war = any(is_kings_of_war(line) for _, line in lines[:5])
    title = _ROUND.search(lines[0][1])
    if title and title[2]:
        roster.name = lines[0][1][: title.start()].strip()
        roster.stated_total = int(title[1].replace(",", ""))
        lines = lines[1:]
    free = []
    before = ""
    for n, line in lines:
        price = _ROUND.search(line)
        if line.startswith(("+", "&")):
            _take_header(roster, line)
        elif price and not _DETAIL.match(line):
            name = re.sub(r"^(Char\d+: )?(\d+x )?", "", line[: price.start()]).strip()
            points = int(price[1].replace(",", ""))
            if re.fullmatch("combat patrol|incursion|strike force|onslaught", name, re.I):
                roster.limit = points
            elif not points:
                free.append(name)
            else:
                roster.units.append(Entry(name, points, f"line {n}", line).listed(kings_of_war))
        elif before.lower() == "faction terrain":
            free.append(line)
        before = line
    roster.doubts += left_out(free)
    return roster


def _take_header(roster: Roster, line: str) -> None:
    label, _, value = line.strip("+ ").partition(":")
    points = points_in(costs_in(value))
    if label.lower() == "list name":
        roster.name = value.strip()
    elif label.lower() == "total army points" and points is not None:
        roster.stated_total = round(points)
    elif label.lower() == "points limit" and points:
        roster.limit = round(points)

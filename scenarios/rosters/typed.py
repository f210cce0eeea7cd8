"""A list as a person types it: `2x Spearmen Horde, US 4, 21/23, 230pts`."""

import re

from scenarios.rosters.cells import tidy, whole
from scenarios.rosters.counts import MOST_UNITS, Counted, add_units
from scenarios.rosters.roster import Listed, Roster, Unreadable
from scenarios.rosters.stats import SPELLINGS, kind_from, stats_from

LONGEST_LINE = 500
_FIGURE = r"(?<![\w/.])(?:\d[,.]\d{3}|\d 000|\d{1,5})(?:\.0+)?(?![\d/]|\.\d)"
_PTS = r"(?:points?|pts?)\b\.?"
_BULLET = re.compile(r"^(?:[-–—*•·▪◦‣>+#=]+ ?|\d{1,3}[.)] )")
_COUNT = re.compile(
    r"^(\d{1,3}) ?(?:×|[x*](?![a-z])|(?-i:x(?=[A-Z])))|(?<!\w)[x×] ?(\d{1,2})\b|\b(\d{1,2})[x×](?!\w)", re.I
)
_EACH = re.compile(r"\b(?:each|ea|apiece|per unit)\b\.?|@", re.I)
_TOGETHER = re.compile(r"\b(?:(?:in )?total|for (?:both|all)|together)\b", re.I)
_LABELS = "|".join(
    w
    for key, words in SPELLINGS.items()
    if key not in ("type", "size", "special")
    for w in words
    if w not in ("h", "at")
)
_STAT = re.compile(
    rf"\b({_LABELS}|unit strength) ?[:=]? ?"
    r"((?:\d\d?|[-–—]) ?/ ?\d\d?|\d?d\d(?: ?\+ ?\d+)?|\d+(?:\.\d+)?[+*\x22]?|-(?! ?\d))(?![\w/])",
    re.I,
)
_NERVE = re.compile(r"(?<![\w/])(?:\d\d?|[-–—]) ?/ ?\d\d?(?![\w/])")
# Best first. The later ones have no word to say that they are points.
_PRICES = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"(?<![\w/.])(\d[,.]\d{{3}}|\d 000|\d{{1,5}}(?:\.0+)?) ?{_PTS}",
        rf"\b(?:{_PTS}|cost) ?[:=]? ?({_FIGURE})",
        rf"({_FIGURE})[ ,;|.]*$",
        rf"\(({_FIGURE}) +, *\)",
        rf"[(\[] ?({_FIGURE}) ?[)\]]",
        rf"(?:^|[,;|]) ?({_FIGURE}) ?(?=[,;|])",
    )
]
_SUMMARY = re.compile(
    r"(?:(?:grand|army|list|points?) )?(?P<word>total|sub-?total|limit)\b(?P<what>\D*)(?P<figure>\d[\d, .]*)?"
    r"(?:[a-z ]*(?:/|of) ?(?P<limit>\d[\d,]*))?",
    re.I,
)
_HEADING = re.compile(
    r"(heroes|characters|lords|core|special|rare|allies|units|troops|regiments|hordes|infantry|cavalry|monsters"
    r"|titans|war (engines|machines))\W*(\d[\d,]*\W*(pts|points)?\W*)?",
    re.I,
)
_GAME_SIZE = 750


def read(text: str) -> Roster:
    roster = Roster("typed")
    lines: list[Counted] = []
    written = [
        (n, tidy(line.replace("\t", ", "))) for n, line in enumerate(text.splitlines(), 1) if line.strip()
    ]
    if len(written) > 3 * MOST_UNITS:
        raise Unreadable(f"The list has more than {3 * MOST_UNITS:,} lines.")
    for number, original in written:
        if len(original) > LONGEST_LINE:
            raise Unreadable(
                f"Line {number} is over {LONGEST_LINE} characters. Put each unit on its own line."
            )
        line = _BULLET.sub("", original.strip(", ")).replace("**", "").strip()
        if not re.search(r"\w", line) or _HEADING.fullmatch(line) or _summary(line, roster):
            continue
        if line.endswith(":") or re.match(r"#|==|\+\+|--", original):
            roster.name = roster.name or ("" if lines else line.strip(":#=+- "))
            continue
        counted = _unit(line, Listed("", where=f"line {number}", written=original))
        if counted.unit.name and counted.count:
            lines.append(counted)
        else:
            roster.doubts.append(f"Line {number} names no unit, so it was left out: “{original}”.")
    if not any(line.unit.points or line.unit.stats or line.count > 1 for line in lines):
        raise Unreadable("No units were found. Write one on each line, like “Spearmen Horde, 21/23, 230pts”.")
    _take_title(roster, lines)
    for counted in lines:
        if not counted.unit.points:
            counted.unit.doubts.append(
                "No points were found, so it counts as 0. Remove it if it is not a unit."
            )
    add_units(roster, lines)
    return roster


def _summary(line: str, roster: Roster) -> bool:
    match = _SUMMARY.match(re.sub(rf"^({_FIGURE}) ?(?:{_PTS})? (total|limit)$", r"\2 \1", line, flags=re.I))
    if not match:
        return False
    what = set(re.findall(r"\w+", match["what"].lower()))
    if not what <= {"points", "pts", "cost", "is", "of"}:
        return what <= {"unit", "units", "strength", "us", "models", "drops"}
    figure = whole((match["figure"] or "").strip(",. "))
    if match["word"].lower() == "total":
        roster.stated_total, roster.limit = figure, whole(match["limit"] or "") or roster.limit
    elif match["word"].lower() == "limit":
        roster.limit = figure
    return True


def _take_title(roster: Roster, lines: list[Counted]) -> None:
    """A first line is a title if it has no points among priced units, or an army's worth of them."""
    first, rest = lines[0], lines[1:]
    unit = first.unit
    if roster.name or not rest or first.count > 1 or set(unit.stats) - {"size"}:
        return
    if unit.points >= _GAME_SIZE and unit.points >= sum(line.unit.points for line in rest) / 2:
        roster.name, roster.limit = unit.name, roster.limit or unit.points
        roster.doubts.append(f"“{unit.written}” was read as the list's name and points limit.")
    elif not unit.points and any(line.unit.points for line in rest):
        roster.name = unit.written
        if unit.stats:
            roster.doubts.append(f"“{unit.written}” was read as the list's name, not as a unit.")
    else:
        return
    del lines[0]


def _without(match: re.Match[str]) -> str:
    return f"{match.string[: match.start()]} , {match.string[match.end() :]}".strip(" ,")


def _unit(line: str, unit: Listed) -> Counted:
    counted = Counted(unit)
    if count := _COUNT.search(line):
        counted.count, line = int(count[1] or count[2] or count[3]), _without(count)
    elif count := re.match(r"(\d{1,3}) (?=[^\W\d])(?!pts|points)", line, re.I):
        line = line[count.end() :]
        if int(count[1]) < 5:
            counted.count = int(count[1])
        else:
            unit.doubts.append(
                f"{count[1]} was read as models in one unit. For several units, write {count[1]}x."
            )
    if _EACH.search(line):
        # The cost of one is enough where a line gives both.
        line = re.sub(rf"[,;=] ?{_FIGURE} ?(?:{_PTS})? (?:in )?total", "", line, flags=re.I)
    for pattern, each in ((_TOGETHER, False), (_EACH, True)):
        if said := pattern.search(line):
            counted.each, line = each, _without(said)
    cells = {}
    while stat := _STAT.search(line):
        cells[stat[1]], line = stat[2], _without(stat)
    if nerve := _NERVE.search(line):
        cells["nerve"], line = nerve[0], _without(nerve)
    for pattern in _PRICES:
        if prices := list(pattern.finditer(line)):
            price = prices[0] if counted.each else max(prices, key=lambda found: whole(found[1]) or 0)
            unit.points, line = whole(price[1]) or 0, _without(price)
            if sum(pattern is _PRICES[0] or (whole(found[1]) or 0) > 40 for found in prices) > 1:
                unit.doubts.append(f"There is more than one price: {unit.points} was used.")
            elif pattern not in _PRICES[:2] and 0 < unit.points <= 40:
                unit.doubts.append(f"{unit.points} was read as points, but may be a number of models.")
            break
    _name_and_stats(line, cells, unit)
    return counted


def _name_and_stats(line: str, cells: dict[str, str], unit: Listed) -> None:
    """What is left of a line is the name, then perhaps a type, a size and special rules."""
    line = re.sub(r"[(\[][ ,;]*(?:[)\]]|$)|^[ ,;]*[)\]]", ",", line)
    parts = [part.strip(" -–—:=.") for part in re.split(r"[,;|](?![^(]*\))| [-–—] ", line)]
    parts = [part for part in parts if re.search(r"\w", part)]
    if not parts or not re.search(r"[^\W\d]", parts[0]):
        return
    unit.name, rules = re.sub(r"(?<=\()[ ,]+|[ ,]+(?=\))", "", parts[0]), []
    if unit.name.count("(") > unit.name.count(")"):
        unit.name += ")"
    for part in parts[1:]:
        if kind_from(part, strict=True) and part.lower() != "individual":
            cells["type"] = f"{cells.get('type', '')} {part}"
        elif re.search(r"\d", re.sub(r"\(.*?\)", "", part)):
            unit.doubts.append(f"“{part}” was not understood, so it was left out.")
        else:
            rules.append(part)
    unit.stats, doubts = stats_from(cells | {"special": ", ".join(rules)}, unit.name)
    unit.doubts += doubts

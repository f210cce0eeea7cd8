"""One line as a person types it: `2x Spearmen Horde, US 4, 21/23, 230pts`."""

import re

from scenarios.rosters.cells import whole
from scenarios.rosters.counts import Counted
from scenarios.rosters.roster import Listed
from scenarios.rosters.stats import SPELLINGS, kind_from, stats_from

LONGEST_LINE = 500
FIGURE = r"(?<![\w/.])(?:\d[,.]\d{3}|\d 000|\d{1,5})(?:\.0+)?(?![\d/]|\.\d)"
PTS = r"(?:points?|pts?)\b\.?"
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
        rf"(?<![\w/.])(\d[,.]\d{{3}}|\d 000|\d{{1,5}}(?:\.0+)?) ?{PTS}",
        rf"\b(?:{PTS}|cost) ?[:=]? ?({FIGURE})",
        rf"({FIGURE})[ ,;|.]*$",
        rf"\(({FIGURE}) +, *\)",
        rf"[(\[] ?({FIGURE}) ?[)\]]",
        rf"(?:^|[,;|]) ?({FIGURE}) ?(?=[,;|])",
    )
]
# Numbers that are no price: a unit's models after its size, a unique character's mark, and a rule's value.
_RANK = r"troop|regiment|horde|legion"
_MODELS = (2, 3, 4, 5, 6, 10, 12, 20, 40, 60)
_RULES = (
    r"strength|charge|piercing|regeneration|blast|rallying|lifeleech|brutal|dread|heal|surge|bolt|fireball|chant"
    r"|life|fog|hex|weakness|enthral|breath|attack|tough|ap|level|lvl|blizzard|mindthirst|shield|cs|tc"
)
_NO_PRICE = re.compile(
    rf"\b(?:{_RANK}) ?[(\[]0?(?:{'|'.join(map(str, _MODELS))})[)\]]|\[1\]"
    rf"|\b(?:{_RULES}) ?(?:[(\[]\+?(?:1?\d|20)\+?[)\]]|\d\b(?! ?p))"
    rf"|\b\d{{1,3}} models?\b|\bwounds \(\d{{1,3}}\)",
    re.I,
)
# Private-use characters stand in for their digits while the price is looked for.
_DIGITS, _HIDDEN = "0123456789", "".join(chr(0xE030 + digit) for digit in range(10))
_HIDE, _SHOW = str.maketrans(_DIGITS, _HIDDEN), str.maketrans(_HIDDEN, _DIGITS)


def _without(match: re.Match[str]) -> str:
    return f"{match.string[: match.start()]} , {match.string[match.end() :]}".strip(" ,")


def unit_from(line: str, unit: Listed) -> Counted:
    counted = Counted(unit)
    if count := _COUNT.search(line):
        counted.count, line = int(count[1] or count[2] or count[3]), _without(count)
    elif count := re.match(r"(\d{1,3}) (?=[^\W\d])(?!pts|points)", line, re.I):
        line = line[count.end() :]
        is_ranked = (
            int(count[1]) in _MODELS[1:] and count[1] != "4" and re.search(rf"\b({_RANK})\b", line, re.I)
        )
        if int(count[1]) < 5 and not is_ranked:
            counted.count = int(count[1])
        elif int(count[1]) < 5 or not is_ranked:
            unit.doubts.append(
                f"{count[1]} was read as models in one unit. For several units, write {count[1]}x."
            )
    if _EACH.search(line):
        # The cost of one is enough where a line gives both.
        line = re.sub(rf"[,;=] ?{FIGURE} ?(?:{PTS})? (?:in )?total", "", line, flags=re.I)
    for pattern, each in ((_TOGETHER, False), (_EACH, True)):
        if said := pattern.search(line):
            counted.each, line = each, _without(said)
    cells = {}
    while stat := _STAT.search(line):
        cells[stat[1]], line = stat[2], _without(stat)
    if nerve := _NERVE.search(line):
        cells["nerve"], line = nerve[0], _without(nerve)
    line = _NO_PRICE.sub(lambda found: found[0].translate(_HIDE), line)
    for pattern in _PRICES:
        if prices := list(pattern.finditer(line)):
            price = prices[0] if counted.each else max(prices, key=lambda found: whole(found[1]) or 0)
            unit.points, line = whole(price[1]) or 0, _without(price)
            if sum(pattern is _PRICES[0] or (whole(found[1]) or 0) > 40 for found in prices) > 1:
                unit.doubts.append(f"There is more than one price: {unit.points} was used.")
            elif pattern not in _PRICES[:2] and 0 < unit.points <= 40:
                unit.doubts.append(f"{unit.points} was read as points, but may be a number of models.")
            break
    _name_and_stats(line.translate(_SHOW), cells, unit)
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
        elif re.search(r"\d", re.sub(r"\(.*?\)", "", _NO_PRICE.sub("", part))):
            unit.doubts.append(f"“{part}” was not understood, so it was left out.")
        else:
            rules.append(part)
    unit.stats, doubts = stats_from(cells | {"special": ", ".join(rules)}, unit.name)
    unit.doubts += doubts

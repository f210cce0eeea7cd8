"""Nerve as lists write it, and as spreadsheets spoil it."""

import datetime as dt
import re

from scenarios.rosters.cells import whole

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
WIDEST_GAP = 5


def nerve_from(written: str) -> tuple[str | None, str]:
    """The nerve, if there is one to be had, and what to check about it."""
    text = re.sub(r"[–—−]", "-", written.lower()).strip("'=\" ")
    if pair := re.fullmatch(r"(-{1,2}|\d{1,2}|) ?[/\\] ?(\d{1,2})|(\d{1,2}) ?- ?(\d{1,2})", text):
        waver, rout = int((pair[1] or pair[3] or "").strip("-") or 0), int(pair[2] or pair[4])
        if rout and waver <= rout:
            return f"{waver or '-'}/{rout}", ""
        return None, "has a rout value below its waver value, so it was left out"
    number = whole(text)
    if number and number < 100:
        return f"-/{number}", "is one value, as in 4th edition, and was read as the rout value"
    if number and 30_000 < number < 80_000:
        text = str(dt.date(1899, 12, 30) + dt.timedelta(days=number))
    pairs = _behind_date(text)
    if pairs is None:
        return None, "is not like 12/14 or -/17, so it was left out"
    likely = {f"{waver}/{rout}" for waver, rout in pairs if waver > 1 and 0 <= rout - waver <= WIDEST_GAP}
    if len(likely) != 1:
        return None, "was turned into a date by a spreadsheet: type it again"
    nerve = likely.pop()
    return nerve, f"was turned into a date by a spreadsheet, and was read as {nerve}"


def _behind_date(text: str) -> list[tuple[int, int]] | None:
    """What may have been typed. Waver is never above rout, so the order of day and month does not matter."""
    words = re.findall(r"[a-z]+|\d+", re.sub(r"[ t]0?0:00(:00)?$", "", text))
    named = [MONTHS.index(word[:3]) + 1 for word in words if word[:3] in MONTHS]
    numbers = [int(word) for word in words if word.isdecimal() and len(word) <= 4]
    if ":" in text or len(named) > 1 or len(named + numbers) != len(words):
        return None
    if len(words) == 2 and named:
        low, high = sorted([named[0], numbers[0] % 100])
        return [(low, high)]
    if len(words) != 3:
        return None
    year = numbers.pop(0 if numbers[0] > 99 else -1)
    low, high = sorted(named + numbers)
    # Where days come first, 12/14 can only be December 2014, which is kept as the first of that month.
    return [(high, year % 100)] if low == 1 else [(low, high)] if low <= 12 else []

"""Players' words in Discord's markup: shown as they were typed, and never too long."""

import re
from collections.abc import Iterable, Iterator

LONGEST, LONGEST_HEADING = 2000, 700

# A colon starts an emoji's name or a link. The last two make a list, at the start of a line.
_SPECIAL = re.compile(r"[\\*_~|`\[\]<>@#]|:(?=[/\w])|^[ \t]*[-+]|^[ \t]*[0-9]+\.", re.MULTILINE)


def escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)


def plain(markup: str) -> str:
    """One of our messages, as its reader sees it."""
    return re.sub(r"\\(.)|\*\*", lambda found: found[1] or "", markup)


def message(heading: str, text: str = "") -> str:
    """The heading in bold, and the text below it."""
    top = f"**{_cut(escaped(' '.join(heading.split())), LONGEST_HEADING)}**"
    return _cut(f"{top}\n{escaped(text.strip())}".strip(), LONGEST)


def messages(heading: str, lines: Iterable[str]) -> Iterator[str]:
    """As many as the lines need, so that a line that is added changes only the last."""
    page = message(heading)
    for line in (_cut(escaped(line), LONGEST - LONGEST_HEADING - 20) for line in lines):
        if length(page) + 1 + length(line) > LONGEST:
            yield page
            page = message(f"{heading}, continued")
        page += f"\n{line}"
    yield page


def length(text: str) -> int:
    """An emoji counts as two, which is the stricter reading of Discord's limit."""
    return len(text.encode("utf-16-le")) // 2


def _cut(markup: str, longest: int) -> str:
    if length(markup) <= longest:
        return markup
    kept = markup.encode("utf-16-le")[: 2 * (longest - 1)].decode("utf-16-le", errors="ignore")
    # An odd number of backslashes at the end is half of an escape.
    return kept[: len(kept) - (len(kept) - len(kept.rstrip("\\"))) % 2] + "…"

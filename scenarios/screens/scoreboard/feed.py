"""The latest public news. static/js/scoreboard.js gives each new line the screen for a moment."""

from typing import Any

from django.utils.text import Truncator

from scenarios.models import Announcement
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene

LINES = 8
LONGEST_HEADLINE, LONGEST_TEXT = 60, 600
ICONS = {
    "event": "storm",
    "sack": "flame",
    "capture": "flag",
    "breach": "breach",
    "arrival": "arrive",
    "ending": "flag",
}


def feed(scene: Scene) -> Panel:
    public = [news for news in scene.battle.announcements.values() if news.public]
    return Panel(
        "feed", "scoreboard/feed.html", {"news": [_line(scene, news) for news in public[::-1][:LINES]]}
    )


def _line(scene: Scene, news: Announcement) -> dict[str, Any]:
    table = scene.battle.tables[news.tables[0]]
    where = f"{table.name} · turn {news.turn}" if 0 < news.turn <= table.turns else table.name
    title, text = news.title, Truncator(news.text).chars(LONGEST_TEXT)
    if news.sort == "word":
        # What the GM said is the headline.
        where, title, text = title, text, ""
    return {
        "key": news.key,
        "sort": news.sort,
        "icon": ICONS.get(news.sort, "announce"),
        "title": title,
        "wordy": len(title) > LONGEST_HEADLINE,
        "text": text,
        "where": where,
        "side": scene.side(news.side),
        "at": f"{news.at:.3f}",
    }

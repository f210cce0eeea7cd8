"""The latest public news. static/js/scoreboard.js gives each new line the screen for a moment."""

from typing import Any

from django.utils.text import Truncator

from scenarios.battle.battle import Battle
from scenarios.battle.moments import on_show
from scenarios.battle.secret_lists import has_secret_lists
from scenarios.models import Announcement, Unit
from scenarios.screens import moments
from scenarios.screens.matches import tables_on_show
from scenarios.screens.moments import WHOLE_HALL
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.scoreboard.losses import in_models
from scenarios.screens.sites import adventure, has_sites
from scenarios.words import listed

LINES, PHOTOS = 8, 4
ATTACKS, FALLS, ENTRIES_SEARCHED = 5, 2, 30
LONGEST_HEADLINE, LONGEST_TEXT = 60, 600
MOST_TABLES_NAMED = 3
ICONS = {
    "power": "star",
    "gift": "move",
    "event": "storm",
    "sack": "flame",
    "capture": "flag",
    "breach": "breach",
    "arrival": "arrive",
    "ending": "flag",
}


def feed(scene: Scene) -> Panel:
    public = [news for news in scene.battle.announcements.values() if news.public]
    lines = [_line(scene, news) for news in public[::-1][:LINES]]
    lines += [*_photos(scene), *_falls(scene), *_attacks(scene), *_adventures(scene)]
    lines.sort(key=lambda line: -float(line["at"]))
    return Panel("feed", "scoreboard/feed.html", {"news": lines})


def _photos(scene: Scene) -> list[dict[str, Any]]:
    """Those last shown. Like falls, they are counted apart from the announcements."""
    latest = sorted(on_show(scene.battle), key=lambda moment: moment.shown_at or 0)[-PHOTOS:]
    return [
        moments.shown(moment)
        | {
            "sort": "photo",
            "icon": "camera",
            "title": moment.line or f"A photo from {moment.who}",
            "text": f"From {moment.who}" if moment.line else "",
            "where": moments.where(scene.battle, moment),
            "side": scene.side(moment.side),
            "at": f"{moment.shown_at:.3f}",
        }
        for moment in reversed(latest)
    ]


def _falls(scene: Scene) -> list[dict[str, Any]]:
    """The last units lost: few, so that a bloody turn does not bury the announcements."""
    fallen = {unit.key: unit for unit in scene.battle.where(Unit, "status", Unit.ROUTED)}
    lines = []
    for entry in scene.entries(ENTRIES_SEARCHED) if fallen else []:
        for happening in entry.happened_for():
            if happening["sort"] == Unit.ROUTED and (unit := fallen.pop(happening.get("about", ""), None)):
                table, side = scene.battle.table_of(unit), scene.battle.sides[unit.side]
                name = f"A unit of {side.name}" if has_secret_lists(scene.battle) else unit.label
                lines.append(
                    {
                        "sort": "fall",
                        "icon": side.emblem,
                        "title": f"{name} {scene.referee(table).status_word(unit)}",
                        "where": scene.battle.tables[table].name,
                        "side": scene.side(side.key),
                        "at": f"{entry.at:.3f}",
                    }
                )
    return lines[:FALLS]


def _attacks(scene: Scene) -> list[dict[str, Any]]:
    """Newest first, from the tables that count models. Having no key, they never take the screen."""
    if not (tables := tuple(scene.once(in_models))):
        return []
    found = [
        (entry, table, n, happening)
        for table, entries in scene.entries_by_table(ENTRIES_SEARCHED, tables).items()
        for entry in entries
        for n, happening in enumerate(scene.retold(entry).happened_for())
        if table and happening["sort"] == "attack" and entry.number not in scene.undone
    ]
    found.sort(key=lambda each: (-each[0].number, each[2]))
    return [
        {
            "sort": "attack",
            "icon": "swords",
            "title": happening["text"],
            "where": scene.battle.tables[table].name,
            "at": f"{entry.at:.3f}",
        }
        for entry, table, _, happening in found[:ATTACKS]
    ]


def _adventures(scene: Scene) -> list[dict[str, Any]]:
    """What elements have done at features. Like attacks, these never take the screen."""
    battle = scene.battle
    return [
        {
            "sort": "attack",
            "icon": "dice" if entry.dice else "flag",
            "title": " ".join(told),
            "where": table.name,
            "at": f"{entry.at:.3f}",
        }
        for key, table in battle.tables.items()
        if has_sites(battle, key)
        for entry in scene.entries(ENTRIES_SEARCHED, key)
        if entry.number not in scene.undone and (told := adventure(scene.retold(entry)))
    ][:LINES]


def goals_of(news: Announcement) -> list[str]:
    """The other tables that a shot or a gift reaches."""
    return [table for table in news.tables if table != news.origin] if news.origin else []


def route(battle: Battle, news: Announcement) -> str:
    """Blank for news that stays where it is."""
    goals = goals_of(news)
    return f"{battle.scenario.table[news.origin].name} → {_named(battle, goals)}" if goals else ""


def _named(battle: Battle, tables: list[str]) -> str:
    if len(tables) > MOST_TABLES_NAMED:
        return f"{len(tables)} tables"
    return listed(battle.scenario.table[key].name for key in tables)


def _where(battle: Battle, news: Announcement) -> str:
    if way := route(battle, news):
        return way
    if news.sort == "gift":
        return "A gift"
    if len(news.tables) > 1:
        known = [key for key in news.tables if battle.is_played(key)]
        is_everywhere = not known or set(tables_on_show(battle)) <= set(known)
        return WHOLE_HALL if is_everywhere else _named(battle, known)
    if not battle.is_played(news.tables[0]):
        return WHOLE_HALL
    table = battle.tables[news.tables[0]]
    return f"{table.name} · turn {news.turn}" if 0 < news.turn <= table.turns else table.name


def _line(scene: Scene, news: Announcement) -> dict[str, Any]:
    where = _where(scene.battle, news)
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
        "origin": news.origin,
        "goals": goals_of(news),
        "side": scene.side(news.side),
        "at": f"{news.at:.3f}",
    }

"""The journal's lines, each with its Undo, and the screen that pages through them all."""

from collections.abc import Iterable

from django.urls import reverse
from django.utils.text import Truncator

from scenarios.models import Entry, Role
from scenarios.play.action import Actor
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience
from scenarios.screens.undo_offers import is_offered

PAGE_SIZE = 50
# How many of the newest entries an older page reads, to see what has been built on its own.
LOOK_AHEAD = 1000


def lines(
    scene: Scene,
    reader: Actor,
    entries: Iterable[Entry],
    longest: int | None = None,
    prefix: str = "entry",
    newer: Iterable[Entry] = (),
) -> list[Panel]:
    """`prefix` tells apart the ids of two lists on one page. `newer` are the entries of earlier pages."""
    entries = list(entries)
    around = [each for each in (*newer, *entries) if each.story_for(reader.role, reader.subject)]
    told = ((entry, scene.retold(entry).story_for(reader.role, reader.subject)) for entry in entries)
    return [
        _line(scene, reader, entry, Truncator(story).chars(longest) if longest else story, prefix, around)
        for entry, story in told
        if story
    ]


def _line(scene: Scene, reader: Actor, entry: Entry, story: str, prefix: str, around: list[Entry]) -> Panel:
    table = scene.battle.tables.get(entry.table) if entry.table else None
    data = {
        "number": entry.number,
        "at": round(entry.at),
        "who": _who(scene, entry),
        "table": table.name if table else "",
        "story": story,
        "undone_by": scene.undone.get(entry.number),
        "may_undo": is_offered(scene, reader, entry, around),
    }
    return Panel(f"{prefix}-{entry.number}", "journal/line.html", data)


def _who(scene: Scene, entry: Entry) -> str:
    if entry.role == Role.COMMANDER:
        return f"Commander of {scene.battle.sides[entry.subject].name}"
    players = scene.campaign.realms if scene.game.is_campaign else scene.battle.armies
    army = players.get(entry.subject) if entry.role == Role.PLAYER else None
    return army.name if army else Role(entry.role).label


def panels(scene: Scene, view: Audience) -> list[Panel]:
    """`view.part` is the newest entry on the page; without it the page follows play."""
    up_to = int(view.part) if view.part.isdigit() and len(view.part) < 10 else None
    entries = scene.entries(PAGE_SIZE + 1, view.table or None, up_to)
    code, battle = scene.game.code, scene.battle
    played = {key: table.name for key, table in battle.tables.items() if battle.is_played(key)}
    tabs = {"": "All tables"} | played if view.is_gm else {}
    data = {
        "tabs": [(name, _path(code, key), key == view.table) for key, name in tabs.items()],
        "newest": up_to and _path(code, view.table),
        "older": entries[PAGE_SIZE:] and f"{_path(code, view.table)}{entries[-1].number}/",
    }
    shown = lines(scene, view.actor, entries[:PAGE_SIZE], newer=newer_than(scene, up_to, view.table or None))
    return [Panel("journal", "journal/list.html", data, shown)]


def newer_than(scene: Scene, up_to: int | None, table: str | None = None) -> list[Entry]:
    return [each for each in scene.entries(LOOK_AHEAD, table) if each.number > up_to] if up_to else []


def _path(code: str, table: str) -> str:
    return reverse("table_journal", args=[code, table]) if table else reverse("journal", args=[code])

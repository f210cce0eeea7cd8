"""A whole game as JSON: its scenario, rows, journal, pictures and live battles, but no seats."""

import json
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

from scenarios.journal import pictures, store
from scenarios.journal.background import giving_way, in_order
from scenarios.models import Application, Entry, Game
from scenarios.pictures import as_data_url

# Raise it when an older megabattle would misread the file. A new field with a default needs no new format.
FORMAT = 2
GAME_FIELDS = ("code", "kind", "title", "opened_at", "revision")
ENTRY_FIELDS = tuple(field.name for field in Entry._meta.fields if field.name not in ("id", "game"))
APPLICANT_FIELDS = ("player", "army_name", "side", "ruleset", "units")


def export(code: str, *, with_applicants: bool = False) -> tuple[Game, str]:
    """The game at one revision, in ASCII, which no shell's redirection garbles. Raises `DoesNotExist`."""
    game, world = store.read_any(code)
    # Neither a scenario nor an entry ever changes, so they need not be read at the rows' moment.
    entries = in_order(Entry.objects.filter(game=game, number__lte=game.revision))
    rows = ({"kind": kind, "key": key, "fields": fields} for (kind, key), fields in world.snapshot().items())
    parts = {
        "format": str(FORMAT),
        "game": json.dumps({name: getattr(game, name) for name in GAME_FIELDS}),
        "scenario": json.dumps(game.scenario),
        "rows": _one_a_line(rows),
        "journal": _one_a_line({name: getattr(each, name) for name in ENTRY_FIELDS} for each in entries),
    }
    # After the journal, so that every picture that an entry names is here.
    held = (
        {"digest": digest, "content": as_data_url(content)} for digest, content in pictures.contents_of(game)
    )
    if first := next(held, None):
        parts["pictures"] = _one_a_line(chain([first], held))
    if with_applicants and (waiting := applicants_of(game)):
        parts["applicants"] = _one_a_line(waiting)
    if game.is_campaign:
        codes = Game.objects.filter(campaign=game).order_by("pk").values_list("code", flat=True)
        parts["battles"] = "[\n" + ",".join(export(battle)[1] for battle in codes) + "]"
    return game, "{\n" + ",\n".join(f'"{name}": {text}' for name, text in parts.items()) + "\n}\n"


def applicants_of(game: Game) -> list[dict[str, Any]]:
    """Those who have signed up and wait for an answer. They are in no row, and change with no revision."""
    waiting = Application.objects.filter(game=game, army="", turned_away=False).order_by("pk")
    return [{name: getattr(each, name) for name in APPLICANT_FIELDS} for each in waiting]


def file_name(game: Game) -> str:
    return f"{game.code}-entry-{game.revision:05}.json"


def title_in(path: Path) -> str:
    """From the top of a file that `export` wrote, without reading the rest. Blank if it is not there."""
    try:
        with path.open(encoding="ascii") as file:
            _, _, rest = file.read(4096).partition('"game": ')
        return str(json.JSONDecoder().raw_decode(rest)[0]["title"])
    except (OSError, ValueError, LookupError, TypeError):
        return ""


def _one_a_line(items: Iterable[Any]) -> str:
    """One long call to the encoder would hold up every other thread, and so every tap."""
    return "[\n" + ",\n".join(json.dumps(item, separators=(",", ":")) for item in giving_way(items)) + "\n]"

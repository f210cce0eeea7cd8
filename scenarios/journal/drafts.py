"""The club's own scenarios. A name is a library id, or "draft-" and a number."""

import json
import re
from typing import Any

from django.db import transaction
from django.db.models import F, Q

from scenarios.journal import scenario_pictures
from scenarios.library import shelf
from scenarios.library.faults import Fault
from scenarios.library.format import FORMAT, Scenario
from scenarios.library.reader import Faulty, build
from scenarios.models import Picture
from scenarios.models.draft import PREFIX, Draft


def draft_called(name: str) -> Draft | None:
    number = re.fullmatch(f"{PREFIX}([0-9]{{1,9}})", name)
    return Draft.objects.filter(pk=number[1]).first() if number else None


def scenario_called(name: str) -> Scenario:
    if name in shelf.ids():
        scenario_pictures.keep_for_host(shelf.whole(name).pictures)
        return shelf.shipped(name)
    draft = draft_called(name)
    if draft is None:
        raise Faulty(f"The library has no scenario “{name:.64}”.")
    scenario, faults = built(written_in(draft))
    if scenario is None:
        raise Faulty("\n".join(map(str, faults)), "\n".join(fault.in_words for fault in faults))
    return scenario


def built(written: dict[str, Any]) -> tuple[Scenario | None, list[Fault]]:
    """As `reader.build`, but the host must also have its pictures."""
    scenario, faults = build(written)
    lacking = scenario_pictures.faults(written)
    return (None, faults + lacking) if lacking else (scenario, faults)


def written_in(draft: Draft) -> dict[str, Any]:
    written: dict[str, Any] = json.loads(draft.source)
    return written


def begin(written: dict[str, Any]) -> Draft:
    return Draft.objects.create(source=json.dumps(written))


@transaction.atomic
def save(draft: Draft, written: dict[str, Any], *, replaces: int, by: str) -> int | None:
    """The new revision; or None, with nothing saved, if another page has saved since `replaces`."""
    unchanged = Draft.objects.filter(Q(revision=replaces) | Q(saved_by=by), pk=draft.pk)
    if not unchanged.update(source=json.dumps(written), revision=F("revision") + 1, saved_by=by):
        return None
    draft.refresh_from_db()
    return draft.revision


@transaction.atomic
def delete(draft: Draft) -> None:
    """With the pictures that no other draft names. A battle has copies of its own."""
    named = scenario_pictures.named_in(written_in(draft))
    draft.delete()
    unused = [digest for digest in named if not Draft.objects.filter(source__contains=digest).exists()]
    Picture.objects.filter(game=None, digest__in=unused).delete()


def title_of(written: dict[str, Any]) -> str:
    return str(written.get("title") or "Untitled")[:120]


def blank() -> dict[str, Any]:
    """The least that can be played, so that a new draft has a map and no faults."""
    return {
        "format": FORMAT,
        "id": "new-scenario",
        "title": "New scenario",
        "sides": [
            {"id": "attackers", "name": "Attackers", "colour": "crimson", "emblem": "axe"},
            {"id": "defenders", "name": "Defenders", "colour": "azure", "emblem": "shield"},
        ],
        "tables": [
            {
                "id": "main",
                "name": "Main table",
                "turns": 6,
                "phases": [{"side": "attackers"}, {"side": "defenders"}],
                "places": [{"id": "field", "name": "The field"}],
                "objectives": [{"id": "centre", "name": "The centre"}],
            }
        ],
        "victory": {"table": "main", "objective": "centre"},
    }

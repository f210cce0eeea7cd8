"""The club's own scenarios. A name is a library id, or "draft-" and a number."""

import json
import re
from typing import Any

from django.db.models import F, Q

from scenarios.library import shelf
from scenarios.library.format import Scenario
from scenarios.library.reader import Faulty, build
from scenarios.models.draft import PREFIX, Draft


def draft_called(name: str) -> Draft | None:
    number = re.fullmatch(f"{PREFIX}([0-9]{{1,9}})", name)
    return Draft.objects.filter(pk=number[1]).first() if number else None


def scenario_called(name: str) -> Scenario:
    if name in shelf.ids():
        return shelf.shipped(name)
    draft = draft_called(name)
    if draft is None:
        raise Faulty(f"The library has no scenario “{name:.64}”.")
    scenario, faults = build(written_in(draft))
    if scenario is None:
        raise Faulty("\n".join(map(str, faults)))
    return scenario


def written_in(draft: Draft) -> dict[str, Any]:
    written: dict[str, Any] = json.loads(draft.source)
    return written


def begin(written: dict[str, Any]) -> Draft:
    return Draft.objects.create(source=json.dumps(written))


def save(draft: Draft, written: dict[str, Any], *, replaces: int, by: str) -> bool:
    """False, with nothing saved, if another page has saved since revision `replaces`."""
    unchanged = Draft.objects.filter(Q(revision=replaces) | Q(saved_by=by), pk=draft.pk)
    return bool(unchanged.update(source=json.dumps(written), revision=F("revision") + 1, saved_by=by))

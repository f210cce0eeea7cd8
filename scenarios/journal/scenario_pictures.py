"""A scenario's pictures. They are the host's until a battle opens, which gets copies."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from django.db.models.functions import Length

from scenarios.journal.pictures import MOST_BYTES_A_GAME, content_of, keep
from scenarios.library.carried import uses
from scenarios.library.faults import Fault
from scenarios.library.format import Scenario
from scenarios.library.parsing import Faulty
from scenarios.models import Picture
from scenarios.pictures import DIGEST, Tidied

_TOO_MUCH = f"has too many pictures: they may take {MOST_BYTES_A_GAME // 10**6} MB in all"


def named_in(written: dict[str, Any]) -> set[str]:
    return {use.name for use in uses(written) if re.fullmatch(DIGEST, use.name)}


def faults(written: dict[str, Any]) -> list[Fault]:
    """Of a draft. A name that is no digest is a fault of the format's."""
    named = named_in(written)
    held = Picture.objects.filter(game=None, digest__in=named)
    sizes = dict(held.values_list("digest", Length("content")))
    if sum(sizes.values()) > MOST_BYTES_A_GAME:
        return [Fault((), _TOO_MUCH)]
    lost = named - sizes.keys()
    problem = "is a picture that this server does not have: choose it again"
    return [Fault(use.path, problem) for use in uses(written) if use.name in lost]


def contents(written: dict[str, Any]) -> dict[str, bytes]:
    """Those that the host has, by their digests."""
    return {digest: content for digest in sorted(named_in(written)) if (content := content_of(None, digest))}


def check_room(pictures: Iterable[Tidied]) -> None:
    if sum(len(picture.content) for picture in set(pictures)) > MOST_BYTES_A_GAME:
        raise Faulty(f"The scenario {_TOO_MUCH}.")


def keep_for_host(pictures: Collection[Tidied]) -> None:
    check_room(pictures)
    for picture in pictures:
        keep(None, picture)


def gathered(scenario: Scenario, given: Iterable[Tidied]) -> list[Tidied]:
    """All that it names: from those given, or else from the host's."""
    named = scenario.pictures_on_show()
    found = {picture.digest: picture for picture in given if picture.digest in named}
    for row in Picture.objects.filter(game=None, digest__in=named - found.keys()):
        found[row.digest] = Tidied(bytes(row.content), row.width, row.height, row.digest)
    if lost := named - found.keys():
        raise Faulty(f"The scenario names the picture “{min(lost)}”, which this server does not have.")
    check_room(found.values())
    return list(found.values())

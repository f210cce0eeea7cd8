"""A table's photo, and a pin for each of its objectives, places and wall pieces.

`js/photo-map.js` lays them out, since only the browser knows how large the picture and the words are.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.safestring import SafeString

from scenarios.battle.battle import Battle
from scenarios.battle.table_photos import photo_of
from scenarios.library.photo import PhotoSpec
from scenarios.models import Objective
from scenarios.pictures import DIGEST, url_of
from scenarios.screens.map.figures import Band, Figure, colours, holding
from scenarios.screens.panel import Panel

Forces = Mapping[str, Counter[Band]]

_IMAGE = re.compile(rf'<image href="/pictures/({DIGEST})\.webp"[^>]*>')


def photo_view(battle: Battle, key: str, name: str, photo: PhotoSpec, forces: Forces, roads: Panel) -> Panel:
    """Whatever has no pin is listed beside the picture."""
    pinned: list[Panel] = []
    loose: list[Panel] = []
    for thing, figure in _figures(battle, key, forces):
        at = photo.pins.get(thing)
        data = figure | {
            "at": at and at.model_dump(),
            "troops": _troops(battle, forces.get(thing, Counter())),
        }
        (pinned if at else loose).append(Panel(f"{name}-pin-{key}--{thing}", "map/photo/pin.html", data))
    parts = [
        Panel(f"{name}-pins-{key}", "map/photo/pins.html", {"look": "pinned"}, pinned),
        Panel(f"{name}-loose-{key}", "map/photo/pins.html", {"look": "unpinned"}, loose),
        roads,
    ]
    return Panel(f"{name}-photo-{key}", "map/photo/view.html", {"picture": _picture(photo)}, parts)


def pictures_of(battle: Battle) -> list[dict[str, Any]]:
    """For `map/photo/pictures.html`, which holds each once."""
    photos = (photo_of(battle, key) for key in battle.tables if battle.is_played(key))
    return list({photo.picture: _picture(photo) for photo in photos if photo}.values())


def by_reference(html: SafeString) -> SafeString:
    """For a page with `pictures_of`. A saved report would otherwise carry a photo in each of its frames."""
    return SafeString(_IMAGE.sub(r'<use href="#photo-\1"/>', html))


def _picture(photo: PhotoSpec) -> dict[str, Any]:
    return {
        "digest": photo.picture,
        "url": url_of(photo.picture),
        "width": photo.width,
        "height": photo.height,
    }


def _figures(battle: Battle, key: str, forces: Forces) -> Iterator[tuple[str, Figure]]:
    """The weightiest first, since they have the first choice of room for their plates."""
    for objective in battle.where(Objective, "table", key):
        held, icon = holding(battle, objective), battle.scenario.objective[objective.key].icon
        yield objective.key, held | {"sort": "objective", "icon": icon, "lost": "sacked" * held["burning"]}
    for piece in battle.wall(key):
        garrison = battle.garrison(piece)
        yield (
            piece.key,
            {
                "sort": "piece",
                "name": piece.name,
                "side": garrison and colours(battle.sides[garrison.side]),
                "lost": "" if piece.status == piece.STANDING else piece.status,
                "damage": piece.damage,
            },
        )
    places = {place.id: place.name for place in battle.scenario.table[key].places}
    for place, name in (places or ({"": "On the table"} if forces.get("") else {})).items():
        yield place, {"sort": "place", "name": name, "side": None, "lost": ""}


def _troops(battle: Battle, counts: Counter[Band]) -> list[Figure]:
    bands = (Band(side, coming) for side in battle.sides for coming in (False, True))
    return [
        {"side": colours(battle.sides[band.side]), "count": counts[band], "coming": band.coming}
        for band in bands
        if band in counts
    ]

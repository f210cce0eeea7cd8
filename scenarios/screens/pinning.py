"""The page where a table's captain or the GM pins things on its photo."""

from typing import Any

from scenarios.battle.table_photos import photo_of, pinnable
from scenarios.screens.panel import Panel, compact
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience


def panels(scene: Scene, view: Audience) -> list[Panel]:
    photo = photo_of(scene.battle, view.table)
    shown = {
        "photo": photo and photo.model_dump(mode="json"),
        "things": list(pinnable(scene.battle, view.table).items()),
    }
    return [Panel("on_show", "pinning/on_show.html", {"shown": compact(shown)})]


def page(scene: Scene, view: Audience) -> dict[str, Any]:
    return {"table_name": scene.battle.tables[view.table].name}

from typing import Any

from scenarios.play.action import Actor
from scenarios.screens.scene import Scene


def state(scene: Scene, viewer: Actor) -> dict[str, Any]:
    return {}

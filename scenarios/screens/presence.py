"""Who is connected: the one thing on a screen that can change with no new revision."""

from scenarios.journal.devices import Presence, Roll, roll_call
from scenarios.screens.scene import Scene


def roll_of(scene: Scene) -> Roll:
    return scene.once(_roll)


def presence(scene: Scene, role: str, subject: str = "") -> Presence:
    return roll_of(scene).get((role, subject), Presence())


def _roll(scene: Scene) -> Roll:
    return roll_call(scene.game.code)

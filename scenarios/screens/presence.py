"""Who is connected: the one thing on a screen that can change with no new revision."""

from collections.abc import Iterable

from scenarios.journal.devices import Presence, Roll, roll_call
from scenarios.models import Role
from scenarios.screens.scene import Scene

# With a role and a subject, a fact that a kept answer may rest on.
PRESENCE = "presence"


def roll_of(scene: Scene) -> Roll:
    if scene.roll is None:
        scene.roll = roll_call(scene.game.code)
    return scene.roll


def presence(scene: Scene, role: str, subject: str = "") -> Presence:
    """A table's tablet may hold the seat of any table that it follows."""
    lineage = scene.battle.scenario.lineage(subject) if role == Role.CAPTAIN else [subject]
    return presence_at_any(scene, role, lineage)


def presence_at_any(scene: Scene, role: str, subjects: Iterable[str]) -> Presence:
    seats = [_own(scene, role, each) for each in subjects]
    if connected := sum(seat.connected for seat in seats):
        return Presence(connected)
    return max(seats, key=lambda seat: seat.last_heard or 0)


def _own(scene: Scene, role: str, subject: str) -> Presence:
    scene.memo.note((PRESENCE, role, subject))
    return roll_of(scene).get((role, subject), Presence())

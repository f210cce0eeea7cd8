"""Every seat, and whether a device holds it."""

from scenarios.models import Role
from scenarios.screens import places
from scenarios.screens.crowd import is_crowded
from scenarios.screens.panel import Panel
from scenarios.screens.presence import presence
from scenarios.screens.scene import Scene
from scenarios.screens.timetable import tables_in_hand


def panel(scene: Scene) -> Panel:
    tablets = places.tablets(scene, tables_in_hand(scene.battle))
    armies = scene.battle.armies.values()
    # Most battles are played with none.
    commanders = [
        (name, seat) for name, seat in places.commanders(scene) if seat.connected or seat.last_heard
    ]
    players = [(army.name, presence(scene, Role.PLAYER, army.key)) for army in armies]
    data = {
        "seats": [*tablets, *commanders, ("GM", presence(scene, Role.GM))],
        "players": players,
        "crowded": is_crowded(scene.battle),
        "playing": sum(bool(seat.connected) for _, seat in players),
    }
    return Panel("devices", "gm/devices.html", data)

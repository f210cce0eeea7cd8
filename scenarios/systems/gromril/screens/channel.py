"""The Gromril Frontier's line for the club's channel."""

from scenarios.screens.scene import Scene
from scenarios.systems.gromril.campaign.campaign import Frontier


def awaited(scene: Scene) -> str:
    campaign = scene.world.of_kind(Frontier)
    return f"It is the turn of {campaign.name(campaign.active)}." if campaign.active else ""

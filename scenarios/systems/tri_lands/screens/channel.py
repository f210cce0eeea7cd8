"""Tri-Lands' line for the club's channel."""

from scenarios.screens.scene import Scene
from scenarios.systems.tri_lands.campaign.campaign import TriLands
from scenarios.words import listed


def awaited(scene: Scene) -> str:
    campaign = scene.world.of_kind(TriLands)
    names = listed(map(campaign.name, campaign.waiting_for()))
    return names and f"Waiting for {names}."

"""The Fall Campaign's lines for the club's channel."""

from scenarios.models import Chapter
from scenarios.screens.scene import Scene
from scenarios.systems.fall.campaign.campaign import ORDERS, PLACEMENT, WINTER, FallCampaign
from scenarios.systems.fall.screens.public import next_due
from scenarios.systems.fall.screens.standings import picture_of, ranking
from scenarios.words import listed

WANTED = {PLACEMENT: "placements", ORDERS: "orders", WINTER: "recruits"}


def awaited(scene: Scene) -> str:
    """All who are asked, since only the GM may know who has answered."""
    campaign = scene.world.of_kind(FallCampaign)
    if campaign.stage not in WANTED:
        return ""
    asked = campaign.armies() if campaign.stage == ORDERS else campaign.playing()
    names = listed(campaign.name(each.key) for each in asked)
    return f"Wanted: the {WANTED[campaign.stage]} of {names}. {next_due(campaign)}".strip()


def standings(scene: Scene, chapter: Chapter) -> str:
    nations = ranking(scene, picture_of(scene, chapter))
    return "Standings: " + ", ".join(f"{each['side']['name']} {each['score']}" for each in nations)

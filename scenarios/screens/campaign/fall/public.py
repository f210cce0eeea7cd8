"""What anybody may see."""

from scenarios.campaigns.fall.campaign import FallCampaign
from scenarios.campaigns.fall.picture import picture
from scenarios.screens.campaign.fall.map import STYLES, map_panel
from scenarios.screens.campaign.look import Tab
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import View


def _map(scene: Scene, view: View) -> list[Panel]:
    campaign = scene.campaign
    assert isinstance(campaign, FallCampaign)
    return [map_panel("map", campaign.scenario, picture(campaign), code=scene.game.code)]


TABS = (Tab("map", "Map", "flag", _map, styles=STYLES),)

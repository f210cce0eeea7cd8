from scenarios.campaigns.fall.campaign import FallCampaign
from scenarios.campaigns.fall.setup import lay_out
from scenarios.campaigns.system import System
from scenarios.play.action import Play


class FallSystem(System[FallCampaign]):
    name = "Fall Campaign"
    world = FallCampaign

    def lay_out(self, play: Play[FallCampaign]) -> None:
        lay_out(play)

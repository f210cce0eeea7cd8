from scenarios.campaigns.campaign import Campaign
from scenarios.campaigns.system import System


class FallSystem(System[Campaign]):
    name = "Fall Campaign"
    world = Campaign

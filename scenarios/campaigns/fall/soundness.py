"""What must be true of a Fall Campaign's own rows, for checking those that come from a file."""

from scenarios.campaigns.fall.campaign import ORDERS, OVER, PLACEMENT, RESOLVING, WINTER, FallCampaign
from scenarios.rulesets.hott.elements import ELEMENTS


def check(campaign: FallCampaign) -> None:
    if campaign.stage not in (PLACEMENT, ORDERS, RESOLVING, WINTER, OVER):
        raise ValueError(f"a Fall Campaign has no stage “{campaign.stage}”")
    if (
        campaign.provinces.keys() != campaign.routes.keys()
        or campaign.nations.keys() != campaign.realms.keys()
    ):
        raise ValueError("its provinces and nations are not those of its scenario")
    for troop in campaign.troops.values():
        if troop.type not in ELEMENTS:
            raise ValueError(f"“{troop.key}” is of no known type of element")
    for engagement in campaign.engagements.values():
        if engagement.terms.get("province") not in campaign.provinces:
            raise ValueError(f"engagement “{engagement.key}” is in none of its provinces")

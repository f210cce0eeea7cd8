"""What must be true of a campaign's rows, for checking those that come from a file."""

from scenarios.campaigns.campaign import Campaign
from scenarios.models import Calendar

REFERENCES = {"troop": {"realm": "realm"}, "choice": {"realm": "realm?"}}


def check(campaign: Campaign) -> None:
    """Raises `ValueError`."""
    if list(campaign.all(Calendar)) != [Calendar.KEY] or not campaign.chapters:
        raise ValueError("a campaign has one calendar, and at least one chapter")
    if set(campaign.realms) != {realm.id for realm in campaign.scenario.realms}:
        raise ValueError("its realms are not those of its scenario")
    for engagement in campaign.engagements.values():
        if len(engagement.sides) != 2 or not campaign.realms.keys() >= set(engagement.realms):
            raise ValueError(f"engagement “{engagement.key}” is not between two sides of its realms")

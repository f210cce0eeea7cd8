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

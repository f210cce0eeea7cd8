"""What must be true of a campaign's rows, for checking those that come from a file."""

from typing import get_args

from typing_extensions import TypedDict

from scenarios.campaigns.campaign import Campaign
from scenarios.campaigns.choices import Option
from scenarios.campaigns.results import Result
from scenarios.campaigns.rules import rules_of
from scenarios.campaigns.shapes import RealmKey, check_shape, require
from scenarios.library.format import Arms, Colour
from scenarios.models import Calendar, Engagement

REFERENCES = {"troop": {"realm": "realm"}, "choice": {"realm": "realm?"}}


class Tale(TypedDict):
    sort: str
    text: str


def check(campaign: Campaign) -> None:
    """Raises `ValueError`."""
    has_both = list(campaign.all(Calendar)) == [Calendar.KEY] and campaign.chapters
    require(has_both, "a campaign has one calendar, and at least one chapter")
    listed = {realm.id for realm in campaign.scenario.realms}
    require(set(campaign.realms) == listed, "its realms are not those of its scenario")
    check_shape(campaign, "its winners", list[RealmKey] | None, campaign.calendar.winners)
    for realm in campaign.realms.values():
        known = realm.colour in get_args(Colour) and realm.emblem in get_args(Arms)
        require(known, f"realm “{realm.key}” has an unknown colour or emblem")
    for chapter in campaign.chapters.values():
        check_shape(campaign, f"the tales of “{chapter.key}”", list[Tale], chapter.tales)
    for choice in campaign.choices.values():
        check_shape(campaign, f"the options of “{choice.key}”", list[Option], choice.options)
        offered = [option["key"] for option in choice.options]
        require(all(pick in offered for pick in choice.default), f"“{choice.key}” lacks its default option")
    for engagement in campaign.engagements.values():
        _check_engagement(campaign, engagement)
    rules_of(campaign).check(campaign)


def _check_engagement(campaign: Campaign, engagement: Engagement) -> None:
    name = f"engagement “{engagement.key}”"
    check_shape(campaign, f"the sides of {name}", list[list[RealmKey]], engagement.sides)
    require(len(engagement.sides) == 2 and engagement.realms, f"{name} is not between two sides")
    require(all(host in engagement.realms for host in engagement.troops.values()), f"{name} has stray troops")
    if engagement.result is not None:
        Result.model_validate(engagement.result)

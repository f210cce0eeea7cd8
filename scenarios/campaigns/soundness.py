"""What must be true of a campaign's rows, for checking those that come from a file."""

from typing import get_args

from scenarios.campaigns.campaign import Campaign
from scenarios.campaigns.results import Result
from scenarios.campaigns.systems import system_of
from scenarios.library.format import Colour, Emblem
from scenarios.models import Calendar

REFERENCES = {"troop": {"realm": "realm"}, "choice": {"realm": "realm?"}}


def check(campaign: Campaign) -> None:
    """Raises `ValueError`."""
    if list(campaign.all(Calendar)) != [Calendar.KEY] or not campaign.chapters:
        raise ValueError("a campaign has one calendar, and at least one chapter")
    if set(campaign.realms) != {realm.id for realm in campaign.scenario.realms}:
        raise ValueError("its realms are not those of its scenario")
    if not campaign.realms.keys() >= set(campaign.calendar.winners or ()):
        raise ValueError("its winners are not among its realms")
    for realm in campaign.realms.values():
        if realm.colour not in get_args(Colour) or realm.emblem not in get_args(Emblem):
            raise ValueError(f"realm “{realm.key}” has an unknown colour or emblem")
    for chapter in campaign.chapters.values():
        if not all(_has_words(tale, "sort", "text") for tale in chapter.tales):
            raise ValueError(f"a tale in “{chapter.key}” lacks its sort or its text")
    for choice in campaign.choices.values():
        if not all(_has_words(option, "key", "label") for option in choice.options):
            raise ValueError(f"an option of “{choice.key}” lacks its key or its label")
    for engagement in campaign.engagements.values():
        if len(engagement.sides) != 2 or not campaign.realms.keys() >= set(engagement.realms):
            raise ValueError(f"engagement “{engagement.key}” is not between two sides of its realms")
        if engagement.result is not None:
            Result.model_validate(engagement.result)
    system_of(campaign).check(campaign)


def _has_words(written: object, *names: str) -> bool:
    return isinstance(written, dict) and all(isinstance(written.get(name), str) for name in names)

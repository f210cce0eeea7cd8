"""What the rules say to everybody, and what they ask of one player."""

from collections.abc import Iterable, Sequence
from typing import Any

from scenarios.campaigns.choices import Option, ask
from scenarios.campaigns.fall.campaign import FallCampaign
from scenarios.models import Choice, Troop
from scenarios.play.action import Play

FallPlay = Play[FallCampaign]


def alike(troops: Iterable[Troop]) -> bool:
    """There is nothing to choose between them."""
    return len({(troop.realm, troop.type, troop.name) for troop in troops}) <= 1


def province_options(campaign: FallCampaign, provinces: Iterable[str]) -> list[Option]:
    return [Option(key=key, label=campaign.place(key)) for key in provinces]


def asked(campaign: FallCampaign, realm: str, sort: str) -> Choice | None:
    return next((each for each in campaign.where(Choice, "realm", realm) if each.sort == sort), None)


def withdraw(campaign: FallCampaign, realm: str, sort: str) -> None:
    if choice := asked(campaign, realm, sort):
        campaign.remove(choice)


def pose(play: FallPlay, realm: str, sort: str, title: str, options: Sequence[Option], **terms: Any) -> None:
    """Asks, or brings the question up to date under the key that the player's screen already has."""
    old = asked(play.world, realm, sort)
    new = ask(play, realm, sort, title, options, **terms)
    if old:
        play.world.remove(new)
        for name in ("title", "text", "options", "fewest", "most", "default", "about"):
            setattr(old, name, getattr(new, name))

"""What the Fall Campaign's actions share."""

from typing import Annotated

from pydantic import Field, StrictInt

from scenarios.campaigns.action import GmAction, RealmAction
from scenarios.campaigns.fall.agenda import carry_on
from scenarios.campaigns.fall.campaign import ORDERS, PLACEMENT, RESOLVING, WINTER, FallCampaign
from scenarios.campaigns.fall.telling import FallPlay
from scenarios.library.campaigns.common import ElementSpec
from scenarios.models import Nation
from scenarios.rulesets.refusal import Refused

Round = Annotated[StrictInt, Field(description="The calendar's round, as the sender saw it.")]
Elements = Annotated[list[ElementSpec], Field(max_length=24)]
NOW = {
    PLACEMENT: "armies are being placed",
    ORDERS: "orders are being given",
    RESOLVING: "the season is being resolved",
    WINTER: "armies are recruiting",
}


class NationAction(RealmAction):
    """A player's. The GM may send it for them."""

    def apply(self, play: FallPlay) -> None:
        check_not_over(play.world)
        self.carry_out(play, in_play(play.world, self.realm))
        carry_on(play)

    def carry_out(self, play: FallPlay, nation: Nation) -> None:
        raise NotImplementedError


class UmpireAction(GmAction):
    def apply(self, play: FallPlay) -> None:
        self.carry_out(play)
        carry_on(play)

    def carry_out(self, play: FallPlay) -> None:
        raise NotImplementedError


def in_play(campaign: FallCampaign, realm: str) -> Nation:
    nation = campaign.find(Nation, realm)
    if campaign.realms[realm].out:
        raise Refused(f"{campaign.name(realm)} is knocked out.")
    return nation


def check_not_over(campaign: FallCampaign) -> None:
    if campaign.over:
        raise Refused("The campaign is over.")


def check_time(campaign: FallCampaign, *stages: str, round: int | None = None) -> None:
    check_not_over(campaign)
    if round not in (None, campaign.calendar.round):
        raise Refused(f"That was meant for another season. It is now {campaign.when}.")
    if campaign.stage not in stages:
        raise Refused(f"This is not the time for that: it is {campaign.when}, and {NOW[campaign.stage]}.")

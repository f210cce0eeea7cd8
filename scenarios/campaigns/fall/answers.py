"""What each sort of choice does once it is answered."""

from collections.abc import Iterable

from scenarios.campaigns.choices import close
from scenarios.campaigns.fall.campaign import FallPlay
from scenarios.campaigns.fall.captives import hold
from scenarios.campaigns.fall.losses import pay
from scenarios.campaigns.fall.sieges import besiege
from scenarios.campaigns.fall.travel import must_retreat
from scenarios.campaigns.fall.tribute import lend, swear
from scenarios.campaigns.fall.upkeep import keep_up
from scenarios.campaigns.troops import appoint
from scenarios.models import Choice


def answered(play: FallPlay, choice: Choice, picks: list[str]) -> None:
    campaign, realm, about = play.world, choice.realm, choice.about
    match choice.sort:
        case "encounter":
            campaign.notes("stances")[realm] = picks[0]
        case "retreat":
            must_retreat(play, campaign.nations[realm], picks[0])
        case "quarters":
            campaign.notes("quarters")[realm] = picks[0]
        case "prison":
            hold(play, campaign.troops[about["hero"]], picks[0])
        case "losses":
            pay(play, campaign.nations[realm], picks)
        case "contingent":
            lend(play, campaign.nations[realm], about["ap"], picks)
        case "general":
            appoint(campaign, campaign.troops[picks[0]])
        case "tribute" if picks == ["accept"]:
            swear(play, about["vassal"], realm)
        case "tribute":
            text = f"{campaign.name(realm)} declines the tribute of {campaign.name(about['vassal'])}."
            play.tell("tribute", text, only=[realm, about["vassal"]])
        case "defend":
            campaign.notes("defends")[about["army"]] = picks[0]
        case "besieger":
            besiege(play, campaign.provinces[about["province"]], picks[0])
        case "battle_plan":
            campaign.notes("plans")[about["province"]] = picks[0]


def take_defaults(play: FallPlay, choices: Iterable[Choice]) -> None:
    for choice in list(choices):
        # An earlier answer may have settled it.
        if play.world.choices.get(choice.key) is choice:
            close(play, choice, choice.default, "left to the default")
            answered(play, choice, choice.default)
            keep_up(play)

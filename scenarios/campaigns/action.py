"""What the actions of a campaign share: who may send them, and whose dice count."""

from typing import ClassVar

from scenarios.campaigns.campaign import Campaign
from scenarios.models import Realm
from scenarios.play.action import Action, Actor
from scenarios.rulesets.refusal import Forbidden
from scenarios.rulesets.words import Key


class GmAction(Action):
    def check_seat(self, campaign: Campaign, actor: Actor) -> None:
        raise Forbidden("Only the GM may do that.")


class PlayerAction(Action):
    """For the players of `realms_of`, or for the GM on their behalf."""

    # A player may type in its dice. Otherwise they are the GM's, or the app's.
    own_dice: ClassVar[bool] = False

    def realms_of(self, campaign: Campaign) -> list[str]:
        raise NotImplementedError

    def check_seat(self, campaign: Campaign, actor: Actor) -> None:
        if actor.subject not in self.realms_of(campaign):
            raise Forbidden("That is not yours to decide.")
        if self.dice is not None and not (self.own_dice or campaign.NEEDS_NO_GM):
            raise Forbidden("Only the GM may type in these dice.")


class RealmAction(PlayerAction):
    realm: Key

    def realms_of(self, campaign: Campaign) -> list[str]:
        return [campaign.find(Realm, self.realm).key]

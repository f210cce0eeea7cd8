"""What the GM's corrections share. A field that is left out stays as it is, and a blank one means none."""

from typing import Annotated, Any, Literal

from pydantic import Field

from scenarios.campaigns.gromril import turns
from scenarios.campaigns.gromril.action import UmpireAction, refuse
from scenarios.campaigns.gromril.campaign import Frontier, FrontierPlay, terms_of
from scenarios.campaigns.gromril.gm_actions import NO_CHANGE
from scenarios.models import Choice, Realm, Row
from scenarios.rulesets.refusal import Refused
from scenarios.rulesets.words import Key, listed

KeyOrBlank = Key | Literal[""] | None
Count = Annotated[int, Field(ge=0, le=999)]


class Correction(UmpireAction):
    def apply(self, play: FrontierPlay) -> None:
        # It is asked afresh, of whatever the correction leaves for the raiders.
        for choice in play.world.where(Choice, "sort", turns.PREY):
            play.world.remove(choice)
        super().apply(play)

    def amend(self, row: Row, *fields: str) -> dict[str, Any]:
        """Sets those of the row's fields that were given, and gives the ones that changed."""
        given = self.model_dump(include=set(fields), exclude_none=True)
        changes = {field: value for field, value in given.items() if value != getattr(row, field)}
        for field, value in changes.items():
            setattr(row, field, value)
        return changes


def own_up(play: FrontierPlay, subject: str, changes: dict[str, Any], only: list[str] | None) -> None:
    refuse("" if changes else NO_CHANGE)
    said = "; ".join(
        f"{field.replace('_', ' ')}: {_said(play.world, value)}" for field, value in changes.items()
    )
    play.tell("corrected", f"The GM corrects {subject} ({said}).", only=only)


def _said(campaign: Frontier, value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return listed(_said(campaign, each) for each in value) or "none"
    if isinstance(value, dict):
        return listed(f"{_said(campaign, key)} {value[key]}" for key in sorted(value))
    if value in campaign.areas:
        return campaign.area_name(value)
    if value in campaign.sites:
        return campaign.site_name(campaign.sites[value])
    named = campaign.realms.get(value) or campaign.forces.get(value)
    return named.name if named else str(value).replace("_", " ") or "none"


def check_in(campaign: Frontier, realm: str) -> None:
    refuse(f"{campaign.name(realm)} is eliminated." if campaign.find(Realm, realm).out else "")


def check_at_peace(campaign: Frontier, *keys: str) -> None:
    """Of those forces and sites; or, given none, of the whole map."""
    for battle in campaign.unfought():
        terms = terms_of(battle)
        if not keys or set(keys) & {*terms.holders, terms.site} - {""}:
            raise Refused(f"Settle this battle, or call it off, first: {battle.title}.")

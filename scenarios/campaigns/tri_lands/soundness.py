"""What must be true of a Tri-Lands campaign's rows, for checking those that come from a file."""

from pydantic import TypeAdapter

from scenarios.campaigns.tri_lands.answers import ANSWERS
from scenarios.campaigns.tri_lands.books import CalendarBooks, RealmBooks
from scenarios.campaigns.tri_lands.campaign import AFTERMATH, BATTLE, STAGES, STATUSES, TriLands
from scenarios.campaigns.tri_lands.picture import Picture
from scenarios.rulesets.hott.elements import ELEMENTS
from scenarios.rulesets.tri_lands.terms import Terms, TroopMarks

_CALENDAR, _REALM, _PICTURE = TypeAdapter(CalendarBooks), TypeAdapter(RealmBooks), TypeAdapter(Picture)


def check(campaign: TriLands) -> None:
    if campaign.stage not in STAGES:
        raise ValueError(f"a Tri-Lands campaign has no stage “{campaign.stage}”")
    _check_books(campaign)
    for troop in campaign.troops.values():
        if troop.type not in ELEMENTS or troop.status not in STATUSES:
            raise ValueError(f"“{troop.key}” has no known type of element, or no known status")
        TroopMarks.model_validate(troop.marks)
    for choice in campaign.choices.values():
        if choice.sort not in ANSWERS or not choice.realm:
            raise ValueError(f"“{choice.key}” is not a choice that a Tri-Lands player makes")
    for engagement in campaign.engagements.values():
        Terms.model_validate(engagement.terms)
    for chapter in campaign.chapters.values():
        _PICTURE.validate_python(chapter.picture, strict=True)
    if len(campaign.unfought()) != (campaign.stage == BATTLE):
        raise ValueError("the battles that are waiting do not fit its stage")


def _check_books(campaign: TriLands) -> None:
    books = _CALENDAR.validate_python(campaign.books, strict=True)
    if not {books["first"], books["loser"]} <= {"", *campaign.realms}:
        raise ValueError("its books name a realm that it does not have")
    if campaign.stage == AFTERMATH and books["steps"][-1:] != ["march"]:
        raise ValueError("its aftermath has no end")
    if (before := books["before"]) is not None and not (
        campaign.last_battle
        and before.keys() == {"round", "tales", "calendar", "realms", "troops"}
        and set(before["troops"]) == set(campaign.troops)
        and set(before["realms"]) == set(campaign.realms)
    ):
        raise ValueError("what it remembers from before its latest result does not fit it")
    for realm in campaign.realms:
        pick = _REALM.validate_python(campaign.books_of(realm), strict=True)["pick"]
        if pick and not {*pick["troops"], *pick["gear"]} <= {troop.key for troop in campaign.roster(realm)}:
            raise ValueError(f"the army that “{realm}” has picked is not from its roster")

"""What bringing each live table home would do, for whoever may confirm it."""

from contextlib import suppress
from random import Random
from typing import Any

from scenarios.campaigns.campaign import Campaign
from scenarios.campaigns.homecoming import rehearse, rehearse_default
from scenarios.campaigns.results import Fate, Result
from scenarios.journal import hand_off
from scenarios.journal.kept_dice import KeptDice
from scenarios.models import Engagement
from scenarios.refusal import Refused
from scenarios.screens.campaign.short_form import ShortForm
from scenarios.screens.campaign.tabs import tabs_of
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.words import listed


def preview(scene: Scene) -> Panel:
    tables = [_table(scene, each) for each in scene.campaign.unfought() if each.battle]
    data = {
        "code": scene.game.code,
        "title": "Bring the results home",
        "tables": sorted(tables, key=lambda table: "refusal" in table),
    }
    return Panel("homecoming", "campaign/homecoming_preview.html", data)


def _table(scene: Scene, engagement: Engagement) -> dict[str, Any]:
    campaign, named = scene.campaign, {"key": engagement.key, "title": engagement.title}
    try:
        reading = hand_off.reading_of(scene.game, campaign, engagement)
        follows = _what_follows(campaign, engagement, reading.result)
    except Refused as refused:
        return named | {"refusal": str(refused)}
    result, form = reading.result, tabs_of(scene.game.kind).short_form(scene, engagement)
    return (
        named
        | follows
        | {
            "seen": reading.digest,
            "verdict": "A draw"
            if result.side is None
            else f"Won by {_name(campaign, engagement.sides[result.side])}",
            "ticked": [each.label for each in form.facts if result.facts.get(each.name) is True],
            "sides": [
                {
                    "name": _name(campaign, realms),
                    "losses": _losses(campaign, engagement, realms, result, form),
                }
                for realms in engagement.sides
            ],
            "unmatched": reading.unmatched,
            "may_roll": form.rolls,
            "questions": [each for each in form.facts if each.name.partition(".")[0] not in result.facts],
        }
    )


def _name(campaign: Campaign, realms: list[str]) -> str:
    return listed(map(campaign.name, realms)) or "the neutrals"


def _losses(
    campaign: Campaign, engagement: Engagement, realms: list[str], result: Result, form: ShortForm
) -> list[str]:
    troops = campaign.fielded_by(engagement, realms)
    told = ((troop, _befell(result.fate(troop.key), form, troop.key)) for troop in troops)
    return [f"{troop.name}: {words}" for troop, words in told if words]


def _befell(fate: Fate, form: ShortForm, troop: str) -> str:
    """A mark is told in the words that the short form asks for it in."""
    words: list[str] = [] if fate.status == "survived" else [fate.status]
    for question in form.marks.get(troop, ()):
        if mark := fate.marks.get(question.name):
            label = question.label[:1].lower() + question.label[1:]
            words.append(f"{mark} {label}" if question.sort == "number" else label)
    return "; ".join(words)


def _what_follows(campaign: Campaign, engagement: Engagement, result: Result) -> dict[str, Any]:
    """It is played with stand-in dice, and only what they were for is shown."""
    dice = KeptDice(chance=Random(0))
    after = rehearse(campaign, engagement, result, dice)
    # A choice that comes after a roll may hang on it, and one player's is not for the other to read.
    first = (
        [] if dice.rolled else [each for each in after.choices.values() if each.key not in campaign.choices]
    )
    if not campaign.NEEDS_NO_GM:
        with suppress(Refused):
            for choice in first:
                after = rehearse_default(after, choice.key, dice)
    return {
        "deciding": listed(dict.fromkeys(campaign.called(each.realm) or "the GM" for each in first)),
        "rolls": [f"{why} ({len(faces)}d{sides})" for (why, sides), faces in dice.faces.items()],
    }

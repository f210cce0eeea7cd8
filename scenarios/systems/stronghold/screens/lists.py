"""Its army lists at the muster."""

from typing import Any

from scenarios.screens.muster.list_style import ListStyle, Stats
from scenarios.systems.stronghold import reader
from scenarios.systems.stronghold.rules.card import Card
from scenarios.words import number_of

_ON_A_CARD = {name: name.capitalize() for name in ("models", "bab", "armor", "wounds", "damage", "move")}


def _usual(stats: Stats) -> Stats:
    card = Card.model_validate(stats)
    usual = card.model_dump(include=set(_ON_A_CARD)) | {"frontage": card.models}
    return {name: value for name, value in usual.items() if name not in stats}


def _details(shown: Stats) -> list[Any]:
    if not shown["profile"]:
        return []
    card = Card.model_validate(shown["profile"])
    details = [
        "Hero" if card.hero else number_of(card.models, "model"),
        "Monster" * card.monster,
        f"BAB {card.bab:+}",
        f"Armor {card.armor}",
        f"Wounds {card.wounds}",
        f"Damage {card.damage}",
        f"Move {card.move}″",
    ]
    return [detail.replace(" ", "\N{NO-BREAK SPACE}") for detail in details]


LISTS = ListStyle(
    Card,
    read=reader.read,
    headings=_ON_A_CARD | {"bab": "BAB"},
    usual=_usual,
    usual_note="A dashed value is the card's default, which holds unless you type another.",
    formats="CSV or Excel, a row for each Battle Card: finished values, or 3e statistics to convert.",
    example="Name, Models, BAB, Hit dice, Damage dice, AC, Speed\nOrcs, 20, 1, 1d8+1, 1d12+3, 13, 30 ft.",
    blank_sheet="cards_template",
    recruit="cards/recruit.html",
    dialog="cards/converter.html",
    details=_details,
)

"""The units' fates as CSV."""

import csv
from io import StringIO

from scenarios.screens.report import chronicle
from scenarios.screens.report.fates import fates
from scenarios.screens.scene import Scene

HEADINGS = ("Unit", "Side", "Army", "Fate", "Turn", "Table", "Place", "Damage", "Strength", "Journey")
# Without it, Excel reads the file in the machine's old code page.
BYTE_ORDER_MARK = "\ufeff"


def units_csv(scene: Scene) -> str:
    sheet = StringIO()
    writer = csv.writer(sheet)
    writer.writerow(HEADINGS)
    for fate in fates(scene, chronicle.read(scene)).values():
        who = fate.name, scene.battle.sides[fate.side].name, fate.army
        end = fate.verdict, fate.left.turn if fate.left else None, fate.table, fate.place
        writer.writerow(map(_cell, (*who, *end, fate.damage, fate.strength, " → ".join(fate.road))))
    return BYTE_ORDER_MARK + sheet.getvalue()


def _cell(value: str | int | None) -> str | int | None:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@")) else value

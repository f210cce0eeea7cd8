"""The units' fates as CSV."""

import csv
from io import StringIO

from scenarios.screens.report import chronicle
from scenarios.screens.report.fates import fates
from scenarios.screens.scene import Scene

HEADINGS = ("Unit", "Side", "Army", "Fate", "Turn", "Table", "Place", "Damage", "Strength", "Journey")
MODEL_HEADINGS = ("Models left", "Models lost")
# Without it, Excel reads the file in the machine's old code page.
BYTE_ORDER_MARK = "\ufeff"


def units_csv(scene: Scene) -> str:
    sheet = StringIO()
    writer = csv.writer(sheet)
    units = fates(scene, chronicle.read(scene)).values()
    models = MODEL_HEADINGS if any(fate.models for fate in units) else ()
    writer.writerow(HEADINGS + models)
    for fate in units:
        who = fate.name, scene.battle.sides[fate.side].name, fate.army
        end = fate.verdict, fate.left.turn if fate.left else None, fate.table, fate.place
        counts = fate.models or (None,) * len(models)
        writer.writerow(map(_cell, (*who, *end, fate.damage, fate.strength, " → ".join(fate.road), *counts)))
    return BYTE_ORDER_MARK + sheet.getvalue()


def _cell(value: str | int | None) -> str | int | None:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@")) else value

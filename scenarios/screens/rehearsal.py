"""A rehearsal's findings as bars: the mean, the usual range and the worst run."""

from typing import Any

from scenarios.battle.rehearsal.findings import Found

# So that a scratch or two does not fill the chart.
SHORTEST_SCALE = 10


def charts(found: Found) -> dict[str, Any]:
    """All damage is drawn to one scale, so that tables can be compared by eye."""
    rows = [turn for table in found["tables"] for unit in table["units"] for turn in unit["turns"]]
    rows += [piece for table in found["tables"] for piece in table["wall"]]
    scale = max([SHORTEST_SCALE, *(row["most"] or 0 for row in rows)])

    def bar(row: Found) -> Found:
        at = {name: f"{100 * (row[name] or 0) / scale:.1f}%" for name in ("mean", "low", "high", "most")}
        return row | {"at": at}

    def table(own: Found) -> Found:
        units = [unit | {"turns": [bar(turn) for turn in unit["turns"]]} for unit in own["units"]]
        return own | {
            "units": units,
            "wall": [bar(piece) for piece in own["wall"] if piece["most"]],
            "unharmed": [piece["name"] for piece in own["wall"] if not piece["most"]],
        }

    tables = [table(each) for each in found["tables"]]
    return found | {
        "tables": tables,
        "quiet": [each["name"] for each in tables if not (each["units"] or each["wall"])],
        "offering": [each for each in tables if each["offers"]],
    }

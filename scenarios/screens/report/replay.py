"""The map's frames. The first is whole, and each of the others holds only the parts that changed."""

from bisect import bisect_right
from typing import Any

from scenarios.battle.battle import Battle
from scenarios.journal.background import giving_way
from scenarios.models import TablePhoto
from scenarios.play.changes import Snapshot
from scenarios.screens.map.drawing import battle_map
from scenarios.screens.map.pins import by_reference
from scenarios.screens.map.tableau import main_table
from scenarios.screens.matches import tables_on_show
from scenarios.screens.report.calendar import HALL, Calendar
from scenarios.screens.report.chronicle import Chronicle, When
from scenarios.screens.report.story import EVERYWHERE, Moment
from scenarios.screens.scene import Scene

# The script and the news are many rows, and the map draws neither.
UNDRAWN = ("event", "announcement")
# Where several things happen at once, the sort that comes first here is the caption.
WEIGHTIEST = (
    "ending",
    "breach",
    "sack",
    "capture",
    "power",
    "event",
    "gift",
    "feature",
    "routed",
    "arrival",
    "exit",
    "withdrawn",
)


def frames(scene: Scene, chronicle: Chronicle, told: list[Moment]) -> list[dict[str, Any]]:
    scenario, drawn, last = scene.battle.scenario, [], None
    shown_up_to, main, calendar = 0, None, chronicle.calendar
    # The whole replay is on each table's last photo, however late it was taken.
    photos = {name: row for name, row in scene.battle.snapshot().items() if name[0] == TablePhoto.kind()}
    for entry, rows in giving_way(chronicle.stills):
        shown = {name: row for name, row in rows.items() if name[0] not in UNDRAWN}
        battle = Battle(scenario, Battle.rows_of(shown | photos))
        picture = battle_map(battle)
        so_far = bisect_right(told, entry, key=lambda moment: moment.when.entry)
        fresh = min(reversed(told[shown_up_to:so_far]), key=_rank, default=None)
        main = fresh or main
        if fresh and fresh.when.table != EVERYWHERE:
            when = fresh.when
        else:
            when = _when(battle, calendar, rows, entry, chronicle.played_at.get(entry, "") if last else "")
        # An earlier caption stays only while the turn beside it is its own.
        stands = (
            fresh or battle.over or (main and (main.when.table, main.when.turn) == (when.table, when.turn))
        )
        quiet = "Play goes on" if calendar.split(when.turn)[1] else "The armies take the field"
        drawn.append(
            {
                "turn": "The end" if battle.over else _dated(battle, calendar, when),
                "caption": main.title if main and stands else quiet,
                "parts": {part.id: by_reference(part.html) for part in picture.changed_since(last)},
            }
        )
        shown_up_to, last = so_far, picture
    return drawn


def _rank(moment: Moment) -> int:
    return WEIGHTIEST.index(moment.sort) if moment.sort in WEIGHTIEST else len(WEIGHTIEST)


def _when(battle: Battle, calendar: Calendar, rows: Snapshot, entry: int, table: str) -> When:
    """What concerns no one table is dated by the main one, or else by the furthest on."""
    shown = tables_on_show(battle)
    if table not in shown:
        table = main_table(battle) or max(shown, key=lambda key: calendar.at(rows, key))
    return When(entry, table, calendar.at(rows, table))


def _dated(battle: Battle, calendar: Calendar, when: When) -> str:
    if not any(table.turn for table in battle.tables.values()):
        return "The muster"
    number, own = calendar.split(when.turn)
    where = [] if when.table in (HALL, main_table(battle)) else [battle.tables[when.table].name]
    words = [*[f"Round {number}"] * calendar.has_rounds, *where, f"turn {own}" if own else "the muster"]
    return ", ".join(words) if len(words) > 1 else words[0].capitalize()

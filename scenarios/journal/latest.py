"""The journal's newest entries, at a cost that does not grow with its length."""

from collections.abc import Sequence

from scenarios.models import Entry, Game

_COLUMNS = ", ".join(f'"{field.column}"' for field in Entry._meta.fields if field.name != "changes")


def latest(game: Game, last: int, tables: Sequence[str | None], up_to: int) -> dict[str | None, list[Entry]]:
    """For each table, or with None for the whole game, those that have a story, newest first.

    It is one query, of a short walk down an index for each. The ORM cannot put limits in a union on SQLite.
    """
    walks, values = [], list[str | int]()
    for feed, table in enumerate(tables):
        of_table = "" if table is None else 'AND "table" = %s'
        walks.append(
            f"SELECT * FROM (SELECT {feed} AS feed, {_COLUMNS} FROM {Entry._meta.db_table} "
            f"WHERE game_id = %s AND number <= %s AND happened <> '[]' {of_table} "
            "ORDER BY number DESC LIMIT %s) AS newest"
        )
        values += [game.pk, up_to, *([] if table is None else [table]), last]
    found: dict[str | None, list[Entry]] = {table: [] for table in tables}
    for entry in Entry.objects.raw(f"{' UNION ALL '.join(walks)} ORDER BY number DESC", values):
        found[tables[vars(entry)["feed"]]].append(entry)
    return found

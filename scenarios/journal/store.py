"""A game's rows, between the database and memory, in a fixed number of queries."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from django.db import connection
from django.db.models import QuerySet

from scenarios.battle.battle import Battle
from scenarios.library.format import Scenario
from scenarios.models import Game
from scenarios.play.world import Change, Snapshot, World


def games() -> QuerySet[Game]:
    """Without their scenarios, which are large and never change: `scenario_of` remembers those."""
    return Game.objects.defer("scenario")


def scenario_of(game: Game) -> Scenario:
    return _scenario(game.pk, game.code, game.opened_at)


@lru_cache(maxsize=64)
def _scenario(pk: int, code: str, opened_at: float) -> Scenario:
    """A deleted game's pk can come round again, so the other two are part of the cache's key."""
    return Scenario.model_validate(Game.objects.values_list("scenario", flat=True).get(pk=pk))


def load(game: Game) -> Battle:
    rows = (row for model in Battle.ROWS for row in model._default_manager.filter(game=game))
    return Battle(scenario_of(game), rows)


def read(code: str) -> tuple[Game, Battle]:
    """A game and its rows, all of one revision, without holding up anybody's tap."""
    with _one_moment():
        game = games().get(code=code)
        return game, load(game)


@contextmanager
def _one_moment() -> Iterator[None]:
    """A transaction that only reads. `atomic` takes the write lock on SQLite, and sees commits elsewhere."""
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def save(game: Game, world: type[World], after: Snapshot, changes: Iterable[Change]) -> None:
    """Writes the rows that `changes` names, as `after` has them."""
    changed = [(change["kind"], change["key"]) for change in changes]
    written = list(world.rows_of({name: after[name] for name in changed if name in after}))
    for row in written:
        row.game = game
    for model in world.ROWS:
        if gone := [key for kind, key in changed if kind == model.kind() and (kind, key) not in after]:
            model._default_manager.filter(game=game, key__in=gone).delete()
        if rows := [row for row in written if type(row) is model]:
            model._default_manager.bulk_create(
                rows, update_conflicts=True, unique_fields=["game", "key"], update_fields=model.state_fields()
            )

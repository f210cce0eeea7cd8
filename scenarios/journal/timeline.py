"""A game's past, read from the changes that its entries recorded. No action is run again."""

from collections.abc import Iterator

from scenarios.models import Entry, Game
from scenarios.play.world import Snapshot, World, wind

Timeline = Iterator[tuple[Entry | None, Snapshot]]


def leading_to(game: Game, world: World) -> Timeline:
    """The rows as the game opened, with no entry, and then as each entry left them, up to `world`.

    That must have been read at `game.revision`. Snapshots may be kept, but not edited.
    """
    played = Entry.objects.filter(game=game, number__lte=game.revision)
    entries = list(played.defer("action", "dice").order_by("number"))
    snapshot = world.snapshot()
    for entry in reversed(entries):
        wind(snapshot, entry.changes, "before")
    yield None, snapshot.copy()
    for entry in entries:
        wind(snapshot, entry.changes, "after")
        yield entry, snapshot.copy()

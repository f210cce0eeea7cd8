"""Entries' numbers, which would otherwise tell everybody how many secret taps a player has made.

An entry that anybody may read takes the next multiple of its world's `PUBLIC_STEP`, and secret ones count
on from there. With a step of 1 they are simply counted.
"""

from scenarios.models import Entry, Game
from scenarios.play.action import Actor


def number_after(last: int, entry: Entry, step: int) -> int:
    """The number that an entry takes, once its story is known."""
    return last - last % step + step if entry.story_for() else last + 1


def revision_for(game: Game, reader: Actor, step: int) -> int:
    """The number of the last entry that this reader knows of."""
    if reader.is_gm:
        return game.revision
    public = game.revision - game.revision % step
    if public == game.revision or not reader.role:
        return public
    since = game.entries.filter(number__gt=public, number__lte=game.revision).defer("changes")
    return max((entry.number for entry in since if _is_known(entry, reader)), default=public)


def _is_known(entry: Entry, reader: Actor) -> bool:
    is_own = (entry.role, entry.subject) == (reader.role, reader.subject)
    return is_own or bool(entry.story_for(reader.role, reader.subject))

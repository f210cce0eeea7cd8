"""A game as it would be if some of its entries had never been played.

The rows are rewound by their recorded changes, and the entries still in force are played again with their
recorded dice and times.
"""

from collections.abc import Mapping, Sequence

from scenarios.dice import Dice
from scenarios.journal.background import giving_way, in_order
from scenarios.journal.undone import Undos, undone
from scenarios.models import Entry, Game
from scenarios.play.action import Action, Actor, Happening
from scenarios.play.world import World
from scenarios.refusal import Refused


class Replay:
    """It can be carried on, so most of it is done before the game is locked."""

    def __init__(self, undo: Entry, world: World, undos: Undos, actions: Mapping[str, type[Action]]) -> None:
        """`world` is at the revision of the undo's game, and `undos` are those that came before this one."""
        targets = undo.undoes or []
        self.undos, self.revision, self._actions = undos, undo.game.revision, actions
        self.standing: list[Entry] = []
        self.dependants: list[Entry] = []
        # By entry, where it is no longer the recorded one.
        self.stories: dict[int, list[Happening]] = {}
        since = _between(undo.game, earliest(targets, undos))
        for earlier in giving_way(reversed(since)):
            world = world.across(earlier.changes, "before")
        self.world = world
        gone = undone({**undos, undo.number: targets})
        self._play([each for each in since if each.number not in gone and each.undoes is None])

    def catch_up(self, game: Game) -> None:
        """With the entries that have been made meanwhile, none of which may be an undo."""
        if game.revision != self.revision:
            self._play(_between(game, self.revision + 1))
            self.revision = game.revision

    def _play(self, entries: Sequence[Entry]) -> None:
        """Leaving out the ones that no longer play as they did."""
        self.standing += entries
        for entry in giving_way(entries):
            draft, rows = self.world.draft()
            if (told := told_again(draft, entry, self._actions)) is None:
                self.dependants.append(entry)
                continue
            self.world = self.world.across(rows.changes())
            if told != entry.happened:
                self.stories[entry.number] = told


def _between(game: Game, first: int) -> list[Entry]:
    return list(in_order(game.entries.filter(number__range=(first, game.revision))))


def play_again(action: Action, world: World, entry: Entry) -> list[Happening]:
    actor = Actor(entry.role, entry.subject)
    return action.perform(world, actor, Dice(entry.dice), now=entry.at, entry=entry.number)


def earliest(targets: Sequence[int], undos: Undos) -> int:
    """Rewinding over an undo brings back what it took, so the rewind has to go past that too."""
    start = min(targets)
    for number in sorted(undos, reverse=True):
        if number >= start:
            start = min(start, *undos[number])
    return start


def told_again(world: World, entry: Entry, actions: Mapping[str, type[Action]]) -> list[Happening] | None:
    """Plays it, and gives its story; or None, if it no longer plays as it did."""
    action = actions[entry.action["action"]].model_validate({"id": entry.action_id, **entry.action})
    try:
        happened = play_again(action, world, entry)
    except Refused:
        return None
    return happened if _outcomes(happened) == _outcomes(entry.happened) else None


def _outcomes(happened: Sequence[Happening]) -> list[str]:
    return [happening["outcome"] or happening["text"] for happening in happened if "outcome" in happening]

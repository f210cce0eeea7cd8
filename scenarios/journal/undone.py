"""Which entries have been taken back. It is derived from the undos, since an undo can be undone."""

from collections.abc import Mapping, Sequence

from scenarios.models import Entry, Game

# The entries that each undo takes back, by its own number.
Undos = Mapping[int, Sequence[int]]


def undos_of(game: Game) -> Undos:
    undos = Entry.objects.filter(game=game, undoes__isnull=False, number__lte=game.revision)
    return {number: targets or [] for number, targets in undos.values_list("number", "undoes")}


def undone(undos: Undos) -> dict[int, int]:
    """For each entry that is not in force, the undo that holds it back."""
    by: dict[int, int] = {}
    for number in sorted(undos, reverse=True):
        if number not in by:
            by = dict.fromkeys(undos[number], number) | by
    return by

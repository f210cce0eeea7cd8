"""An export, made into a game again. All of it is checked before any of it is written."""

from typing import IO

from django.db import DataError, transaction

from scenarios.journal import hand_off, seats, store
from scenarios.journal.export_checks import Checked, check, damaged
from scenarios.models import Application, Entry, Game, Picture
from scenarios.play.changes import changes_between

# For an upload.
MOST_MEGABYTES = 100


def restore(file: IO[bytes]) -> Game:
    """A new game with fresh seats, under its old code if that is free. Or `Malformed`, and nothing."""
    whole, *battles = check(file)
    try:
        with transaction.atomic():
            game = _write(whole)
            for battle in battles:
                hand_off.follow(game, battle.written.game.code, _write(battle, campaign=game))
    except DataError as error:
        raise damaged("rows or journal", "a value does not fit the database") from error
    return store.games().get(pk=game.pk)


def _write(checked: Checked, *, campaign: Game | None = None) -> Game:
    kind, written, rows, entries, pictures = checked
    fields = written.game.model_dump(exclude={"code"}) | {"scenario": written.scenario, "campaign": campaign}
    game, was_free = Game.objects.get_or_create(code=written.game.code, defaults=fields)
    if not was_free:
        game = Game.objects.create(**fields)
    store.save(game, kind.world, rows, changes_between({}, rows))
    for entry in entries:
        entry.game = game
    Entry.objects.bulk_create(entries, batch_size=500)
    Application.objects.bulk_create(Application(game=game, **dict(each)) for each in written.applicants)
    held = (Picture(game=game, **each._asdict()) for each in pictures)
    Picture.objects.bulk_create(held, batch_size=10, ignore_conflicts=True)
    seats.seats_of(game)
    return game

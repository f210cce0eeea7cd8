"""Deleting a game. It goes only once a backup that restores it is on the disk."""

import re
import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from scenarios.hosting import copies
from scenarios.journal import background, backups, store
from scenarios.journal.backups import Backup
from scenarios.journal.export import applicants_of, export, file_name
from scenarios.journal.export_checks import check
from scenarios.journal.publish import publish
from scenarios.journal.restore import restore
from scenarios.models import Game
from scenarios.refusal import Malformed, Refused

TRIES = 3
# The ordinary backups go by another pattern, so they never rotate one of these away.
_NAME = re.compile(r"([A-Z0-9]+)-deleted-(\d+)-[0-9a-f]+\.json")

# The code, title, revision and applicants of a game, and then of each of its battles.
Standing = list[tuple[str, str, int, list[dict[str, Any]]]]


def delete(game: Game) -> Backup:
    """With its battles, if it is a campaign. Raises `Refused` or `Game.DoesNotExist`, and deletes nothing.

    No lock is held while the backup is made, since that would hold up other games. So if a tap has come
    meanwhile, it is made again.
    """
    refuse_alone(game)
    for _ in range(TRIES):
        standing = _standing(game)
        path = _back_up(game)
        try:
            is_deleted = _delete_if_still(game, standing)
        except Game.DoesNotExist:
            path.unlink()
            raise
        if is_deleted:
            for code, _, revision, _ in standing:
                publish(code, revision)
            return Backup(path, game.code, standing[0][2], path.stat().st_mtime)
        path.unlink()
    raise Refused("Nothing was deleted: somebody is playing in this game right now. Ask them to stop first.")


def refuse_alone(game: Game) -> None:
    if campaign := game.campaign:
        raise Refused(f"This battle belongs to the campaign “{campaign.title}”, and goes only with that.")


def kept() -> list[Backup]:
    """Of the games that have been deleted, newest first."""
    return backups.kept(_NAME)


def take_back(backup: Backup) -> Game:
    """The file becomes one of the game's ordinary backups, so the game is no longer listed as deleted."""
    with backup.path.open("rb") as file:
        game = restore(file)
    with suppress(OSError):  # the game is back all the same
        backup.path.replace(copies.folder() / file_name(game))
    return game


def _standing(game: Game, *, lock: bool = False) -> Standing:
    """A campaign is locked before its battles, as it is when their results come home."""
    now = store.game_numbered(game.pk, lock=lock)
    battles = store.games().filter(campaign=now).order_by("pk")
    family = [now, *(battles.select_for_update() if lock else battles)]
    return [(each.code, each.title, each.revision, applicants_of(each)) for each in family]


def _back_up(game: Game) -> Path:
    exported, text = background.run(partial(export, with_applicants=True), game.code)
    name = f"{game.code}-deleted-{exported.revision:05}-{secrets.token_hex(4)}.json"
    try:
        with copies.drafting(name) as draft:
            draft.write_text(text, encoding="ascii")
            with draft.open("rb") as file:
                check(file)
    except OSError as error:
        cause = f"could not be written to {copies.folder()} ({error.strerror or error})."
        raise Refused(f"Nothing was deleted, because its backup {cause}") from error
    except Malformed as fault:
        raise Refused(f"Nothing was deleted, because its backup would not restore it. {fault}") from fault
    return copies.folder() / name


def _delete_if_still(game: Game, standing: Standing) -> bool:
    with store.writing():
        if _standing(game, lock=True) != standing:
            return False
        store.games().filter(campaign=game).delete()
        store.games().filter(pk=game.pk).delete()
    return True

"""An export of each game as each turn starts or chapter opens, written while play goes on."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from django.db import connection

from scenarios.hosting import copies
from scenarios.journal import background, saving, store
from scenarios.journal.export import export, file_name
from scenarios.models import Chapter, Entry, Game

MOST_A_GAME, MOST_GAMES = 12, 20
# A battle with so many tables has one in so many seconds at most.
MANY_TABLES, LEAST_GAP = 10, 60
_NAME = re.compile(r"([A-Z0-9]+)-entry-(\d+)\.json")

_writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="backups")
# Games whose backup has not begun. Tables that start their turns together share one.
_waiting: set[str] = set()
# When each game's last was asked for. A restored game has its old code, but never its old pk.
_asked: dict[tuple[int, str], float] = {}


@dataclass(frozen=True)
class Backup:
    path: Path
    code: str
    revision: int
    at: float


def after(entry: Entry) -> None:
    """Hears of each entry once it is on the disk."""
    saving.worked()
    if not _is_a_milestone(entry):
        return
    # A campaign's export holds its battles, and only that restores them still linked to it.
    for game in filter(None, (entry.game, entry.game.campaign)):
        if game.code not in _waiting and not _is_too_soon(game, entry.at):
            _waiting.add(game.code)
            _asked[game.pk, game.code] = entry.at
            _writer.submit(_back_up, game.code)


def _is_too_soon(game: Game, now: float) -> bool:
    """In a large hall some table is always starting a turn, so all that are kept would be a minute old."""
    is_large = not game.is_campaign and len(store.scenario_of(game).tables) >= MANY_TABLES
    return is_large and 0 <= now - _asked.get((game.pk, game.code), 0) < LEAST_GAP


def _is_a_milestone(entry: Entry) -> bool:
    return any(happening["sort"] == "turn" for happening in entry.happened) or any(
        change["kind"] == Chapter.kind() and change["before"] is None for change in entry.changes
    )


def finish() -> None:
    """Waits for the backups that have been asked for."""
    _writer.submit(lambda: None).result()


def kept(pattern: re.Pattern[str] = _NAME) -> list[Backup]:
    """Newest first. The pattern finds the code and the revision in a file's name."""
    named = ((at, path, pattern.fullmatch(path.name)) for at, path in copies.newest_first("*.json"))
    return [Backup(path, name[1], int(name[2]), at) for at, path, name in named if name]


def _back_up(code: str) -> None:
    _waiting.discard(code)
    try:
        game, text = background.run(export, code)
        with copies.drafting(file_name(game)) as draft:
            draft.write_text(text, encoding="ascii")
        _rotate(code)
    except Game.DoesNotExist:
        pass
    except Exception as error:  # nobody else is waiting on this thread to hear of it
        saving.failed(error, saving.BACKUP)
    else:
        saving.worked(saving.BACKUP)
    finally:
        connection.close()


def _rotate(code: str) -> None:
    """By revision within a game, so that a clock set back cannot cost it its newest backup."""
    backups = kept()
    games = list(dict.fromkeys([code, *(backup.code for backup in backups)]))[:MOST_GAMES]
    revision = Game.objects.values_list("revision", flat=True).get(code=code)
    seen: Counter[str] = Counter()
    # Those from beyond the present were left by a game that has been restored to an earlier turn.
    for backup in sorted(backups, key=lambda b: (b.code == code and b.revision > revision, -b.revision)):
        seen[backup.code] += 1
        if backup.code not in games or seen[backup.code] > MOST_A_GAME:
            backup.path.unlink(missing_ok=True)

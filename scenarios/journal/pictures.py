"""The pictures that a game, or the host, holds. None is ever changed, and they go only with their game."""

import re
from collections.abc import Iterable, Iterator

from django.db.models import QuerySet, Sum
from django.db.models.functions import Length

from scenarios.journal import store
from scenarios.models import Game, Picture
from scenarios.pictures import DIGEST, Tidied, as_data_url
from scenarios.refusal import Refused, Unknown

# In base64 they take a third more, and the export must still be one that can be uploaded.
MOST_BYTES_A_GAME = 45_000_000

# Users' text is escaped, so only our own markup has a bare quote before an address.
_ADDRESS = re.compile(rf'((?:src|href)=")/pictures/({DIGEST})\.webp(?=")')


def keep(game: Game | None, picture: Tidied) -> None:
    """Or `Refused`. Keeping the same one again changes nothing."""
    with store.writing():
        if game and not _held(game, picture.digest).exists():
            _check_room(game, picture)
        fields = {"content": picture.content, "width": picture.width, "height": picture.height}
        Picture.objects.defer("content").get_or_create(game=game, digest=picture.digest, defaults=fields)


def _check_room(game: Game, picture: Tidied) -> None:
    taken = Picture.objects.filter(game=game).aggregate(size=Sum(Length("content"), default=0))["size"]
    if taken + len(picture.content) > MOST_BYTES_A_GAME:
        raise Refused(
            f"There is no room for it: a game’s pictures may take {MOST_BYTES_A_GAME // 10**6} MB in all."
        )


def content_of(game: Game | None, digest: str) -> bytes | None:
    content = _held(game, digest).values_list("content", flat=True).first()
    return None if content is None else bytes(content)


def contents_of(game: Game) -> Iterator[tuple[str, bytes]]:
    """Each with its digest, read one at a time."""
    for digest in Picture.objects.filter(game=game).order_by("pk").values_list("digest", flat=True):
        if content := content_of(game, digest):
            yield digest, content


def check_held(game: Game, digests: Iterable[str]) -> None:
    if any(not _held(game, digest).exists() for digest in digests):
        raise Unknown("That picture has not reached this game. Send it again.")


def inlined(game: Game, html: str) -> str:
    """The page with its pictures inside it, for a file that opens with no server."""

    def inside(found: re.Match[str]) -> str:
        content = content_of(game, found[2])
        return found[1] + as_data_url(content) if content else found[0]

    return _ADDRESS.sub(inside, html)


def _held(game: Game | None, digest: str) -> QuerySet[Picture]:
    return Picture.objects.filter(game=game, digest=digest)

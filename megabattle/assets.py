"""Static files, straight from where they are installed: gzipped, and never stale after an upgrade."""

import gzip
import hashlib
import re
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any
from wsgiref.headers import Headers

from django.conf import settings
from servestatic import ServeStaticASGI
from servestatic.responders import MissingFileError, StaticFile

from megabattle import static_version
from megabattle.policy import POLICY

Application = Callable[[Any, Any, Any], Awaitable[None]]

PREFIX = "/static/"
FOR_GOOD = "max-age=31536000, immutable"
_VERSIONED = re.compile(f"^{PREFIX}{static_version.PATTERN}/")
TEXT = {".css", ".js", ".json", ".svg", ".txt", ".webmanifest"}
# A policy binds only a page, which an SVG can be, or a worker, and we have none. It weighs on a first visit.
NEVER_A_PAGE = {".css", ".js", ".woff2"}


class Assets(ServeStaticASGI):
    def get_static_file(self, path: str, url: str, stat_cache: object = None) -> StaticFile:
        try:
            content = Path(path).read_bytes()
        except (OSError, ValueError):
            raise MissingFileError(path) from None
        digest = hashlib.sha256(content).hexdigest()[:20]
        # At any other URL the browser keeps its copy but asks each time.
        keeping = FOR_GOOD if url.startswith(settings.STATIC_URL) else "no-cache"
        # Installers reset dates, so the tag is a hash.
        headers = Headers([("Cache-Control", keeping), ("ETag", f'"{digest}"')])
        headers["X-Content-Type-Options"] = "nosniff"
        if Path(path).suffix not in NEVER_A_PAGE:
            headers["Content-Security-Policy"] = POLICY
        self.add_mime_headers(headers, path, url)
        packed = _gzipped(content, digest) if Path(path).suffix in TEXT else None
        return StaticFile(path, headers.items(), encodings={"gzip": str(packed)} if packed else None)


def _gzipped(content: bytes, digest: str) -> Path | None:
    """A gzipped copy, kept in the data folder because the installed package may be read-only."""
    packed: Path = settings.DATA_FOLDER / "cache" / f"{digest}.gz"
    if packed.exists():
        return packed
    try:
        packed.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=packed.parent) as drafts:
            draft = Path(drafts, "draft")
            draft.write_bytes(gzip.compress(content))
            draft.replace(packed)
    except OSError:  # on a full disk the pages still need their styles
        return None
    return packed


def with_static_files(pages: Application) -> Application:
    assets = Assets(pages, autorefresh=True)
    for folder in settings.STATICFILES_DIRS:
        assets.add_files(folder, prefix=settings.STATIC_URL)
        assets.add_files(folder, prefix=PREFIX)

    async def application(scope: Any, receive: Any, send: Any) -> None:
        path = scope["path"]
        if _VERSIONED.match(path) and not path.startswith(settings.STATIC_URL):
            # A page from before an upgrade gets today's file, though not to keep under the old name.
            scope = scope | {"path": _VERSIONED.sub(PREFIX, path)}
        # Looking for a file costs a trip to another thread, which a tap should not pay.
        handler = assets if path.startswith(PREFIX) else pages
        await handler(scope, receive, send)

    return application

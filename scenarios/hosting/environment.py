"""What the environment variables choose: the data folder, the database, Redis and the public address."""

import os
import re
import secrets
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs

CONNECT_SECONDS = 5
# The pool doubles its delay for as long as it keeps trying. Once it gives up, the next request tries at once.
RECONNECT_SECONDS = 3
# Every channel's name in Redis starts with this.
REDIS_PREFIX = "megabattle"

LISTENING_ON = "MEGABATTLE_LISTENING_ON"


class CannotStart(Exception):
    """The set-up is wrong. The message is one line that says how."""


def data_folder() -> Path:
    """The folder that holds the secret key and the SQLite database, made if it is missing."""
    chosen = os.environ.get("MEGABATTLE_DATA") or platformdirs.user_data_dir("megabattle", appauthor=False)
    folder = Path(chosen).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        why = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise CannotStart(
            f"Cannot write to the data folder {folder} ({why}). Choose another with MEGABATTLE_DATA."
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    """This installation's secret, made on the first run."""
    path = folder / "secret-key"
    try:
        if not path.exists():
            _write_secret(path)
        key = path.read_text(encoding="ascii", errors="replace").strip()
    except OSError as error:
        raise CannotStart(f"Cannot keep the secret key in {path} ({error.strerror}).") from error
    if not key:
        raise CannotStart(f"The secret key in {path} is empty. Delete the file to have a new one made.")
    return key


def _write_secret(path: Path) -> None:
    """Write it whole or not at all. Of two commands that start together, the first one's key stands."""
    handle, name = tempfile.mkstemp(dir=path.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "w", encoding="ascii") as file:
            file.write(secrets.token_urlsafe(48))
            file.flush()
            os.fsync(handle)
        try:
            os.link(draft, path)
        except FileExistsError:
            pass
        except OSError:  # a memory stick's file system has no links
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def database(folder: Path) -> dict[str, Any]:
    """PostgreSQL when DATABASE_URL is set, else SQLite in the data folder."""
    url = os.environ.get("DATABASE_URL")
    return _postgresql(url) if url else _sqlite(folder / "megabattle.sqlite3")


def _sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "OPTIONS": {
            # FULL, because a confirmed tap must outlive a flat battery. On macOS that takes fullfsync too.
            "init_command": "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            # A deferred transaction that meets another writer fails at once; this one waits its turn.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    # The URL holds a password, so no message repeats it.
    malformed = CannotStart("DATABASE_URL should look like postgres://USER:PASSWORD@HOST:5432/NAME.")
    try:
        config: dict[str, Any] = dict(dj_database_url.parse(url, conn_health_checks=True))
    except ValueError:
        raise malformed from None
    if config["ENGINE"] != "django.db.backends.postgresql" or not config["NAME"]:
        raise malformed
    config["OPTIONS"] = {
        "connect_timeout": CONNECT_SECONDS,
        **config.get("OPTIONS", {}),
        "pool": {
            "min_size": 2,
            "max_size": 12,
            "timeout": 2 * CONNECT_SECONDS,
            "reconnect_timeout": RECONNECT_SECONDS,
        },
    }
    return config


def redis_url() -> str | None:
    url = os.environ.get("REDIS_URL")
    if not url:
        return None
    if not (_has_host(url, "redis", "rediss") or url.startswith("unix:///")):
        raise CannotStart("REDIS_URL should look like redis://HOST:6379/0.")
    return url


def channel_layer(redis: str | None) -> dict[str, Any]:
    if redis is None:
        return {"BACKEND": "channels.layers.InMemoryChannelLayer"}
    # With a socket timeout, redis-py writes through `wait_for`, which in Python 3.11 can lose a cancel.
    # Keep-alive is how a subscriber, which only reads, finds that its connection has died.
    host = {"address": redis, "socket_timeout": None, "socket_connect_timeout": CONNECT_SECONDS}
    if not redis.startswith("unix:"):
        host["socket_keepalive"] = True
    return {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [host], "prefix": REDIS_PREFIX},
    }


def listening_on() -> str:
    """`serve`'s --host, which it hands to its workers. Blank under any other server."""
    return os.environ.get(LISTENING_ON, "")


def public_url() -> str | None:
    """The address to put in links and QR codes, if MEGABATTLE_URL gives one."""
    url = os.environ.get("MEGABATTLE_URL", "").strip().rstrip("/")
    if not url:
        return None
    if not _has_host(url, "http", "https") or url.partition("://")[2] != urlsplit(url).netloc:
        raise CannotStart("MEGABATTLE_URL should look like http://192.168.1.20:8000, with no path.")
    return url


def discord_origin() -> str:
    """Discord, unless MEGABATTLE_DISCORD names a mock of it on this machine."""
    if not (url := os.environ.get("MEGABATTLE_DISCORD")):
        return "https://discord.com"
    if not re.fullmatch(r"http://127\.0\.0\.1:[0-9]{1,5}", url):
        raise CannotStart("MEGABATTLE_DISCORD is for tests, and should look like http://127.0.0.1:9000.")
    return url


def allowed_hosts(url: str) -> list[str]:
    """The public name, and this machine's own for a health probe."""
    host = urlsplit(url).hostname or ""
    return [f"[{host}]" if ":" in host else host, "localhost", "127.0.0.1", "[::1]"]


def _has_host(url: str, *schemes: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False

"""Tells every server process that a game has a new revision. That is all the channel layer carries."""

import asyncio
import logging

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

log = logging.getLogger(__name__)

PATIENCE = 0.5


def group_of(code: str) -> str:
    return f"game.{code}"


@async_to_sync
async def publish(code: str, revision: int) -> None:
    """Never fails the tap: the heartbeat finds a revision that nobody was told of."""
    try:
        async with asyncio.timeout(PATIENCE):
            await get_channel_layer().group_send(group_of(code), {"type": "revision", "revision": revision})
    except Exception as error:
        log.warning("Screens will catch up at the next heartbeat: the channel layer failed (%r).", error)

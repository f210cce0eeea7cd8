"""A map's picture, kept in its campaign's file as a data URI so that exports carry it."""

import re
from base64 import b64decode
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from scenarios import pictures
from scenarios.refusal import Malformed

# As base64 it leaves room for the largest map in a file of parsing.LONGEST.
MOST_BYTES = 300_000
# The context for a campaign that has yet to start. A stored one keeps its picture as it is.
NEW = {"is_new": True}
# Pillow does not judge a stored picture, since one that it cannot read would shut its whole campaign.
# Never SVG, which can hold scripts.
_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/webp": rb"RIFF.{4}WEBP",
}


def decoded(uri: str) -> tuple[str, bytes]:
    """Its media type and its content."""
    head, _, body = uri.partition(";base64,")
    kind = head.removeprefix("data:")
    try:
        content = b64decode(body, validate=True)
    except ValueError:
        content = b""
    if kind == head or kind not in _SIGNATURES or not re.match(_SIGNATURES[kind], content, re.DOTALL):
        raise ValueError("it should be a PNG, JPEG or WebP picture, as a data URI")
    if len(content) > MOST_BYTES:
        raise ValueError(f"a picture may take {MOST_BYTES // 1000} kB at most")
    return kind, content


def _blank_or_sound(uri: str, info: ValidationInfo) -> str:
    if uri:
        _, content = decoded(uri)
        if info.context is NEW:
            decoded(uri := _tidied(content))
    return uri


def _tidied(content: bytes) -> str:
    try:
        return pictures.as_data_url(pictures.kept(content).content)
    except Malformed as refusal:
        raise ValueError(str(refusal).rstrip(".")) from None


Picture = Annotated[str, AfterValidator(_blank_or_sound)]

"""A picture made fit to keep: upright, small, and with no word of where it was taken."""

import hashlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Annotated, NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError
from pydantic import StringConstraints

from scenarios.refusal import Malformed

MOST_BYTES = 20_000_000
MOST_PIXELS = 65_000_000
LONGEST_SIDE = 1920
MEDIA_TYPE = "image/webp"

TOO_LARGE = f"That picture is too large: its file may take {MOST_BYTES // 10**6} MB at most."
TOO_MANY_PIXELS = f"That picture is too large: it may have {MOST_PIXELS // 10**6} million pixels at most."
NOT_A_PICTURE = "That is not a JPEG, PNG, WebP or GIF picture. Save it as one of those, and try again."
DAMAGED = "That picture is damaged or cut short. Save it again, or choose another."

DIGEST = "[0-9a-f]{32}"
# A picture's name is made from its content, so sending one twice keeps one.
Digest = Annotated[str, StringConstraints(pattern=f"^{DIGEST}$")]

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


class Tidied(NamedTuple):
    content: bytes
    width: int
    height: int
    digest: str


def tidy(data: bytes) -> Tidied:
    """Or `Malformed`. One that is too large is refused from its header."""
    with _opened(data) as image:
        scale = LONGEST_SIDE / max(image.size)
        # A JPEG can be decoded at a half, a quarter or an eighth of its size, which is far quicker.
        image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
        upright = ImageOps.exif_transpose(image)
        if upright.mode == "I;16":  # a scanner's 16-bit grey, which `convert` would clip to white
            upright = upright.point(lambda grey: grey / 256)
        upright = upright.convert("RGBA" if image.has_transparency_data else "RGB")
        upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        # Pillow writes some of `info` back into the file.
        upright.info.clear()
        upright.save(out := BytesIO(), "WEBP", quality=75, method=2)
    return _named(out.getvalue(), upright.size)


def kept(data: bytes) -> Tidied:
    """For a picture from one of our own files. One that is tidy already keeps its bytes and its digest."""
    with _opened(data) as image:
        is_plain = image.format == "WEBP" and not getattr(image, "is_animated", False)
        if (
            is_plain
            and max(image.size) <= LONGEST_SIDE
            and not image.info.keys() & {"exif", "xmp", "icc_profile"}
        ):
            return _named(data, image.size)
    return tidy(data)


def url_of(digest: str) -> str:
    return f"/pictures/{digest}.webp"


def as_data_url(content: bytes) -> str:
    return f"data:{MEDIA_TYPE};base64,{b64encode(content).decode()}"


def from_data_url(text: str) -> Tidied:
    head, _, encoded = text.strip().partition(";base64,")
    if not head.startswith("data:image/") or not encoded:
        raise Malformed(
            "A picture is written as a data address, which starts “data:image/png;base64,” or the like."
        )
    try:
        data = b64decode(encoded)
    except ValueError:
        raise Malformed(DAMAGED) from None
    return kept(data)


def _named(content: bytes, size: tuple[int, int]) -> Tidied:
    return Tidied(content, *size, hashlib.sha256(content).hexdigest()[:32])


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    if len(data) > MOST_BYTES:
        raise Malformed(TOO_LARGE)
    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Malformed(TOO_MANY_PIXELS)
            yield image
    except UnidentifiedImageError:
        raise Malformed(NOT_A_PICTURE) from None
    except Image.DecompressionBombError:
        raise Malformed(TOO_MANY_PIXELS) from None
    except Malformed:
        raise
    except Exception as error:  # each of Pillow's readers fails on a damaged file in ways of its own
        raise Malformed(DAMAGED) from error

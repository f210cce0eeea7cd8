"""A photo or a plan of a real table, and where its places, objectives and wall pieces are on it."""

from collections.abc import Collection, Iterator
from typing import Annotated

from pydantic import Field

from scenarios.library.faults import Fault, Path, unknown
from scenarios.pictures import Digest
from scenarios.words import Key, Spec

# As many as a table may have of places, objectives and wall pieces.
MOST_PINS = 100

Share = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False)]
Pixels = Annotated[int, Field(ge=1, le=100_000)]


class PinSpec(Spec):
    x: Share = Field(description="From the picture's left edge, which is 0, to its right, which is 1.")
    y: Share = Field(description="From its top, which is 0, to its bottom, which is 1.")


class PhotoSpec(Spec):
    picture: Digest
    # They give its shape, so that the map is laid out without opening it.
    width: Pixels
    height: Pixels
    pins: Annotated[dict[Key, PinSpec], Field(max_length=MOST_PINS)] = {}

    def faults(self, pinnable: Collection[str], at: Path = ()) -> Iterator[Fault]:
        for key in self.pins:
            yield from unknown(
                key, pinnable, "a place, objective or wall piece of this table", (*at, "pins", key)
            )

"""What every campaign file has, in format 1."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from scenarios.library.faults import Fault
from scenarios.library.format import Arms, Colour
from scenarios.words import Key, Name, Spec, Text

# People write Monday, Sea and Cavalry.
AnyCase = BeforeValidator(lambda word: word.lower() if isinstance(word, str) else word)


class RealmSpec(Spec):
    id: Key
    name: Name
    colour: Colour = "silver"
    emblem: Arms = "shield"


class CampaignSpec(Spec):
    format: Literal[1]
    id: Key
    # It tells a campaign's file from a battle's.
    system: str
    title: Name
    summary: Text = ""
    credit: Text = ""
    realms: Annotated[Sequence[RealmSpec], Field(min_length=2, max_length=10)]

    def faults(self) -> Iterator[Fault]:
        """What is wrong between its parts."""
        seen = {"gm"}
        for index, realm in enumerate(self.realms):
            if realm.id in seen:
                yield Fault(("realms", index, "id"), f"is “{realm.id}”, which is taken")
            seen.add(realm.id)

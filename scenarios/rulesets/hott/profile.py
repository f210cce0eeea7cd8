"""An element's stats."""

from typing import Annotated, Any

from pydantic import Field, ValidatorFunctionWrapHandler, WrapValidator

from scenarios.rulesets.hott.elements import ELEMENTS, Element, ElementType
from scenarios.rulesets.words import Spec

STRONGHOLD = "stronghold"


def _or_stronghold(written: Any, as_element: ValidatorFunctionWrapHandler) -> Any:
    return STRONGHOLD if str(written).lower() == STRONGHOLD else as_element(written)


class Profile(Spec):
    type: Annotated[ElementType, WrapValidator(_or_stronghold)] = Field(
        "warband", description="A type of element, or stronghold."
    )
    general: bool = False
    late: bool = Field(False, description="Its army must roll a 6 to arrive.")

    @property
    def element(self) -> Element:
        return ELEMENTS.get(self.type) or Element("Stronghold", 0, 6, 6)


class Options(Spec):
    """There are none."""

"""What an export must look like. The shapes of rows and entries are drawn from their models."""

from functools import cache
from typing import Annotated, Any

from django.db import models
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, create_model

from scenarios.journal.export import ENTRY_FIELDS
from scenarios.models import Entry, Row

Key = Annotated[str, StringConstraints(pattern=r"^([-a-zA-Z0-9_]{1,80}|\*)$")]
Count = Annotated[int, Field(ge=0, lt=2**31)]
# Every float is a time, or a length of time, in seconds.
Seconds = Annotated[float, Field(gt=-1e11, lt=1e11)]
_TYPES: dict[str, Any] = {
    "CharField": str,
    "TextField": str,
    "BooleanField": bool,
    "FloatField": Seconds,
    "PositiveIntegerField": Count,
    "IntegerField": Annotated[int, Field(ge=-(2**31), lt=2**31)],
    "BigIntegerField": Annotated[int, Field(ge=-(2**63), lt=2**63)],
}


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class WrittenGame(Part):
    code: Annotated[str, StringConstraints(pattern=r"^[A-Z0-9]{1,12}$")]
    kind: str
    title: Annotated[str, StringConstraints(max_length=120)]
    opened_at: Seconds
    revision: Count


class WrittenRow(Part):
    kind: str
    key: Key
    fields: dict[str, Any]


class WrittenChange(Part):
    kind: str
    key: Key
    before: dict[str, Any] | None
    after: dict[str, Any] | None


class WrittenHappening(Part):
    model_config = ConfigDict(extra="allow")

    sort: str
    text: str
    outcome: str = ""
    about: str = ""
    only: list[str] = []


class Written(Part):
    format: int
    game: WrittenGame
    scenario: dict[str, Any]
    rows: list[WrittenRow]
    journal: list[dict[str, Any]]
    battles: list["Written"] = []


def _shape(model: type[models.Model], names: tuple[str, ...], *, partial: bool, **types: Any) -> type[Part]:
    """A field that has a default may be left out, as it is from a file older than the field."""
    fields: dict[str, Any] = {}
    for field in model._meta.fields:
        if field.name in names:
            default = field.get_default()
            plain = type(default) if isinstance(default, list | dict) else Any
            kind = types.get(field.name) or _TYPES.get(field.get_internal_type(), plain)
            optional = partial or field.has_default() or field.blank or field.null
            fields[field.name] = (kind | None if field.null else kind, default if optional else ...)
    return create_model(model.__name__, __base__=Part, **fields)


@cache
def row_shape(model: type[Row], *, partial: bool) -> type[Part]:
    return _shape(model, model.state_fields(), partial=partial)


ENTRY_SHAPE = _shape(
    Entry,
    ENTRY_FIELDS,
    partial=False,
    action=dict[str, Any],
    dice=list[int],
    happened=list[WrittenHappening],
    changes=list[WrittenChange],
    undoes=Annotated[list[Count], Field(min_length=1)],
)

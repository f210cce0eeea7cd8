"""What an export must look like. The shapes of rows and entries are drawn from their models."""

from functools import cache
from typing import Annotated, Any, TypeVar

from django.db import models
from pydantic import BaseModel, ConfigDict, FailFast, Field, StringConstraints, create_model, model_validator

from scenarios.journal.export import ENTRY_FIELDS
from scenarios.models import Entry, Row
from scenarios.pictures import Digest

MOST_FIELDS = 100

T = TypeVar("T")
# It stops at its first faulty item. A complaint takes far more memory than the `{}` that it is about.
Many = Annotated[list[T], FailFast()]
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

    @model_validator(mode="before")
    @classmethod
    def _few_fields(cls, written: Any) -> Any:
        if isinstance(written, dict) and len(written) > MOST_FIELDS:
            raise ValueError(f"it has more than {MOST_FIELDS} fields")
        return written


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


class WrittenEdit(Part):
    at: Annotated[list[str | Count], Field(min_length=2, fail_fast=True)]
    before: list[Any]
    after: list[Any]


class WrittenChange(Part):
    kind: str
    key: Key
    before: dict[str, Any] | None
    after: dict[str, Any] | None
    edits: Many[WrittenEdit] = []


class WrittenHappening(Part):
    model_config = ConfigDict(extra="allow")

    sort: str
    text: str
    outcome: str = ""
    about: str = ""
    only: Many[str] = []


class WrittenApplicant(Part):
    player: Annotated[str, StringConstraints(max_length=120)]
    army_name: Annotated[str, StringConstraints(max_length=120)]
    side: Key
    ruleset: Key
    units: Many[dict[str, Any]]


class WrittenPicture(Part):
    digest: Digest
    content: str


class Written(Part):
    format: int
    game: WrittenGame
    scenario: dict[str, Any]
    rows: Many[WrittenRow]
    journal: Many[dict[str, Any]]
    pictures: Many[WrittenPicture] = []
    applicants: Many[WrittenApplicant] = []
    battles: Annotated[list["Written"], FailFast()] = []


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
    dice=Many[int],
    happened=Many[WrittenHappening],
    changes=Many[WrittenChange],
    undoes=Annotated[list[Count], Field(min_length=1, fail_fast=True)],
)

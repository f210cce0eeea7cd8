"""The format's JSON Schema. `python -m scenarios.library.schema` prints docs/scenario.schema.json."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from scenarios.library.format import Scenario
from scenarios.library.wording import add_wording
from scenarios.pictures import DIGEST


class _Worded(GenerateJsonSchema):
    def model_schema(self, schema: core_schema.ModelSchema) -> dict[str, Any]:
        shape = super().model_schema(schema)
        add_wording(shape, schema["cls"])
        return shape

    def str_schema(self, schema: core_schema.StringSchema) -> dict[str, Any]:
        """A file may give a picture any name, which becomes its digest as the file is read."""
        return {"type": "string"} if schema.get("pattern") == f"^{DIGEST}$" else super().str_schema(schema)


def schema() -> dict[str, Any]:
    shape = Scenario.model_json_schema(schema_generator=_Worded)
    shape["properties"]["pictures"] = {
        "title": "Pictures",
        "description": "Only in a file: each picture's data address, by the name that it is used under.",
        "type": "object",
        "additionalProperties": {"type": "string"},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **shape,
        "title": "megabattle scenario",
        "description": "`megabattle validate` also checks a ruleset's stats, and that what is named exists.",
    }


def schema_text() -> str:
    return json.dumps(schema(), indent=2, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")

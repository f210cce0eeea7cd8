"""The format's JSON Schema. `python -m scenarios.library.schema` prints docs/scenario.schema.json."""

import json
from typing import Any

from scenarios.library.format import Scenario


def schema() -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **Scenario.model_json_schema(),
        "title": "megabattle scenario",
        "description": "`megabattle validate` also checks a ruleset's stats, and that what is named exists.",
    }


def schema_text() -> str:
    return json.dumps(schema(), indent=2, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")

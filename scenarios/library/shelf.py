"""The scenarios that ship, by id."""

from functools import cache
from pathlib import Path

from scenarios.library.format import Scenario
from scenarios.library.reader import Faulty, read
from scenarios.rulesets.words import listed

SHIPPED = Path(__file__).parent / "shipped"


def ids() -> list[str]:
    return sorted(path.stem for path in SHIPPED.glob("*.yaml"))


@cache
def shipped(scenario_id: str) -> Scenario:
    return read((SHIPPED / f"{scenario_id}.yaml").read_bytes())


def find(id_or_path: str) -> Scenario:
    """For the command line: a library id, or else a file."""
    if id_or_path in ids():
        return shipped(id_or_path)
    try:
        return read(Path(id_or_path).read_bytes())
    except FileNotFoundError:
        raise Faulty(
            f"There is no file or scenario “{id_or_path}”. The library has {listed(ids())}."
        ) from None
    except OSError as error:
        raise Faulty(f"Cannot read “{id_or_path}”: {error.strerror}.") from None

"""The scenarios and campaigns that ship, by id."""

from functools import cache
from pathlib import Path

from scenarios.library.campaigns.common import CampaignSpec
from scenarios.library.format import Scenario
from scenarios.library.reader import Faulty, Whole, as_battle, read_any, read_whole
from scenarios.registry import folders
from scenarios.words import listed

SHIPPED = Path(__file__).parent / "shipped"


@cache
def files(folder: str = "") -> dict[str, Path]:
    """By id: the library's own, and each game system's. Campaigns have a folder, so none need be read."""
    found = (path for each in (SHIPPED, *folders("shipped")) for path in (each / folder).glob("*.yaml"))
    return {path.stem: path for path in found}


def ids() -> list[str]:
    return sorted(files())


def campaign_ids() -> list[str]:
    return sorted(files("campaigns"))


def shipped(scenario_id: str) -> Scenario:
    return as_battle(whole(scenario_id).spec)


@cache
def whole(scenario_id: str) -> Whole:
    return read_whole(files()[scenario_id].read_bytes())


@cache
def campaign(campaign_id: str) -> CampaignSpec:
    found = read_any(files("campaigns")[campaign_id].read_bytes())
    assert isinstance(found, CampaignSpec)
    return found


def find(id_or_path: str) -> Scenario:
    """For the command line: a battle's library id, or else its file."""
    found = find_any(id_or_path)
    if isinstance(found, CampaignSpec):
        raise Faulty(f"“{id_or_path}” is a campaign, and a battle's scenario is needed here.")
    return found


def find_any(id_or_path: str) -> Scenario | CampaignSpec:
    return find_whole(id_or_path).spec


def find_whole(id_or_path: str) -> Whole:
    if id_or_path in ids():
        return whole(id_or_path)
    if id_or_path in campaign_ids():
        return Whole(campaign(id_or_path))
    return read_whole(source_of(id_or_path))


def source_of(id_or_path: str) -> bytes:
    try:
        return (files() | files("campaigns")).get(id_or_path, Path(id_or_path)).read_bytes()
    except FileNotFoundError:
        library = listed(sorted([*ids(), *campaign_ids()]))
        raise Faulty(f"There is no file or scenario “{id_or_path}”. The library has {library}.") from None
    except OSError as error:
        raise Faulty(f"Cannot read “{id_or_path}”: {error.strerror}.") from None

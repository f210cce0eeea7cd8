"""Programs keep working: all that a release let them name is still there."""

from importlib.metadata import version

import pytest

from tests.released.samples import RELEASES, lost
from tests.released.surface import broken_since, surface


def test_this_version_has_its_samples():
    assert version("megabattle") in [release.version for release in RELEASES], "see tests/released/README.md"


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.version)
def test_commands_routes_actions_and_fields_have_only_been_added_to(release):
    assert broken_since(release.surface, surface()) == []


MOVE = ["action battle move", "action battle move to", "action battle move to required"]


@pytest.mark.parametrize(
    ("today", "broken"),
    [
        ([*MOVE, "action battle move pace"], []),
        ([*MOVE, "action battle fly", "action battle fly to", "action battle fly to required"], []),
        (MOVE[:2], []),
        (MOVE[:1], ["gone: action battle move to"]),
        ([*MOVE, "action battle move pace required"], ["new: action battle move pace required"]),
    ],
)
def test_a_lost_field_or_a_new_demand_breaks_a_program_and_nothing_else_does(today, broken):
    assert broken_since(MOVE, today) == broken


@pytest.mark.parametrize(
    ("today", "faults"),
    [
        ({"units": [{"damage": 4, "mood": "grim"}], "weather": "snow"}, []),
        ({"units": [{"damage": 0}]}, ["/units/0/damage was 4, and is 0"]),
        ({"units": [{"wounds": 4}]}, ["/units/0/damage is gone"]),
        ({"units": []}, ["/units was [{'damage': 4}], and is []"]),
    ],
)
def test_a_state_may_gain_fields_but_not_lose_or_change_any(today, faults):
    assert lost({"units": [{"damage": 4}]}, today) == faults

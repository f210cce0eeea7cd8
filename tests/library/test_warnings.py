from io import StringIO

import pytest
from django.core.management import call_command

from scenarios.library import shelf
from scenarios.library.format import Scenario
from scenarios.library.reader import read
from scenarios.library.warnings import warnings
from tests.library.harbour import edited, harbour
from tests.library.samples import SMALL

VICTORY = "by: points, ends: all_tables"
BLAZE = "{value: {track: fire}, at_least: 10}"
WIND = "{effect: change, track: fire, amount: d3}"


@pytest.mark.parametrize("name", shelf.ids())
def test_nothing_that_ships_has_a_warning(name):
    assert warnings(shelf.shipped(name)) == []


@pytest.mark.parametrize(
    "swaps",
    [
        (),
        (BLAZE, "{value: {track: powder, owner: all}, at_least: 10}"),
        (BLAZE, "{any: [{value: {track: fire}, at_least: 11}, {holds: [guns]}]}"),
        (BLAZE, "{value: {track: fire, times: -1}, at_most: -10}"),
        (BLAZE, "{value: {units: {tags: [admiral]}}, at_least: 40}"),
        ("cost: {powder: 2}", "cost: {powder: 5}"),
        ("delay: 1", "delay: 4"),
        ("order: alternating\n    phases: [fleet, town]", "order: together\n    phases: [fleet]"),
    ],
)
def test_what_may_happen_has_no_warning(swaps):
    assert warnings(harbour(*swaps)) == []


@pytest.mark.parametrize(
    ("swaps", "warning"),
    [
        ((VICTORY, "by: track, track: fire, ends: all_tables", ", winner: none", ""), "always a draw"),
        ((VICTORY, "by: destroyed, ends: all_tables"), "tables.1.objectives.0.points can never be scored"),
        (
            (VICTORY, "by: destroyed, ends: all_tables"),
            "powers.1.effects.0 scores points that decide nothing",
        ),
        (
            ("phases: [fleet, town]", "phases: [fleet]"),
            "armies.2.side is Townsfolk, which has no phase at The Fort",
        ),
        (("phases: [fleet, town]", "phases: [fleet, {side: town, from_turn: 5}]"), "ends after turn 4"),
        (("capture: hold, points: 2", "bonus: {name: Cover}"), "objectives.0.bonus can never apply"),
        ((", changed_by: player", ""), "tracks.2 is Treason, which no rule or power changes"),
        (("at_least: 10", "at_least: 11"), "becomes.0 can never hold: Fire is always from 0 to 10"),
        (("if: [{holds: [guns]}]", "if: [{value: 2d6, at_least: 13}]"), "2d6 is always from 2 to 12"),
        (("if: [{holds: [guns]}]", "if: [{value: turn, at_least: 5}]"), "turn number is always from 0 to 4"),
        (("cost: {powder: 2}", "cost: {powder: 6}"), "cost.powder can never be paid"),
        (("start: 2", "start: 1", "powder, amount: 1", "powder, amount: -1"), "no rule or power adds to it"),
        (("open: true", "open: false"), "links.0.closed is undone by no rule or power"),
        (("delay: 1", "delay: 5"), "links.0.delay is 5, but The Quay ends after turn 5"),
        (("fleet, table: quay", "fleet, table: fort"), "armies.0.sample_units are for The Fort, a tally"),
        (("turn: 2", "turn: 7"), "events.1.turn is 7, but no table lasts beyond turn 5"),
        ((WIND, "{effect: roll, dice: d6, results: [{from: 7}]}"), "can never come up"),
        ((WIND, "{effect: damage, amount: 1, targets: {of: structures}}"), "there is no wall there"),
    ],
)
def test_what_can_never_happen_is_named(swaps, warning):
    assert warning in "\n".join(map(str, warnings(harbour(*swaps))))


@pytest.mark.parametrize(
    ("victory", "warning"),
    [("by: points", "no objective or rule scores any"), ("by: tables", "can declare a winner only")],
)
def test_a_format_1_victory_that_cannot_be_scored(victory, warning):
    (found,) = warnings(read(edited("objective: ford}", victory + "}", text=SMALL)))
    assert found.path == ("victory", "by")
    assert warning in found.problem


def test_validate_prints_each_warning_with_its_line_and_still_passes(tmp_path):
    text, file, out = edited("at_least: 10", "at_least: 11"), tmp_path / "harbour.yaml", StringIO()
    file.write_text(text, encoding="utf-8")
    call_command("validate", str(file), stdout=out)
    line = text[: text.index("at_least: 11")].count("\n") + 1
    assert out.getvalue().splitlines() == [
        f"line {line}: warning: events.3.when.becomes.0 can never hold: Fire is always from 0 to 10",
        "“The Harbour” has no faults: 2 tables, 2 sides, 5 events, 3 tracks, 2 powers. "
        "It can be played, but has 1 warning.",
    ]


def test_a_day_that_is_decided_in_its_first_round_is_warned_of():
    day = shelf.shipped("fallen-star")
    first = day.tables[0]
    victory = {"by": "strength", "table": first.id, "objective": first.objectives[0].id}
    warning, *_ = warnings(Scenario.model_validate(day.model_dump(mode="json") | {"victory": victory}))
    assert warning.problem == f"counts strength at {first.name}, so the rounds after it decide nothing"

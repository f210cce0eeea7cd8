"""At 1920 × 1080 no label or badge covers another, and no side's name is cut."""

from itertools import count

import pytest
from playwright.sync_api import expect

from scenarios.battle.setup import set_up
from scenarios.dice import Dice
from scenarios.journal.opening import open_world
from scenarios.journal.submit import parse
from scenarios.library import shelf
from scenarios.play.action import Actor
from tests.battle.autoplayer import play_in_memory
from tests.screens.legibility import ILLEGIBLE
from tests.screens.sprawl import sprawl, throng

SETTLED = "document.fonts.ready.then(() => new Promise(requestAnimationFrame))"
FIRST_LOOK, ACTIONS_BETWEEN_LOOKS = 50, 170


@pytest.fixture
def illegible(db, client, open_screen):
    """The page is drawn here, from a battle that was played in memory. The server gives only its files."""
    page = open_screen("/nowhere", (1920, 1080), reduced_motion="reduce")
    page.route_web_socket("**/ws/**", lambda socket: None)

    def illegible(battle):
        # A fresh document at the server's address, in which the scripts run again.
        page.goto("/nowhere")
        page.set_content(client.get(f"/b/{open_world(battle).code}/").text)
        expect(page.locator(".board")).to_have_css("position", "fixed")
        page.evaluate(SETTLED)
        return page.evaluate(ILLEGIBLE, [side.name for side in battle.sides.values()])

    return illegible


def as_gm(battle):
    numbers = count(1)

    def do(action, **fields):
        number = next(numbers)
        written = parse({"id": f"gm-{number}", "action": action, **fields})
        written.perform(battle, Actor("gm"), Dice([]), now=number, entry=number)

    return do


@pytest.mark.parametrize("name", shelf.ids())
def test_a_shipped_scenario_is_legible_from_start_to_end(illegible, name):
    battle = set_up(shelf.shipped(name), sample_armies=True)
    faults = illegible(battle)
    for number, _ in enumerate(play_in_memory(battle, seed=1)):
        if number % ACTIONS_BETWEEN_LOOKS == FIRST_LOOK:
            faults += illegible(battle)
    assert battle.over
    faults += illegible(battle)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "scenario",
    [
        throng(sides=2, sites=2, name="{n}" + "W" * 119),
        throng(sides=4, sites=4, name="Parachute Brigade Group {n}"),
        throng(sides=20, sites=20),
        sprawl(9),
    ],
    ids=["longest names", "long names", "most sides", "many tables"],
)
def test_so_is_a_scenario_with_too_much_of_everything(illegible, scenario):
    battle = set_up(scenario, sample_armies=False)
    gm, sides = as_gm(battle), list(battle.sides)
    for table in scenario.tables:
        for n, place in enumerate(table.all_places):
            for side in sides if n == 1 else sides[n % 2 :][: 1 + n % 3]:
                gm("add_unit", name="Foot", side=side, table=table.id, place=place)
        gm("start_turn", table=table.id, turn=1)
    faults = illegible(battle)
    gm("end_battle")
    faults += illegible(battle)
    assert not faults, "\n".join(faults)


def test_the_console_gives_a_sides_whole_name_on_a_track(server, open_screen, tmp_path):
    scenario, file = throng(sides=2, sites=1), tmp_path / "throng.yaml"
    file.write_text(scenario.model_dump_json(exclude_defaults=True))
    code, keys = server.new(file)
    server.act(code, keys["gm"], action="add_unit", name="Foot", side="s0", table="t0")
    console = open_screen(f"/join/{keys['gm']}")
    for part in (".gm-number", ".scores"):
        name = console.locator(part).get_by_text(scenario.sides[0].name, exact=True).first
        expect(name).to_be_visible()
        assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth"), part

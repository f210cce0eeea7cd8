"""The Siege of Castle Winter from Start to its winner, by clicking, with five screens open at once."""

import re

from playwright.sync_api import expect

from tests.screens.console import Console
from tests.screens.tablet import Tablet

TABLET = (1024, 768)
DUST, GOBLINS = "Empire of Dust", "Goblins"


def test_a_gm_and_three_captains_play_the_siege_while_the_scoreboard_follows(server, open_screen):
    code, keys = server.new()
    gm = Console(open_screen(f"/join/{keys['gm']}"))
    castle, catacombs, sewers = (
        Tablet(open_screen(f"/join/{keys[table]}", TABLET)) for table in ("castle", "catacombs", "sewers")
    )
    scoreboard = open_screen(f"/b/{code}/", (1280, 720), reduced_motion="reduce")
    pages = [gm.page, castle.page, catacombs.page, sewers.page, scoreboard]
    for page in pages:
        page.evaluate("window.neverReloaded = true")

    castle.add_unit("Spearmen", "Defenders", Nerve="14/16", Unit_strength=3)
    castle.add_unit("Imps", "Demons", Unit_strength=2)
    catacombs.add_unit("Mummies", DUST, Nerve="-/18", Unit_strength=4)
    catacombs.add_unit("Rabble", GOBLINS)

    gm.announce("Take your places")
    for screen in (castle.todo, catacombs.todo, sewers.todo, scoreboard.locator("#feed")):
        expect(screen).to_contain_text("Take your places")

    for turn in range(1, 7):
        gm.start_turn("catacombs", turn)
        if turn in (2, 4, 5, 6):
            catacombs.roll_rest()
        if turn == 1:
            catacombs.damage("Mummies", 4)
            catacombs.exit("Mummies", 4)
            expect(gm.transit).to_contain_text("Mummies")
        catacombs.end_phase(DUST)
        if turn == 4:
            catacombs.roll_rest()
        catacombs.end_phase(GOBLINS)
        gm.start_turn("sewers", turn)
        sewers.end_phase("Twilight Kin")
        sewers.end_phase("Defenders")
    gm.end_play("catacombs")
    gm.end_play("sewers")

    for turn in range(1, 9):
        gm.start_turn("castle", turn)
        if turn in (4, 5):
            castle.roll_rest()
        if turn == 6:
            castle.deploy()
        castle.end_phase("Defenders")
        if turn == 2:
            expect(castle.card("Spearmen")).to_contain_text("-/18")
            castle.report("Tavern", {"Defenders": 3, "Demons": 4})
            expect(scoreboard.locator("#feed")).to_contain_text("Tavern is sacked by Demons")
            expect(castle.card("Spearmen")).to_contain_text("16/18")
        castle.end_phase("Demons")
        if turn == 5:
            castle.place("Mummies")
            expect(scoreboard.locator("#feed")).to_contain_text("Mummies arrives at Cathedral")
            expect(gm.transit).not_to_contain_text("Mummies")
        if turn == 7:
            castle.move("Mummies", "Town Square")
        if turn >= 5:
            castle.end_phase(DUST)

    assert gm.confirm_end() == f"Victory for {DUST}"
    expect(scoreboard.locator("#victory")).to_contain_text(re.compile(f"Victory for\\s+{DUST}"))
    expect(sewers.todo).to_contain_text(DUST)
    units = {unit["name"]: unit for unit in server.state(code)["units"].values()}
    assert (units["Mummies"]["damage"], units["Rabble"]["status"]) == (4, "routed")
    assert all(page.evaluate("window.neverReloaded") for page in pages)

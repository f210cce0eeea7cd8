"""The tablet and the phone, played by clicking."""

from functools import partial

from playwright.sync_api import expect

from tests.screens.tablet import Tablet

TABLET, PHONE = (1024, 768), (390, 844)


def test_a_captain_plays_a_phase_through_pushes_and_a_dead_network(server, open_screen):
    code, keys = server.new()
    gm = partial(server.act, code, keys["gm"])
    gm(action="start_turn", table="castle", turn=1)
    castle = Tablet(open_screen(f"/join/{keys['castle']}", TABLET))
    page = castle.page

    castle.add_unit("Imps", "Demons", Nerve="14/16")
    castle.add_unit("Spears", "Defenders", Nerve="14/16", Unit_strength=3)
    expect(castle.card("Spears")).to_contain_text("Ne -/18")

    # What the roll must be follows the pad, with no server to ask.
    page.context.set_offline(True)
    castle.damage("Imps", 8)
    expect(castle.dialog).to_contain_text("Wavers on 6, routs on 8")
    castle.damage("Imps", 1)
    expect(castle.dialog).to_contain_text("Wavers on 5, routs on 7")
    page.context.set_offline(False)
    expect(castle.card("Imps")).to_contain_text("9 damage")
    expect(castle.dialog).to_contain_text("Wavers on 5, routs on 7")
    castle.outcome("Imps", "Routed")
    expect(page.get_by_text("Routed (1)")).to_be_visible()
    expect(castle.card("Imps")).to_be_hidden()

    # The statue's re-roll is asked for, and Iron Resolve heals 1.
    castle.damage("Spears", 9)
    castle.nerve("Spears", 5, 5, 2, 3)
    expect(castle.card("Spears")).to_contain_text("8 damage")

    castle.move("Spears", "Wall 2")
    castle.outcome("Wall 2", "Crumbling", 3)
    expect(castle.card("Spears")).to_contain_text("13 damage")

    # A new army redraws the very dialog that is being typed in.
    castle.open("Spears")
    castle.button("Edit").click()
    size = castle.dialog.get_by_role("combobox", name="Size")
    size.select_option("horde")
    name = castle.dialog.get_by_label("Name")
    name.fill("Long spears")
    gm(action="add_unit", table="castle", side="demons", name="Hounds", army="The Pack")
    expect(castle.card("Hounds")).to_be_attached()
    expect(name).to_have_value("Long spears")
    expect(name).to_be_focused()
    expect(size).to_have_value("horde")
    castle.button("Save").click()
    expect(castle.card("Long spears")).to_contain_text("Ne -/18 US 3")

    page.get_by_role("searchbox").fill("long")
    gm(action="add_unit", table="castle", side="demons", name="Fiends")
    expect(page.get_by_role("region", name="Last actions")).to_contain_text("Fiends")
    expect(page.get_by_role("article")).to_have_count(1)
    page.get_by_role("searchbox").fill("")

    castle.report("Tavern", {"Defenders": 3, "Demons": 4})
    expect(castle.card("Long spears")).to_contain_text("Ne 16/18")
    castle.button("Town Square").click()
    demons = castle.dialog.get_by_role("spinbutton", name="Demons")
    demons.fill("6")
    castle.button("One more for Demons").click()
    gm(action="add_unit", table="castle", side="demons", name="Brutes", us=2, place="town-square")
    expect(castle.dialog).to_contain_text("2 placed here")
    expect(demons).to_have_value("7")
    castle.button("Report").click()
    expect(castle.button("Town Square")).to_contain_text("7")
    castle.button("Town Square").click()
    expect(demons).to_have_value("7")
    castle.button("Count the units placed here instead").click()
    expect(castle.button("Town Square")).to_contain_text("2")

    castle.open("Hounds")
    castle.button("Remove").click()
    castle.button("Yes").click()
    expect(castle.card("Hounds")).to_have_count(0)

    castle.end_phase("Defenders")
    castle.end_phase("Demons")
    expect(page.get_by_text("Waiting for the GM to start turn 2")).to_be_visible()


def test_a_player_leads_an_army_out_of_the_rockfall_and_up_to_the_castle(server, open_screen):
    code, keys = server.new()
    gm = partial(server.act, code, keys["gm"])
    gm(action="let_table_start", table="catacombs")
    gm(action="add_unit", table="catacombs", side="goblins", name="Rabble")
    captain = Tablet(open_screen(f"/join/{keys['catacombs']}", TABLET))
    player = Tablet(open_screen(f"/join/{keys['dust-host']}", PHONE))

    player.add_unit("Mummies")
    captain.start_turn(1)
    player.button("I’m done").click()
    expect(captain.page.get_by_role("list", name="Armies")).to_contain_text("Host of Dust: done")
    captain.end_phase("Empire of Dust")
    captain.end_phase("Goblins")
    captain.start_turn(2)

    player.took("Mummies", 1)
    expect(captain.todo.get_by_role("listitem", name="Mummies")).to_contain_text("Took 1")
    captain.roll_rest()
    expect(player.button("Roll the rest")).to_have_count(0)

    player.exit("Mummies", 4)
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("The Castle")
    expect(player.todo).to_contain_text("Mummies: Cathedral, turn 5")

    for turn in range(1, 7):
        gm(action="start_turn", table="castle", turn=turn, force=True)
    for side in "defenders", "demons":
        gm(action="end_phase", table="castle", turn=6, side=side, force=True)
    player.place("Mummies")
    expect(player.card("Mummies")).to_contain_text("1 damage")
    player.move("Mummies", "Town Square")
    expect(player.card("Mummies")).to_contain_text("Town Square")

    castle = Tablet(open_screen(f"/join/{keys['castle']}", TABLET))
    castle.deploy()
    expect(player.card("Militia")).to_contain_text("Town Square")

    gm(action="end_table", table="castle")
    expect(castle.todo).to_contain_text("Victory for")
    expect(castle.card("Militia").get_by_role("button")).to_have_count(1)
    expect(castle.button("Add a unit")).to_have_count(0)
    gm(action="reopen_table", table="castle")
    expect(castle.button("Add 1 damage", castle.card("Militia"))).to_be_visible()

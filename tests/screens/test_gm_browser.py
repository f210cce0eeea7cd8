"""A GM's day in Chromium, from the front page to the winner."""

from playwright.sync_api import expect

from tests.screens.console import Console


def test_the_host_reaches_a_sheet_that_prints_without_the_gms_own_code(server, open_screen):
    page = open_screen(f"/join/{server.host_key}")
    page.get_by_role("article", name="The Siege of Castle Winter", exact=True).get_by_role(
        "button", name="Start"
    ).click()
    page.get_by_role("link", name="QR sheet").click()
    own = page.get_by_role("img", name="QR code for GM")
    page.get_by_text("The GM's own code").click()
    expect(own).to_be_visible()

    page.emulate_media(media="print")
    expect(page.get_by_role("img", name="QR code for Spectators")).to_be_visible()
    expect(own).to_be_hidden()

    page.emulate_media(media="screen")
    page.get_by_label("Print it too").check()
    page.emulate_media(media="print")
    expect(own).to_be_visible()


def test_a_gm_runs_the_deciding_table_from_a_phone_and_corrects_the_result(server, open_screen):
    code, keys = server.new()
    gm = Console(open_screen(f"/join/{keys['gm']}", size=(390, 800)))
    assert gm.page.evaluate("document.documentElement.scrollWidth") == 390

    gm.page.get_by_label("Show the journal of").select_option("sewers")
    gm.let_start("sewers")
    server.act(code, keys["sewers"], action="start_turn", table="sewers", turn=1)
    gm.announce("Pizza is here", tables=["castle"])
    expect(gm.journal).to_contain_text("Turn 1 starts")
    expect(gm.journal).not_to_contain_text("Pizza")
    assert "Pizza" not in server.get(f"/b/{code}/").text
    gm.let_start("sewers", False)

    for turn in range(1, 9):
        assert gm.start_turn("castle") == turn
        for side in ("defenders", "demons"):
            server.act(code, keys["gm"], action="end_phase", table="castle", turn=turn, side=side, force=True)

    gm.correct_count(defenders=9, demons=8)
    assert "Defenders" in gm.confirm_end()
    gm.correct_count(goblins=10)
    expect(gm.standing).to_contain_text("Victory for Goblins")
    gm.page.get_by_role("button", name="Count the units instead").click()
    expect(gm.standing).to_contain_text("A draw")


def test_the_gm_forces_a_slow_table_on_and_ends_it(server, open_screen):
    code, keys = server.new()
    gm = Console(open_screen(f"/join/{keys['gm']}"))
    gm.start_turn("sewers", 1)
    gm.column("sewers").get_by_role("button", name="Start turn 2 early").click()
    gm.page.get_by_role("button", name="Force it").click()
    expect(gm.progress("sewers")).to_contain_text("Turn 2 of 6")

    for turn in range(3, 7):
        server.act(code, keys["gm"], action="start_turn", table="sewers", turn=turn, force=True)
    for side in ("kin", "defenders"):
        server.act(code, keys["sewers"], action="end_phase", table="sewers", turn=6, side=side)
    gm.end_play("sewers")
    expect(gm.journal).to_contain_text("Play ends")

"""A day of rounds on the scoreboard, in the report and in the editor."""

import re

from playwright.sync_api import expect

from tests.screens.day import DAY, PAIRINGS
from tests.screens.editor import editing, exported


def test_the_scoreboard_follows_the_rounds_and_the_replay_winds_back_through_them(
    server, open_screen, inspector, tmp_path
):
    (tmp_path / "day.yaml").write_text(DAY)
    code, keys = server.new(tmp_path / "day.yaml", sample_armies=True)

    def gm(action, **fields):
        server.act(code, keys["gm"], action=action, **fields)

    page = open_screen(f"/b/{code}/", (1920, 1080), reduced_motion="reduce")
    for table, winner in (("hill", "red"), ("wood", None)):
        gm("start_turn", table=table, turn=1)
        gm("declare_result", table=table, winner=winner)
    gm("assign_armies", tables=PAIRINGS, fresh=True)
    expect(page.locator(".pairings")).to_contain_text("Raiders")
    page.keyboard.press("Escape")
    inspector.inspect(page, ["night", "bright"])
    gm("open_round", round=2)
    expect(page.locator(".map-plate h2")).to_have_text(["The Town", "The Mill"])
    page.keyboard.press("Escape")
    inspector.inspect(page, ["night"])

    page = open_screen(f"/b/{code}/report/")
    expect(page.locator(".map-plate h2")).to_have_text(["The Town", "The Mill"])
    inspector.inspect(page, ["bright"])
    page.locator("#replay-slider").fill("1")
    expect(page.locator(".map-plate h2")).to_have_text(["The Hill", "The Wood"])


def test_a_gm_writes_three_rounds_and_removes_the_second_rounds_table(server, open_screen, inspector):
    editor = editing(server, open_screen)
    editor.go("Tables")
    for name in ("Ridge", "Marsh"):
        editor.add("table", name)
    for name, number in (("Ridge", 2), ("Marsh", 3)):
        editor.go(name)
        editor.form.get_by_text("Its round", exact=True).click()
        editor.choose("Played in", f"Round {number}")
        editor.field("Takes the place of").select_option(index=number - 1)
    editor.go("Timetable")
    editor.add("round", "Dawn")
    editor.field("Starts at").fill("09:30")
    editor.saved()
    expect(editor.page.locator(".map-turn")).to_have_text(["Mustering", "Round 2", "Round 3"])
    inspector.inspect(editor.page, ["bright"])
    editor.go("Tables")
    expect(editor.field("Played in", of="Marsh")).to_have_value("Round 3")
    expect(editor.page.get_by_role("navigation").get_by_role("button", name="Victory")).to_be_in_viewport()
    editor.press("Remove Ridge")
    editor.saved()
    day = exported(editor.page)
    assert (day.rounds[0].at, day.lineage("marsh")) == ("09:30", ["marsh", day.tables[0].id])
    assert day.victory.ends == "all_tables"


def test_a_day_is_rehearsed_and_practised(server, open_screen, inspector):
    page = open_screen(f"/join/{server.host_key}")
    page.goto("/scenarios/fallen-star/rehearsal/")
    expect(page.get_by_role("row", name="The Towpath")).to_be_visible(timeout=30_000)
    inspector.inspect(page, ["night"])
    page.get_by_role("button", name="Open a practice battle").click()
    expect(page).to_have_url(re.compile("/b/"))

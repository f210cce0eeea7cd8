"""Pinning things on a table's photo, and the scoreboard and the report that show it."""

import json

import pytest
from playwright.sync_api import expect

from tests.photos import photo
from tests.screens.editor import editing
from tests.screens.pinned import CLASHES, SPOT, as_file, pins, uploaded

WALL, SMALL_WALL, PHONE = (1920, 1080), (800, 600), (390, 844)
NOTE_RIPPLES = """() => {
    window.ripplesAt = [];
    const note = ({ style }) => ripplesAt.push([parseFloat(style.left), parseFloat(style.top)]);
    new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(note)))
        .observe(document.querySelector("#ripples"), { childList: true });
}"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def point(page, x, y):
    picture = page.get_by_role("img", name="The table")
    picture.scroll_into_view_if_needed()
    box = picture.bounding_box()
    return box["x"] + box["width"] * x, box["y"] + box["height"] * y


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def entry(page, name):
    return page.locator(".pinning-list").get_by_role("button", name=name)


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def assert_at(pin, x, y):
    assert pin.evaluate(SPOT) == pytest.approx([x, y], abs=0.01)


def test_a_gm_pins_objectives_on_a_photo_and_a_capture_changes_the_pin(server, inspector):
    code, keys = server.new("drowned-crown")
    table = server.state(code)["objectives"]["long-bridge"]["table"]
    board = inspector.open(f"/b/{code}/", WALL, reduced_motion="no-preference")
    server.act(code, keys["gm"], action="add_unit", name="Reeves", side="clans", table=table, place="towpath")
    expect(board.locator(f"#map-table-{table} .m-token")).to_have_count(1)
    board.evaluate(NOTE_RIPPLES)
    gm = inspector.open(f"/join/{keys['gm']}")
    gm.locator(f"[data-open=hand-{table}]").click()
    gm.get_by_role("link", name="Table photo").click()
    gm.get_by_label("Photograph the table").set_input_files(as_file(photo(900, 600)))

    expect(gm.get_by_text("Tap where Long Bridge is")).to_be_visible()
    gm.mouse.dblclick(*point(gm, 0.9, 0.9))
    expect(gm.get_by_text("Tap where Mill Mound is")).to_be_visible()
    drag(gm, point(gm, 0.9, 0.9), point(gm, 0.25, 0.5))
    drag(gm, middle(entry(gm, "Mill Mound")), point(gm, 0.75, 0.25))
    for key in ("ArrowDown", "Shift+ArrowDown", "ArrowLeft"):
        entry(gm, "Towpath").press(key)
    for key in ("ArrowDown", "Delete"):
        entry(gm, "Low Pasture").press(key)
    inspector.inspect(gm)
    gm.reload()
    gm.get_by_role("button", name="Show it").dblclick()
    expect(gm.locator("#standing")).to_have_text("This is on the scoreboard.")
    assert gm.locator("#revision").get_attribute("data-revision") == "2"

    bridge, mound, towpath = (
        board.locator(f"#map-pin-{table}--{key}") for key in ("long-bridge", "mill-mound", "towpath")
    )
    assert_at(bridge, 0.25, 0.5)
    assert_at(mound, 0.75, 0.25)
    assert_at(towpath, 0.49, 0.6)
    expect(board.locator(".unpinned")).to_have_text("Low Pasture")
    expect(bridge).not_to_contain_class("pin-held")
    assert board.evaluate("ripplesAt") == []

    server.act(code, keys["gm"], action="start_turn", table=table, turn=1)
    server.act(code, keys["gm"], action="report", objective="long-bridge", strength={"clans": 3})
    expect(bridge).to_contain_class(f"side-{server.state(code)['sides']['clans']['colour']}")
    assert_at(bridge, 0.25, 0.5)
    assert pytest.approx(list(middle(bridge.locator(".pin-mark"))), abs=2) in board.evaluate("ripplesAt")
    inspector.inspect(board)

    gm.get_by_role("button", name="Remove the photo").click()
    gm.get_by_role("button", name="Yes").click()
    expect(board.locator(f"#map-field-{table}")).to_be_visible()
    expect(gm.get_by_label("Photograph the table")).to_be_visible()


def test_a_captain_pins_by_touch_through_a_bad_file_and_a_cut(server, open_screen, inspector):
    page = open_screen(f"/join/{server.new().keys['castle']}", PHONE, has_touch=True)
    page.get_by_role("button", name="Add a photo").tap()
    page.get_by_role("link", name="Table photo").tap()
    chooser = page.get_by_label("Photograph the table")
    chooser.set_input_files(as_file(b"A list, and no picture"))
    expect(page.locator(".pinning [role=alert]")).to_contain_text("not a JPEG")
    page.context.set_offline(True)
    chooser.set_input_files(as_file(photo()))
    expect(page.locator(".pinning [role=alert]")).to_contain_text("did not answer")
    page.context.set_offline(False)
    page.get_by_role("button", name="Try again").tap()

    entry(page, "Cathedral").tap()
    page.touchscreen.tap(*point(page, 0.2, 0.2))
    expect(page.get_by_text("Tap where Statue is")).to_be_visible()
    fingers = page.context.new_cdp_session(page)
    end, start = point(page, 0.8, 0.6), middle(entry(page, "West Gatehouse").locator("b"))
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touches = [{"x": x, "y": y} for x, y in points]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    expect(page.get_by_text("West Gatehouse is 80% across and 60% down.")).to_be_visible()
    inspector.inspect(page)

    page.context.set_offline(True)
    page.get_by_role("button", name="Show it").tap()
    expect(page.locator("#standing")).to_have_text("Sending…")
    page.context.set_offline(False)
    expect(page.locator("#standing")).to_have_text("This is on the scoreboard.")
    shown = json.loads(page.locator("#on_show").get_attribute("data-shown"))
    assert set(shown["photo"]["pins"]) == {"cathedral", "west-gatehouse"}


def test_crowded_plates_keep_apart_at_any_size_and_in_the_saved_report(
    server, open_screen, browser, tmp_path
):
    code, keys = server.new(sample_armies=True)

    def gm(action, **fields):
        server.act(code, keys["gm"], action=action, **fields)

    page, state = open_screen(f"/join/{keys['gm']}"), server.state(code)
    spots = {key: (n / 11, 0.6) for n, key in enumerate(state["structures"])}
    spots |= {key: (0.4 + n / 20, 0.3) for n, key in enumerate(state["objectives"])}
    picture = uploaded(page, code, photo(900, 600))
    gm("set_photo", table="castle", photo=picture | {"pins": pins(**spots, field=(1, 1), courtyard=(0, 0))})
    page.goto(f"/b/{code}/")
    gm("start_turn", table="castle", turn=1)
    gm("set_status", target="west-gate", status="breached")
    gm("report", objective="tavern", strength={"demons": 3})
    expect(page.locator(".pin-fire")).to_have_count(2)
    for size in (WALL, SMALL_WALL, PHONE):
        resize(page, size)
        assert page.evaluate(CLASHES) == [], size
        expect(page.locator(".pinned .pin-objective .pin-name:visible")).to_have_count(6)

    file = tmp_path / "report.html"
    file.write_bytes(server.get(f"/b/{code}/report/saved/").content)
    assert file.read_text().count("data:image/webp") == 1
    with browser.new_context(offline=True) as context:
        page, requests = context.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(file.as_uri())
        expect(page.locator(".pin-fire")).to_have_count(2)
        page.get_by_role("slider").press("Home")
        expect(page.locator(".pin-fire")).to_have_count(0)
        assert_at(page.locator("#map-pin-castle--west-gatehouse"), 0.4, 0.3)
        assert page.evaluate(CLASHES) == []
        assert [url for url in requests if not url.startswith("data:")] == [file.as_uri()]


def test_an_author_pins_a_plan_and_a_removed_objective_takes_its_pin(server, open_screen, inspector):
    editor = editing(server, open_screen, copy_of="castle-winter")
    page = editor.page
    editor.go("The Castle")
    page.get_by_label("Photograph the table").set_input_files(as_file(photo()))
    for name in ("Statue", "Cathedral"):
        for key in ("ArrowUp", "Shift+ArrowUp" if name == "Statue" else "Shift+ArrowDown"):
            entry(page, name).press(key)
    expect(page.locator("#preview .pinned .pin")).to_have_count(2)
    assert_at(page.locator("#map-pin-castle--statue"), 0.5, 0.4)
    inspector.inspect(page)

    editor.press("Remove Statue")
    expect(page.locator("#preview .pinned .pin")).to_have_count(1)
    editor.press("Remove the photo")
    expect(page.locator("#map-field-castle")).to_be_visible()


def test_a_photo_takes_no_height_from_a_strip_that_also_counts_its_losses(server, open_screen):
    code, keys = server.new("halcyon-spire", sample_armies=True)
    page = open_screen(f"/join/{keys['gm']}", WALL)
    picture = uploaded(page, code, photo())
    server.act(code, keys["gm"], action="start_turn", table="relay", turn=1)
    page.goto(f"/b/{code}/")
    relay = page.locator("#map-table-relay .map-view")
    height = relay.bounding_box()["height"]
    server.act(code, keys["gm"], action="set_photo", table="spire", photo=picture)
    expect(page.locator(".photo-picture")).to_be_visible()
    assert relay.bounding_box()["height"] == pytest.approx(height, abs=1)

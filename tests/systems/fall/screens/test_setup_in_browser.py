"""The host draws a Fall Campaign's map."""

import pytest
import segno
from playwright.sync_api import expect


@pytest.fixture(autouse=True)
def no_kept_sheet(server):
    (server.data / "fall-sheet.json").unlink(missing_ok=True)
    yield
    (server.data / "fall-sheet.json").unlink(missing_ok=True)


def test_a_half_drawn_map_outlasts_a_silent_server_and_then_the_browsers_storage(server, open_screen):
    page = open_screen(f"/join/{server.host_key}")
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/campaigns/new/")
    expect(page.get_by_text("Ready to start")).to_be_visible()
    page.route("**/review?*", lambda route: route.abort())
    page.get_by_text("Blank sheet").click()
    page.get_by_role("button", name="Add a province").click()
    page.get_by_label("Province name").fill("Ash")
    expect(page.get_by_role("alert")).to_contain_text("This browser has your work")
    page.unroute("**/review?*")
    page.reload()
    expect(page.get_by_text("Still to do")).to_be_visible()

    laptop = open_screen(f"/join/{server.host_key}")
    laptop.goto("/campaigns/new/")
    expect(laptop.locator("#provinces > g")).to_have_text(["Ash"])
    laptop.get_by_role("button", name="Add a province").click()
    expect(laptop.locator("#faults")).to_contain_text("Province 2")

    page.reload()
    expect(page.locator("#provinces > g")).to_have_text(["Ash", "Province 2"])


def test_the_host_draws_a_map_over_a_picture_and_starts_it(server, open_screen, tmp_path):
    page = open_screen(f"/join/{server.host_key}")
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/campaigns/new/")
    expect(page.get_by_text("Ready to start")).to_be_visible()
    page.get_by_text("Blank sheet").click()
    segno.make("a map").save(tmp_path / "map.png", scale=20)
    page.locator("#picture").set_input_files(tmp_path / "map.png")
    expect(page.get_by_text("Remove the picture")).to_be_visible()
    for x, name, owner in ((100, "Ash", "Nation 1"), (400, "Elm", "Nation 2")):
        page.locator("#map").click(position={"x": x, "y": 200})
        page.get_by_label("Province name").fill(name)
        page.locator("[name=owner]").select_option(label=owner)
        page.locator("[name=capital]").check()
    expect(page.locator("#faults")).to_contain_text("Elm is cut off")

    page.reload()
    ash, elm = page.locator("#provinces > g").all()
    ash.drag_to(page.locator("#map"), target_position={"x": 200, "y": 400})
    page.get_by_label("Sea routes").check()
    ash.click()
    elm.press("Enter")
    with page.expect_download() as saved:
        page.get_by_text("Save as a file").click()
    assert "by: sea" in saved.value.path().read_text()
    page.get_by_text("Use the sample").click()
    page.locator("#open").set_input_files(saved.value.path())
    expect(page.locator("#provinces > g")).to_have_count(2)

    # Straight from a field, with no wait for the button.
    page.locator("[name=title]").fill("Ash and Elm")
    page.get_by_role("button", name="Start", exact=True).click(force=True)
    page.wait_for_url("**/c/*/gm/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ash and Elm")
    assert page.evaluate("fetch('../picture').then((got) => got.headers.get('content-type'))") == "image/webp"

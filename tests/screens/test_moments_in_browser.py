"""From a phone's camera to the wall and the saved report."""

from functools import partial

from playwright.sync_api import expect

from tests.harness.wifi import Wifi
from tests.photos import photo
from tests.screens.moments import LOADED, Camera

PHONE = (390, 844)
LINE = "The <gate> gives way"


def test_a_photo_sent_through_a_wifi_cut_takes_the_wall_and_is_in_the_saved_report(
    tmp_path, own_server, open_screen, browser
):
    with own_server() as server, Wifi(server) as wifi:
        code, keys = server.new(sample_armies=True)
        gm = partial(server.act, code, keys["gm"])
        phone = open_screen(f"/join/{keys['basileans']}", PHONE, server=wifi)
        expect(phone.locator("#connection")).to_have_text("Live")
        phone.wait_for_load_state("networkidle")

        wifi.cut()
        camera = Camera(phone)
        camera.send(LINE, photo(2400, 1800, turned=True))
        expect(camera.photos).to_contain_text("Waiting for the Wi-Fi")
        address = phone.url
        phone.goto("about:blank")
        phone.goto(address)
        expect(camera.badge).to_have_text("1")
        gm(action="start_turn", table="castle", turn=1)
        wall = open_screen(f"/b/{code}/", server=server)
        expect(wall.locator("#connection")).to_have_text("Live")
        # An open dialog keeps the offline page from reloading by itself.
        camera.open()
        wifi.mend()

        expect(wall.locator("#takeover")).to_contain_text(LINE)
        assert wall.locator("#takeover img").evaluate(LOADED) == [1440, 1920]
        expect(camera.photos).to_contain_text("Sent.")
        assert [moment["turn"] for moment in server.state(code)["moments"]] == [0]
        wall.reload()
        gm(action="announce", text="Lunch")
        expect(wall.locator("#takeover")).to_contain_text("Lunch")
        expect(wall.locator("#feed .photo")).to_contain_text(LINE)

        (file := tmp_path / "report.html").write_bytes(server.get(f"/b/{code}/report/saved/").content)

    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(file.as_uri())
        figure = page.locator(".chapter", has_text="Before the battle").get_by_role("figure")
        expect(figure).to_contain_text(LINE)
        figure.scroll_into_view_if_needed()
        assert figure.get_by_role("img").evaluate(LOADED) == [1440, 1920]


def test_a_stuck_upload_delays_no_tap_and_a_lost_answer_makes_no_second_photo(server, open_screen):
    code, keys = server.new(sample_armies=True)
    tablet = open_screen(f"/join/{keys['castle']}")
    uploads, answers = [], []
    tablet.route("**/pictures/", lambda route: uploads.append(route))
    camera = Camera(tablet)
    with tablet.expect_request("**/pictures/"):
        camera.send(LINE)
    camera.close()
    with tablet.expect_response("**/act") as tap:
        tablet.locator("[data-act*='\"damage\"']:visible:enabled").first.click()
    assert tap.value.ok
    expect(camera.badge).to_have_text("1")

    def lose_the_answer(route):
        answers.append(server.act(code, keys["castle"], **route.request.post_data_json))
        route.abort()

    tablet.route("**/act", lose_the_answer, times=1)
    uploads[0].continue_()
    expect(camera.badge).to_have_text("✓")
    assert len(answers) == len(server.state(code)["moments"]) == 1

    with tablet.expect_request("**/act") as undo:
        tablet.locator("#undo-last").click()
    assert undo.value.post_data_json["entry"] == tap.value.json()["entry"]


def test_a_refusal_keeps_the_line_through_a_reload(server, open_screen):
    code, keys = server.new()
    camera = Camera(open_screen(f"/join/{keys['castle']}"))
    camera.open().line.fill(LINE)
    camera.choose(b"Not a picture")
    expect(camera.dialog.get_by_role("alert")).to_contain_text("not a picture")
    expect(camera.line).to_have_value(LINE)
    camera.send("First")
    camera.send(LINE)
    expect(camera.photos.first).to_contain_text("Not sent. That photo has been sent already.")
    camera.page.reload()
    expect(camera.badge).to_have_text("!")
    expect(camera.badge).to_be_in_viewport()

    server.act(code, keys["gm"], action="remove_moment", moment=server.state(code)["moments"][0]["id"])
    camera.open().photos.get_by_role("button", name="Edit").click()
    expect(camera.line).to_have_value(LINE)
    camera.dialog.get_by_role("button", name="Send").dblclick()
    expect(camera.photos).to_contain_text("Sent.")
    assert [moment["line"] for moment in server.state(code)["moments"]] == [LINE]


def test_another_photo_takes_the_place_of_a_refused_one_that_is_edited(server, open_screen):
    code, keys = server.new()
    camera = Camera(open_screen(f"/join/{keys['castle']}"))
    camera.send("First")
    camera.send("Second")
    camera.photos.get_by_role("button", name="Edit").click()
    camera.send(LINE, photo(colour="navy"))
    expect(camera.badge).to_have_text("✓")
    camera.send("Third", photo(colour="gold"))
    expect(camera.photos).to_contain_text(["Sent."] * 3)
    assert [moment["line"] for moment in server.state(code)["moments"]] == ["First", LINE, "Third"]


def test_the_wall_waits_for_the_picture_and_drops_it_when_it_is_removed(server, open_screen):
    code, keys = server.new()
    wall, held = open_screen(f"/b/{code}/"), []
    wall.route("**/*.webp", lambda route: held.append(route))
    expect(wall.locator("#connection")).to_have_text("Live")
    Camera(open_screen(f"/join/{keys['castle']}")).send(LINE)
    expect(wall.locator("#feed")).to_contain_text(LINE)
    assert wall.locator("#takeover").is_hidden()
    wall.unroute_all()
    expect(wall.locator("#takeover")).to_contain_text(LINE)
    server.act(code, keys["gm"], action="remove_moment", moment=server.state(code)["moments"][0]["id"])
    expect(wall.locator("#feed")).not_to_contain_text(LINE)
    wall.evaluate("new Promise(requestAnimationFrame)")
    assert "gives way" not in wall.content()

"""From the camera, by way of the GM's approval, to the scoreboard and the report."""

from playwright.sync_api import expect

from tests.photos import photo
from tests.screens.moments import Camera
from tests.screens.scoreboard import OVERFLOW

PHONE = (390, 844)
LONGEST = ("The paladins hold the broken gate " * 5)[:140]


def test_an_approved_photo(server, inspector):
    code, keys = server.new(sample_armies=True)
    desk = inspector.open(f"/join/{keys['gm']}")
    expect(desk.locator("#photos_waiting")).to_be_hidden()
    desk.get_by_role("button", name="More", exact=True).first.click()
    desk.get_by_role("link", name="Photos").click()
    desk.get_by_role("button", name="Approve each first").click()
    expect(desk.get_by_role("button", name="Approve each first")).to_have_attribute("aria-pressed", "true")

    camera = Camera(inspector.open(f"/join/{keys['basileans']}", PHONE))
    camera.send(LONGEST)
    expect(camera.photos).to_contain_text("waits for the GM")
    camera.choose(photo(480, 640))
    inspector.inspect(camera.page)

    desk.get_by_role("link", name="Back to the console").click()
    desk.locator("#photos_waiting", has_text="1 photo waits").get_by_role("link").click()
    expect(desk.locator("#album")).to_contain_text(LONGEST)
    inspector.inspect(desk)
    board = inspector.open(f"/b/{code}/", (800, 600))
    expect(board.locator("#connection")).to_have_text("Live")
    desk.get_by_role("button", name="Show", exact=True).click()
    expect(board.locator("#takeover strong")).to_be_in_viewport(ratio=1)
    board.keyboard.press("Escape")
    inspector.inspect(board)
    assert board.evaluate(OVERFLOW) == [0, 0]

    Camera(desk).send("The hall at ten", photo(colour="navy"))
    expect(desk.locator("#album")).to_contain_text("The whole hall · from the GM")
    report = inspector.open(f"/b/{code}/report/", PHONE)
    expect(report.get_by_role("figure")).to_have_count(2)
    inspector.inspect(report)

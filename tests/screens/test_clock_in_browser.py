import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

HALL = "Asia/Kathmandu"
THREE_HOURS_SLOW = "{ const now = Date.now; Date.now = () => now() - 3 * 3600 * 1000; }"
# Both devices share this machine's true clock, so each can say when its own countdown will run out.
RUNS_OUT = """(face) => new Promise((done) => new MutationObserver(() => {
  const left = face.textContent.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  done(new Date().getTime() / 1000 + left);
}).observe(face, { childList: true }))"""


def in_the_hall(**later):
    return f"{datetime.now(ZoneInfo(HALL)) + timedelta(**later):%H:%M}"


def test_a_device_with_the_wrong_time_and_zone_keeps_the_halls_time(server, open_screen):
    code, keys = (game := server.new(sample_armies=True)).code, game.keys
    gm = open_screen(f"/join/{keys['gm']}", timezone_id=HALL)
    tablet = open_screen(f"/join/{keys['castle']}", (1024, 768), timezone_id="America/Denver")
    tablet.add_init_script(THREE_HOURS_SLOW)
    tablet.reload()
    board = open_screen(f"/b/{code}/", (800, 600))

    gm.get_by_role("button", name="Finishing time").click()
    gm.get_by_label("Finish at").fill(finish := in_the_hall(hours=5))
    gm.get_by_role("button", name="Set the clocks").click()
    expect(gm.locator("#ready")).to_contain_text(f"Finish at {finish}")
    server.act(code, keys["gm"], action="start_turn", table="castle", turn=1)

    clocks = [gm.locator("#gm-pace-castle"), tablet.locator("#clock"), board.locator("#map-plate-castle")]
    for clock in clocks:
        expect(clock).to_contain_text(re.compile(r"2[01]:\d\d\s*left\s+On time"))
    faces = [clock.locator("[data-left]") for clock in clocks]
    ends = [face.evaluate(RUNS_OUT) for face in faces]
    assert max(ends) - min(ends) <= 1

    gm.get_by_role("button", name="Break", exact=True).click()
    gm.get_by_label("Back at").fill(back := in_the_hall(minutes=45))
    gm.get_by_role("button", name="Start the break").click()
    breaks = [page.get_by_text(f"Break: back at {back}", exact=True) for page in (gm, tablet, board)]
    for notice in breaks:
        expect(notice).to_be_visible()
    held = faces[0].inner_text()
    gm.wait_for_timeout(1200)
    assert [face.inner_text() for face in faces] == [held] * 3

    gm.get_by_role("button", name="End the break").click()
    for notice in breaks:
        expect(notice).to_be_hidden()
    expect(faces[1]).not_to_have_text(held)

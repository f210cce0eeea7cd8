"""The host renames, deletes and restores a game while its screens are open."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

PHONE = (390, 844)
ZONE = "Pacific/Kiritimati"


def test_open_screens_follow_a_game_that_is_renamed_deleted_and_restored(server, inspector, open_screen):
    code, keys = server.new(sample_armies=True)
    host = inspector.open(f"/join/{server.host_key}", PHONE, timezone_id=ZONE, locale="en-US")
    board, gm = open_screen(f"/b/{code}/"), open_screen(f"/join/{keys['gm']}")
    card = host.locator(f"#game-{code}")
    day = datetime.fromisoformat(card.locator("time").get_attribute("datetime")).astimezone(ZoneInfo(ZONE))
    expect(card.locator("time")).to_have_text(f"{day:%b} {day.day}, {day.year}")

    card.locator("summary").click()
    card.get_by_label("Name", exact=True).fill("Midwinter at the club")
    card.get_by_role("button", name="Rename").click()
    for screen in (board, gm):
        expect(screen.get_by_role("heading", level=1)).to_have_text("Midwinter at the club")
    card.locator("summary").click()
    inspector.inspect(host)

    card.get_by_role("link", name="Delete").click()
    inspector.inspect(host)
    gm.context.set_offline(True)
    gm.get_by_role("button", name="Announce").click()
    gm.locator("#announce").get_by_role("textbox").fill("Lunch")
    gm.locator("#announce .primary").click()
    expect(host.get_by_role("button", name="Back up and delete")).to_be_visible()
    inspector.inspect(host)
    host.get_by_role("button", name="Back up and delete").dblclick()
    expect(host.get_by_role("status")).to_contain_text("backed up and deleted")
    gm.context.set_offline(False)
    for screen in (board, gm):
        expect(screen.locator("#game-gone")).to_be_visible()
    expect(gm.get_by_text("so that did not count").first).to_be_visible()
    inspector.inspect(board, ["bright"])
    inspector.inspect(host, ["bright"])

    host.locator(".notice").get_by_role("button", name="Restore").click()
    expect(host.get_by_role("heading", level=1)).to_have_text("Midwinter at the club")
    board.evaluate("dispatchEvent(new Event('online'))")
    expect(board.locator("#game-gone")).to_be_hidden()

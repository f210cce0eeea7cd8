"""The overlay for a stream, as OBS would open it."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

OBS = (800, 600)
PARTS = {"score": "#score", "turn": "#turn", "tracks": "#gauges", "ticker": "#ticker"}


def in_play(server):
    game = server.new("halcyon-spire", sample_armies=True)
    server.act(game.code, game.keys["gm"], action="announce", text="Hold the <b>line</b>")
    return game


def test_it_is_see_through_and_silent_and_follows_the_battle(server, inspector):
    game = server.new("castle-winter", sample_armies=True)
    page = inspector.open(f"/b/{game.code}/overlay/", OBS)
    expect(page.locator("#turn")).to_have_text("Mustering")

    server.act(game.code, game.keys["gm"], action="start_turn", table="castle", turn=1)
    server.act(game.code, game.keys["gm"], action="announce", text="Hold the <b>line</b>")

    expect(page.locator("#turn")).to_contain_text("Turn 1 of")
    expect(page.locator("#ticker li").first).to_contain_text("Hold the <b>line</b>")
    expect(page.locator("#score")).to_contain_text("Defenders")
    inspector.inspect(page)
    seen = Image.open(BytesIO(page.screenshot(omit_background=True)))
    assert [seen.getpixel(at)[3] for at in ((400, 300), (2, 2), (30, 30))] == [0, 0, 255]
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert not page.locator("audio, video").count()
    assert not any(
        "Audio" in page.evaluate("async (url) => (await fetch(url)).text()", url) for url in loaded
    )


def test_its_address_switches_off_each_part(server, inspector):
    game = in_play(server)
    page = inspector.open(f"/b/{game.code}/overlay/", OBS)
    inspector.inspect(page)

    for off, word in zip(PARTS, ("off", "0", "no", "False"), strict=True):
        page.goto(f"/b/{game.code}/overlay/?{off}={word}")
        assert [name for name, part in PARTS.items() if not page.locator(part).is_visible()] == [off]

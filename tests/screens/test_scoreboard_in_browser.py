import json

from playwright.sync_api import expect

from tests.screens.sprawl import sprawl

PROJECTORS = [(1920, 1080), (1280, 720), (1024, 768), (800, 600), (640, 480)]
# Whatever leaves the screen, or the box that should hold it.
SPILT = """() => [...document.querySelectorAll(
    `.board-top > *, .board-card, .map-table, .map-turn, .map-phase,
    .bar-value, .losses b, .qr, .takeover .grow`
)].filter((element) => {
    const box = element.getBoundingClientRect();
    const holder = element.parentElement.closest(".news, .map-table, .board-card, .board")
        .getBoundingClientRect();
    return box.width && (box.left < holder.left - 1 || box.right > Math.min(holder.right, innerWidth) + 1
        || box.top < holder.top - 1 || box.bottom > Math.min(holder.bottom, innerHeight) + 1);
}).map((element) => element.outerHTML.slice(0, 80))"""
OVERFLOW = """() => {
    const page = document.documentElement;
    return [page.scrollWidth > innerWidth, page.scrollHeight > innerHeight];
}"""


def assert_fits(page):
    for width, height in PROJECTORS:
        page.set_viewport_size({"width": width, "height": height})
        # The side's words are fitted a frame after its size changes.
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert page.evaluate(SPILT) == [], (width, height)
        assert page.evaluate(OVERFLOW) == [False, False], (width, height)


def test_the_scoreboard_fits_any_projector_and_news_takes_the_screen_once(server, open_screen, tmp_path):
    scenario = tmp_path / "sprawl.yaml"
    scenario.write_text(json.dumps(sprawl(9, sides=20).model_dump(mode="json", exclude_defaults=True)))
    code, keys = server.new(scenario)

    def gm(action, **fields):
        server.act(code, keys["gm"], action=action, **fields)

    page = open_screen(f"/b/{code}/", PROJECTORS[0], reduced_motion="reduce")
    takeover = page.locator("#takeover")
    for table in ("t0", "t1", "t8"):
        gm("start_turn", table=table, turn=1)
    for sides in (4, 6, 20):
        gm("report", objective="o0-0", strength={f"s{n}": 100 + n for n in range(sides)})
        expect(page.locator(".bar")).to_have_count(sides)
        assert_fits(page)
    expect(takeover).to_be_hidden()

    gm("announce", text="Lunch is served in the long gallery. " * 15)
    expect(takeover).to_contain_text("Lunch is served")
    assert_fits(page)
    page.reload()
    gm("damage", target="w2-0", amount=1)
    expect(page.locator("#map-piece-w2-0 use[href='#m-crack-1']")).to_be_visible()
    assert takeover.is_hidden()
    with page.expect_websocket():
        page.evaluate("dispatchEvent(new Event('online'))")
    gm("damage", target="w2-0", amount=4)
    expect(page.locator("#map-piece-w2-0 use[href='#m-crack-2']")).to_be_visible()
    assert takeover.is_hidden()
    expect(page.locator("#feed")).to_contain_text("Lunch is served")

    # Shown one by one, these would outlast the test's patience.
    for n in range(1, 13):
        gm("announce", text=f"Raffle ticket {n}.")
    expect(takeover).to_contain_text("Raffle ticket 12.")
    expect(takeover).to_be_hidden()

    page.set_viewport_size({"width": 390, "height": 844})
    assert page.evaluate(OVERFLOW) == [False, True]


def test_a_loss_ripples_on_the_map_and_in_the_count_unless_motion_is_reduced(server, open_screen):
    code, keys = server.new(sample_armies=True)
    page, calm = (open_screen(f"/b/{code}/", reduced_motion=wish) for wish in ("no-preference", "reduce"))
    for each in (page, calm):
        expect(each.locator("#connection")).to_have_text("Live")
        each.evaluate("""() => {
            window.seen = [];
            const note = ({ addedNodes }) => seen.push(...[...addedNodes].map((ring) => ring.textContent));
            new MutationObserver((all) => all.forEach(note)).observe(ripples, { childList: true });
        }""")

    server.act(code, keys["gm"], action="set_status", target="basileans-1", status="routed")

    for each in (page, calm):
        expect(each.locator("#feed")).to_contain_text("Spearmen 1 routed")
    expect(page.locator("#ripples b")).to_have_count(0)
    assert sorted(page.evaluate("seen")) == ["+1", "\N{MINUS SIGN}1"]
    assert calm.evaluate("seen") == []

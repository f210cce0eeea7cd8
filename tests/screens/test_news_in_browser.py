from playwright.sync_api import expect

from tests.screens.console import Console
from tests.screens.tablet import Tablet

# Counts this page's flashes and notes, however briefly they last.
COUNT_ALERTS = """
window.alerts = {flashes: 0, notes: 0};
new MutationObserver((changes) => {
    const shown = changes.filter(({target, oldValue}) => target.id === "flash" && oldValue !== null);
    alerts.flashes += shown.length;
}).observe(document, {subtree: true, attributeFilter: ["hidden"], attributeOldValue: true});
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { alerts.notes++; start.call(this, at); };
"""


def reload(page):
    page.reload()
    expect(page.locator("#connection")).to_have_text("Live")


def test_an_announcement_alerts_once_and_stays_until_the_gm_sees_it_acknowledged(server, open_screen):
    code, keys = server.new(sample_armies=True)
    gm = Console(open_screen(f"/join/{keys['gm']}"))
    tablet = Tablet(open_screen(f"/join/{keys['castle']}", (1024, 768)))
    phone = Tablet(open_screen(f"/join/{keys['elves']}", (390, 844)))
    page, castle = tablet.page, gm.page.locator("#gm-heard-castle")
    on_tablet, on_phone = (device.todo.locator("[data-alert]:visible") for device in (tablet, phone))
    page.add_init_script(COUNT_ALERTS)
    reload(page)
    sound = page.get_by_role("switch", name="Sound for announcements")
    sound.click()
    page.wait_for_function("() => alerts.notes === 2")

    gm.announce("Lunch at one")
    expect(on_tablet).to_contain_text("Lunch at one")
    page.wait_for_function("() => alerts.flashes === 1 && alerts.notes === 4")
    phone.button("Put away: From the GM").click()
    reload(phone.page)
    expect(on_phone).to_have_count(0)
    phone.todo.get_by_text("Earlier announcements").click()
    expect(phone.todo.get_by_role("article")).to_contain_text("Lunch at one")
    expect(castle).to_contain_text("1 not acknowledged")

    reload(page)
    expect(sound).to_be_checked()
    tablet.button("Got it: From the GM").click()
    expect(castle).to_contain_text("All acknowledged")
    expect(castle).to_contain_text("1 device")
    page.evaluate("() => dispatchEvent(new Event('online'))")
    entry = server.act(code, keys["gm"], action="damage", target="wall-1", amount=1)["entry"]
    expect(page.locator("#revision")).to_have_attribute("data-revision", str(entry))
    expect(on_tablet).to_have_count(0)
    assert page.evaluate("() => alerts") == {"flashes": 0, "notes": 0}
    tablet.todo.get_by_text("Earlier announcements").click()
    expect(tablet.todo.get_by_role("article")).to_contain_text("Lunch at one")

    sewers = gm.page.locator("#gm-heard-sewers")
    sewers.get_by_text("1 not acknowledged").click()
    sewers.get_by_role("button", name="Withdraw").click()
    gm.page.locator("dialog[open] .button.primary").click()
    expect(gm.page.locator("#gm-heard-catacombs")).not_to_contain_text("acknowledged")
    expect(tablet.todo).not_to_contain_text("Lunch at one")

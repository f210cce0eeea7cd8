"""The pages of sign-up, from both sides of the door."""

from playwright.sync_api import expect

from tests.screens import signup
from tests.screens.importer import Importer

PHONE = (390, 844)
NAME = "A player whose name is long enough to wrap on a phone"
UNFOLD = "document.querySelectorAll('details').forEach((fold) => { fold.open = true })"


def test_the_door_the_desk_and_a_players_own_page(server, inspector):
    code, keys = server.new()
    listed = set(server.state(code, keys["gm"])["armies"])
    gm = inspector.open(f"/join/{keys['gm']}", PHONE)
    link = signup.open_sign_up(gm, code, sealed=True)
    gm.get_by_text("Secret lists and deadline").click()
    gm.get_by_label("Lists lock at").fill("2099-06-01T18:30")
    gm.get_by_role("button", name="Save").click()
    expect(gm.locator("#in-force")).to_contain_text("1 June 2099 at 18:30")
    phone = inspector.open(link, PHONE)
    inspector.inspect(phone)

    signup.sign_up(phone, link, NAME, "Demons")
    phone.locator("[data-list]").click()
    Importer(phone).read("Dragon, titan, 17/19, 3100pts")
    expect(phone.locator("#list-over")).to_be_visible()
    inspector.inspect(phone, ("bright",))
    Importer(phone).confirm()
    phone.evaluate(UNFOLD)
    inspector.inspect(phone, ("bright",))
    expect(signup.waiting(gm, NAME)).to_contain_text("100 over")
    signup.waiting(gm, NAME).get_by_role("button", name="Approve").dblclick()
    expect(phone.locator("#seat")).to_be_visible()
    inspector.inspect(phone)

    phone.context.clear_cookies()
    signup.sign_up(phone, link, NAME, "Demons")
    expect(gm.get_by_role("button", name="Same player")).to_be_visible()
    expect(gm.locator(".player")).to_have_count(1)
    gm.evaluate(UNFOLD)
    inspector.inspect(gm)
    gm.get_by_role("link", name="Show or print it").click()
    inspector.inspect(gm, ("bright",))
    (army,) = server.state(code, keys["gm"])["armies"].keys() - listed
    gm.goto(f"/b/{code}/gm/sign-up/phone/{army}/")
    inspector.inspect(gm)

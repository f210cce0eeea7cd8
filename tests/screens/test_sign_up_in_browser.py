"""From the link to a seat, on phones in Chromium."""

from playwright.sync_api import expect

from tests.screens import signup

PHONE = (390, 844)
SPEARS = "2x Spearmen Horde, US 4, 21/23, 230pts\nArchers Regiment, 14/16, 120pts"
DRAGON = "Dragon, titan, 17/19, 3100pts"


def test_players_sign_up_at_the_door_and_are_seated_with_no_second_scan(server, open_screen):
    code, keys = server.new()
    gm = open_screen(f"/join/{keys['gm']}", (1280, 900))
    link = signup.open_sign_up(gm, code, sealed=True)
    first, second = open_screen(link, PHONE), open_screen(link, PHONE)

    signup.sign_up(first, link, "First player", "Defenders", SPEARS)
    signup.waiting(gm, "First player").get_by_role("combobox").select_option("defenders//elves")
    signup.sign_up(second, link, "Second player", "Demons", DRAGON, army="The <b>Pit</b>")
    expect(signup.waiting(gm, "Second player")).to_contain_text("100 over")
    signup.approve_all(gm, 2)

    expect(gm.locator("#balance")).to_contain_text("580 points")
    expect(second.locator("#answer")).to_contain_text("You are in")
    signup.bring_list(second, DRAGON.replace("3100", "2900"))
    expect(gm.locator("#side-demons")).to_contain_text("2,900 points")
    expect(gm.locator("#side-demons")).to_contain_text("The <b>Pit</b>")
    assert signup.take_seat(first) == "elves"
    expect(first.get_by_text("Archers Regiment")).to_have_count(0)

    server.act(code, keys["gm"], action="start_turn", table="castle", turn=1)
    expect(first.get_by_text("Archers Regiment").first).to_be_attached()

    gm.locator("#player-elves > summary").click()
    gm.locator("#player-elves").get_by_role("button", name="Lost phone").click()
    expect(gm.get_by_role("heading", name="First player")).to_be_visible()
    spare = open_screen("/join/" + gm.locator("#link").inner_text().split("/join/")[1], PHONE)
    spare.goto(link)
    expect(spare.locator("#own-list")).to_contain_text("Play has started")


def test_a_player_who_asks_to_join_with_no_wifi_keeps_what_they_typed(server, open_screen, page_faults):
    code, keys = server.new()
    gm = open_screen(f"/join/{keys['gm']}")
    phone = open_screen(signup.open_sign_up(gm, code), PHONE)
    phone.get_by_label("Your name").fill("First player")
    phone.get_by_role("radio", name="Demons").check()
    phone.context.set_offline(True)
    phone.get_by_role("button", name="Ask to join").click()
    expect(phone.get_by_role("alert")).to_contain_text("The server did not answer")
    page_faults[:] = [fault for fault in page_faults if "DISCONNECTED" not in fault]

    phone.context.set_offline(False)
    phone.get_by_role("button", name="Ask to join").click()
    expect(phone.locator("#answer")).to_contain_text("First player")

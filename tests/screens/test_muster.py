"""The muster screen, and its page of labels."""

from playwright.sync_api import expect


def visit(client, person, path):
    client.get(f"/join/{person.key}")
    return client.get(path)


def test_the_muster_shows_its_own_armies_and_no_key(client, full_siege):
    full_siege.gm.do("recruit", army="elves", name="<b>Dragon</b>", points=900)
    full_siege.add("Strays", "demons", "castle")

    page = visit(client, full_siege.captain("castle"), f"/b/{full_siege.code}/t/castle/muster/").text

    assert 'id="army-elves"' in page
    assert 'id="army-dust-host"' not in page
    assert "&lt;b&gt;Dragon" in page
    assert "Strays" in page
    assert " over</span>" in page
    assert not [key for key in full_siege.keys.values() if key in page]
    assert len(page) < 200_000


def test_the_labels_hold_the_keys_of_this_tables_armies_only(client, full_siege):
    page = visit(client, full_siege.captain("castle"), f"/b/{full_siege.code}/t/castle/labels/").text

    assert {name for name, key in full_siege.keys.items() if key in page} == {
        "basileans",
        "elves",
        "demon-host",
    }
    assert page.count("<li>") == len(full_siege.battle.units_on("castle"))


def test_the_labels_are_not_for_players_or_other_captains(client, full_siege):
    for person in (full_siege.player("elves"), full_siege.captain("sewers")):
        assert visit(client, person, f"/b/{full_siege.code}/t/castle/labels/").status_code == 403


def test_a_captain_musters_the_castle_by_tapping_and_typing(server, open_screen):
    code, keys = server.new(sample_armies=True)
    page = open_screen(f"/join/{keys['castle']}", (1024, 768))
    page.goto(f"/b/{code}/t/castle/muster/")
    sure = page.locator("#are-you-sure button[value]:not([value=''])")
    pieces, elves = page.locator("#strip li"), page.locator("#army-elves")

    page.click("#piece-wall-1 button")
    editor = page.locator("#rebuild-wall-1")
    editor.get_by_label("Name", exact=True).fill("Postern")
    page.keyboard.press("Enter")
    editor.get_by_role("button", name="West", exact=True).click()
    expect(pieces.first).to_contain_text("Postern")
    editor.get_by_role("button", name="Remove").click()
    sure.click()
    expect(pieces).to_have_count(11)

    elves.get_by_role("button", name="Clear the sample").click()
    sure.click()
    expect(elves).to_contain_text("No units yet")
    elves.get_by_label("Add a unit").click()
    page.keyboard.type("Kindred")
    page.keyboard.press("Tab")
    page.keyboard.type("2\nQueen\n")
    expect(elves.locator(".roll strong")).to_have_text(["Kindred 1", "Kindred 2", "Queen"])

    elves.get_by_label("Whole army").check()
    server.act(code, keys["gm"], action="recruit", army="elves", name="Latecomer")
    expect(elves).to_contain_text("Latecomer")
    expect(page.locator("#tally")).to_have_text("3 ticked")
    page.locator("#ticked").get_by_role("button", name="Town Square").click()
    expect(elves.locator(".post")).to_have_text(["Town Square"] * 3 + ["Courtyard"])
    expect(page.locator("#ticked")).to_be_hidden()

    elves.get_by_label("Kindred 1").check()
    elves.get_by_label("Kindred 2").check()
    page.click("#to-garrison")
    page.locator("#garrison [data-act*='wall-6']").click()
    expect(page.locator("#piece-east-tower")).to_contain_text("Kindred 2")
    elves.get_by_label("Latecomer").check()
    page.locator("#ticked").get_by_role("button", name="Remove").click()
    sure.click()
    expect(elves.locator(".roll li")).to_have_count(3)

    page.get_by_role("button", name="Add an army").click()
    page.keyboard.type("Free Dwarfs\n")
    expect(page.get_by_role("heading", name="Free Dwarfs")).to_be_visible()
    page.get_by_role("button", name="Change Demon Host").click()
    page.get_by_role("button", name="Remove the army").click()
    sure.click()
    expect(page.locator("#army-demon-host")).to_have_count(0)
    page.get_by_role("link", name="Labels and QR").click()
    expect(page.get_by_role("img", name="QR code for the player of Free Dwarfs")).to_be_visible()
    expect(page.locator(".labels li", has_text="Kindred").locator("b")).to_have_text(["1", "2"])

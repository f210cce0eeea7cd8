from playwright.sync_api import expect


def test_the_host_watches_a_rehearsal_fill_its_bar_and_reads_the_charts(server, open_screen):
    page = open_screen(f"/join/{server.host_key}")
    page.goto(f"{server.hall_url}/scenarios/castle-winter/rehearsal/")
    expect(page.locator("#played")).to_contain_text("of 1,000")
    page.get_by_label("Runs", exact=True).fill("60")
    page.get_by_role("button", name="Rehearse").click()
    expect(page.get_by_role("heading", name="Damage, over 60 runs")).to_be_visible(timeout=30_000)
    expect(page.get_by_role("progressbar")).to_have_js_property("position", 1)
    expect(page.get_by_role("row", name="Never leaves")).to_contain_text("Always lost")

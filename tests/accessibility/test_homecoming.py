"""A result is previewed, confirmed and reopened, in a browser."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.accessibility.games import fall


def test_a_result_is_seen_confirmed_once_and_reopened(server, inspector, page_faults):
    *_, (gm, _) = fall(server)
    api = f"/api/campaigns/{gm.code}"
    battle = server.request("POST", f"{api}/track", gm.keys["gm"]).json()["battle"]
    ((key, engagement),) = gm.state["engagements"].items()

    def at_table(action, **fields):
        tap = {"id": uuid4().hex, "action": action, "force": True, **fields}
        server.request("POST", f"/api/battles/{battle}/actions", gm.keys["gm"], json=tap).raise_for_status()

    at_table("add_unit", name="Gatecrashers", side="redfang", table=key, type="hordes")
    at_table("declare_result", table=key, winner="aldermark")
    page = inspector.open(f"/join/{gm.keys['gm']}", (390, 844))
    sheet = page.locator("#homecoming")
    page.get_by_role("button", name="Bring the results home").click()
    expect(sheet).to_contain_text("Won by Aldermark")

    at_table("set_fate", unit=list(engagement["troops"])[-1], fate="destroyed")
    sheet.get_by_role("button", name="Bring it home").click()
    expect(sheet.get_by_role("alert")).to_contain_text("has changed at its table")
    expect(page.get_by_text("has changed at its table")).to_have_count(1)
    expect(sheet).to_contain_text("to recover")
    inspector.inspect(page)

    sheet.get_by_role("button", name="Bring it home").evaluate("button => { button.click(); button.click() }")
    expect(page.get_by_role("button", name="Bring the results home")).to_have_count(0)
    assert gm.state["engagements"][key]["life"] == "home"
    console = inspector.open(f"/join/{gm.keys['gm']}")
    console.goto(f"/b/{battle}/gm/")
    expect(console.get_by_text("This table is closed")).to_be_visible()
    expect(console.get_by_role("button", name="Step in")).to_have_count(0)

    page.get_by_role("button", name="Reopen").first.click()
    expect(page.get_by_role("button", name="Bring the results home")).to_be_visible()
    assert gm.state["engagements"][key]["life"] == "decided"
    page_faults[:] = [fault for fault in page_faults if "409" not in fault]

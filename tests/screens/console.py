"""The GM's console in a browser, as the verbs a GM would use."""

import re

from playwright.sync_api import expect


class Console:
    """`Console(open_screen(f"/join/{keys['gm']}"))`. Each verb waits until the console shows its result."""

    def __init__(self, page):
        self.page = page
        self.standing = page.locator("#standing")
        self.transit = page.locator("#transit")
        self.journal = page.locator("#journal [data-feed]:visible")

    def column(self, table):
        return self.page.locator(f"#gm-table-{table}")

    def progress(self, table):
        return self.page.locator(f"#gm-progress-{table}")

    def start_turn(self, table, turn=None):
        """Waits for the table to be ready, and starts its next turn. Gives that turn's number."""
        name = f"Start turn {turn}" if turn else re.compile(r"^Start turn \d+$")
        button = self.column(table).get_by_role("button", name=name, exact=True)
        turn = int(button.inner_text().split()[-1])
        button.click()
        expect(self.progress(table)).to_contain_text(f"Turn {turn} of")
        return turn

    def end_play(self, table):
        """Ends a table that does not decide the battle, after its last turn."""
        self.column(table).get_by_role("button", name="End play", exact=True).click()
        expect(self.progress(table)).to_have_attribute("data-state", "finished")

    def let_start(self, table, allowed=True):
        switch = self.column(table).get_by_role("switch", name="Starts its own turns")
        switch.click()
        expect(switch).to_be_checked(checked=allowed)

    def announce(self, text, tables=()):
        self.page.get_by_role("button", name="Announce", exact=True).click()
        dialog = self.page.locator("#announce")
        dialog.get_by_label("Announcement").fill(text)
        for table in tables:
            dialog.locator(f"input[value='{table}']").check()
        dialog.get_by_role("button", name="Send").click()
        expect(self.page.locator("#gm-feed-")).to_contain_text(text[:40])

    def correct_count(self, **strength):
        """Sides left out keep the total that the console shows."""
        correction = self.page.locator("#gm-correction")
        if correction.get_attribute("open") is None:
            correction.get_by_text("Correct the count").click()
        for side, total in strength.items():
            correction.locator(f"[name='strength.{side}']").fill(str(total))
        correction.get_by_role("button", name="Use these totals").click()
        for side, total in strength.items():
            expect(correction.locator(f"[name='strength.{side}']")).to_have_attribute("value", str(total))

    def confirm_end(self):
        """Confirms the final count, and gives the result as the console words it."""
        self.page.get_by_role("button", name="Confirm the count").click()
        self.page.locator("dialog[open] .button.primary").click()
        result = self.standing.get_by_role("heading")
        expect(result).to_contain_text(re.compile("Victory for|A draw"))
        return result.inner_text()

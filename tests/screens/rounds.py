"""The GM's rounds and pairings in a browser, as the verbs a GM would use."""

import re

from playwright.sync_api import expect


class Rounds:
    """`Rounds(console_page)`. Each verb waits until the console shows its result."""

    def __init__(self, page):
        self.page = page
        self.next = page.locator("#next-round")
        self.sheet = page.locator("#pairings")
        self.preview = page.locator("#pairings-preview")

    def draft(self, number, press=None, **tables):
        """Opens the pairings, presses “Pair them for me” or “Same places”, and gives armies tables by id."""
        self.page.get_by_role("button", name=f"Pair round {number}").click()
        expect(self.sheet.locator("form")).to_be_visible()
        if press:
            self._redrawn(self.sheet.get_by_role("button", name=press).click)
        for army, table in tables.items():
            self._redrawn(self.sheet.locator(f"[name='tables.{army}']").select_option, table)

    def _redrawn(self, do, *arguments):
        with self.page.expect_response(re.compile("/pairings/")):
            do(*arguments)
        expect(self.sheet.locator(".htmx-request")).to_have_count(0)

    def send(self, fresh=None):
        if fresh is not None:
            self.sheet.get_by_label("Armies come fresh").set_checked(fresh)
        with self.page.expect_response(re.compile("/act$")) as answer:
            self.sheet.get_by_role("button", name="Give these tables").click()
        entry = answer.value.json()["entry"]
        self.page.wait_for_function(
            "n => document.getElementById('revision').dataset.revision >= n", arg=entry
        )

    def pair(self, number, press=None, fresh=None, **tables):
        self.draft(number, press, **tables)
        self.send(fresh)

    def open(self, number):
        """Agrees to go on if some army has no table."""
        form = self.page.locator(f"#open-round-{number}")
        has_doubt = form.get_attribute("data-confirm")
        form.get_by_role("button").click()
        if has_doubt:
            self.page.locator("#are-you-sure .button.primary").click()
        expect(form).to_have_count(0)

    def start_every_table(self):
        button = self.page.get_by_role("button", name="Start every table")
        button.click()
        expect(self.page.locator("#tables [data-state='mustering']")).to_have_count(0)

    def call_time(self):
        self.page.locator("#round-time").click()
        self.page.locator("#are-you-sure .button.primary").click()
        expect(self.page.locator("#round-time")).to_have_count(0)

    def correct(self, number, table, result):
        """`result` is “Won by …” or “A draw”."""
        fold = self.page.locator(f"#results-{number}-fold")
        if fold.get_attribute("open") is None:
            fold.locator("summary").click()
        self.page.locator(f"#result-{table}").get_by_role("button", name="Correct").click()
        self.page.locator(f"#hand-{table}").get_by_role("button", name=result).click()
        self.page.locator("#are-you-sure .button.primary").click()
        expect(self.page.locator("#gm-feed-")).to_contain_text("is corrected")


def heading(page):
    """On a tablet or a phone: “Round 2, The Ford, against …”."""
    return page.locator("#round-heading")

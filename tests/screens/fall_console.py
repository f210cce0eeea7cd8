"""The Fall Campaign's GM, in a browser."""

from playwright.sync_api import expect


class FallConsole:
    def __init__(self, page):
        self.page = page
        self.step = page.locator("#step")
        self.dialog = page.locator("dialog[open]")

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def settle(self):
        expect(self.page.locator("#unconfirmed")).to_be_hidden()

    def tab(self, name):
        self.page.get_by_role("navigation", name="Campaign").get_by_role("link", name=name).click()
        self.page.wait_for_load_state()

    def nation(self, name):
        return self.page.locator("#nations li").filter(has_text=name)

    def go_on(self, label, *, without_some=False):
        """Takes the next step. The console asks first if somebody has sent nothing."""
        self.press(label, self.step)
        if without_some:
            self.confirm()
        self.settle()

    def confirm(self):
        self.page.locator("#are-you-sure button[value]:not([value=''])").click()

    def fate(self, troop, fate):
        self.dialog.get_by_role("group", name=troop).first.get_by_label(fate).check()

    def roll(self, reason, face):
        expect(self.page.locator("#dice-prompt")).to_contain_text(reason)
        self.press(str(face), self.page.locator("#dice-pad"))

"""A captain's tablet or a player's phone, played by clicking. Things are named as the screen names them."""

import re

from playwright.sync_api import expect


class Tablet:
    def __init__(self, page):
        self.page = page
        self.todo = page.get_by_role("region", name="To do")
        self.dialog = page.locator("dialog[open]")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=isinstance(name, str))

    def card(self, unit):
        return self.page.get_by_role("article", name=unit, exact=True)

    def settle(self):
        """Waits until the server has answered every tap, and the screen shows what came of them."""
        expect(self.page.locator("#unconfirmed")).to_be_hidden()

    def open(self, target):
        """Opens a unit's or a structure's dialog, unless it is open already."""
        if not self.page.get_by_role("dialog", name=target, exact=True).is_visible():
            self.close()
            self.button(target, self.page.locator(".army, .wall")).click()

    def close(self):
        if self.dialog.count():
            self.button("Close", self.dialog).click()

    def roll(self, *dice):
        """Answers the dice pad. With no dice, the app rolls."""
        pad = self.page.locator("#dice-pad")
        for face in dice or ["Roll for me"]:
            self.button(str(face), pad).click()

    def _finish(self, name, within=None):
        if within is not self.dialog:
            self.close()
        self.button(name, within).first.click()
        self.settle()

    def damage(self, target, amount):
        """Leaves the dialog open, for `outcome` or `nerve`."""
        self.open(target)
        self.button(str(amount), self.dialog).click()

    def outcome(self, target, outcome, *dice):
        """Steady, Wavered, Routed; Holds, Crumbling, Breached. A crumbling wall's garrison needs a die."""
        self.open(target)
        self.button(outcome, self.dialog).click()
        if dice:
            self.roll(*dice)
        self.settle()

    def nerve(self, target, *dice):
        self.open(target)
        for name in [f"Rolled {face}" for face in dice[:2]] or ["Roll for me"]:
            self.button(name, self.dialog).click()
        if dice[2:]:
            self.roll(*dice[2:])
        self.settle()

    def move(self, unit, to):
        self.open(unit)
        if not self.button(to, self.dialog).is_visible():
            self.dialog.get_by_text("Garrison", exact=True).click()
        self._finish(to, self.dialog)

    def exit(self, unit, *dice):
        self.open(unit)
        self.button(re.compile("^Exit to"), self.dialog).click()
        if self.dialog.count():
            self.roll(*dice)
        self.settle()

    def place(self, unit):
        self._finish(f"Place {unit}", self.todo)

    def deploy(self):
        self._finish(re.compile("^Deploy "), self.todo)

    def took(self, target, amount):
        """One line of the checklist of dice owed."""
        self.close()
        self.button(f"Amount for {target}", self.todo).click()
        self._finish(str(amount), self.dialog)

    def roll_rest(self):
        self._finish("Roll the rest", self.todo)

    def report(self, objective, strength):
        """`strength` is by side name. A side left out has none."""
        self.close()
        self.button(objective, self.page.get_by_role("region", name="Objectives")).click()
        for field in self.dialog.get_by_role("spinbutton").all():
            field.fill("0")
        for side, amount in strength.items():
            self.dialog.get_by_role("spinbutton", name=side, exact=True).fill(str(amount))
        self._finish("Report", self.dialog)

    def add_unit(self, name, side=None, **stats):
        """A player gives no side. Stats go by their labels: `Nerve="14/16"`, `Unit_strength=3`."""
        self.close()
        self.button("Add a unit").click()
        self.dialog.get_by_label("Name", exact=True).fill(name)
        if side:
            self.dialog.get_by_role("radio", name=side, exact=True).check()
        if stats and not self.dialog.get_by_label("Points").is_visible():
            self.dialog.get_by_text("Stats and place").click()
        for label, value in stats.items():
            self.dialog.get_by_label(label.replace("_", " "), exact=True).fill(str(value))
        self._finish("Add", self.dialog)

    def end_phase(self, side=""):
        """Given a side's name, it waits for that side's phase."""
        self._finish(re.compile(f"^End {re.escape(side)}.* phase$"))

    def start_turn(self, turn):
        self._finish(f"Start turn {turn}")

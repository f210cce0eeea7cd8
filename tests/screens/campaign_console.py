"""Any campaign's GM putting things right, in a browser."""

from tests.screens.campaign_phone import CampaignPhone


class Console(CampaignPhone):
    @property
    def sheet(self):
        return self.page.locator("dialog[open]")

    def open(self, line, within="main"):
        self.page.locator(within).locator(".amend").filter(has_text=line).first.click()

    def amend(self, line, boxes, within="main"):
        self.open(line, within)
        for label, value in boxes.items():
            box = self.sheet.get_by_label(label).last
            if value is True:
                box.check()
            elif box.evaluate("box => box.tagName") == "SELECT":
                box.select_option(label=value)
            else:
                box.fill(str(value))
        self.press("Save", self.sheet)
        self.settle()

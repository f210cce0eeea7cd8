"""Bringing in an army list, on a muster page."""

from playwright.sync_api import expect


class Importer:
    def __init__(self, page):
        self.page = page
        self.dialog = page.locator("#lister")
        self.lines = self.dialog.locator("#list-lines > li")

    def open(self, army_name):
        self.page.locator("#armies").locator(f'[data-list][data-name="{army_name}"]').click()

    def read(self, text):
        self.dialog.get_by_label("Or paste or type it").fill(text)
        self.dialog.get_by_role("button", name="Read the list").click()

    def choose(self, file):
        self.dialog.locator("#list-file").set_input_files(file)

    def confirm(self):
        self.dialog.get_by_role("button", name="Confirm").click()
        expect(self.dialog).to_be_hidden()

    def paste(self, army_name, text):
        self.open(army_name)
        self.read(text)
        self.confirm()

    def upload(self, army_name, path):
        self.open(army_name)
        self.choose(path)
        self.confirm()

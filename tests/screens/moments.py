"""The camera in a browser, as the verbs a player would use."""

from playwright.sync_api import expect

from tests.photos import photo

LOADED = "(image) => image.decode().then(() => [image.naturalWidth, image.naturalHeight])"


class Camera:
    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog", name="Add a photo")
        self.line = self.dialog.get_by_label("A line of story")
        self.photos = self.dialog.get_by_role("listitem")
        self.badge = page.locator("#camera-count")

    def open(self):
        if not self.dialog.is_visible():
            self.page.get_by_role("button", name="Add a photo").click()
        return self

    def close(self):
        self.dialog.get_by_role("button", name="Close").click()

    def choose(self, content=None):
        file = {"name": "IMG_0001.jpg", "mimeType": "image/jpeg", "buffer": content or photo()}
        self.open().dialog.get_by_label("Take or choose a photo").set_input_files(file)

    def send(self, line, content=None):
        self.choose(content)
        self.line.fill(line)
        self.dialog.get_by_role("button", name="Send").click()
        expect(self.photos.first).to_contain_text(line)

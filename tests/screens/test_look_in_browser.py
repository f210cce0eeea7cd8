"""A host gives a scenario the club's look."""

from playwright.sync_api import expect

from tests.photos import photo
from tests.screens.editor import editing, exported

ACCENT = "getComputedStyle(document.documentElement).getPropertyValue('--accent').trim() === "


def choose_logo(editor, name, content):
    file = {"name": name, "mimeType": "image/jpeg", "buffer": content}
    editor.form.locator("[type=file]").set_input_files(file)


def test_a_logo_and_colours_reach_the_scoreboard(server, open_screen, page_faults):
    editor = editing(server, open_screen, copy_of="castle-winter")
    page = editor.page
    editor.go("Look")
    choose_logo(editor, "rules.pdf", b"%PDF-1.7")
    expect(editor.form).to_contain_text("“rules.pdf” was not added. That is not a JPEG")
    page_faults[:] = [fault for fault in page_faults if "422" not in fault]
    choose_logo(editor, "badge.jpg", photo(300, 200))
    expect(page.get_by_alt_text("The logo")).to_have_js_property("naturalWidth", 300)
    editor.choose("Genre", "Science fiction")
    expect(editor.field("Accent")).to_have_value("#5fe3ff")
    editor.field("Accent").fill("#4fd1a5")
    editor.field("Background").fill("#ff0000")
    editor.press("Use the usual colour for Background")
    page.wait_for_function(f"() => {ACCENT}'#4fd1a5'")
    editor.saved()
    scenario = exported(page)
    assert (scenario.genre, scenario.colours.accent, scenario.colours.background) == ("sci-fi", "#4fd1a5", "")

    editor.start.click()
    page.wait_for_url("**/gm/")
    board = open_screen(page.url.removesuffix("gm/"))
    expect(board.locator(".logo")).to_have_js_property("naturalWidth", 300)
    assert board.evaluate(f"{ACCENT}'#4fd1a5'")

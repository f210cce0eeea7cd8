"""Tables with photos on them."""

# Each plate that is over another plate or a mark, and each plate or mark that is off its picture.
CLASHES = """() => [...document.querySelectorAll(".photo-frame")].flatMap((frame) => {
    const picture = frame.querySelector(".photo-picture > *").getBoundingClientRect();
    const seen = [...frame.querySelectorAll(".pin-plate, .pin-mark")]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }))
        .map((each) => [each, each.getBoundingClientRect()]);
    const outside = (box) => box.left < picture.left - 1 || box.right > picture.right + 1
        || box.top < picture.top - 1 || box.bottom > picture.bottom + 1;
    const covers = (a) => seen.some(([, b]) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
    return seen
        .filter(([each, box]) => outside(box) || (each.matches(".pin-plate") && covers(box)))
        .map(([each]) => each.parentElement.id);
})"""
# Where a pin's mark is, as shares of its picture.
SPOT = """(pin) => {
    const picture = pin.closest(".photo-frame").querySelector(".photo-picture > *").getBoundingClientRect();
    const mark = pin.querySelector(".pin-mark").getBoundingClientRect();
    const [x, y] = [mark.x + mark.width / 2, mark.y + mark.height / 2];
    return [(x - picture.x) / picture.width, (y - picture.y) / picture.height];
}"""


def as_file(content, name="table.jpg"):
    return {"name": name, "mimeType": "image/jpeg", "buffer": content}


def pins(**spots):
    return {key.replace("_", "-"): {"x": x, "y": y} for key, (x, y) in spots.items()}


def uploaded(page, code, content):
    """Sends a picture from a page that has a seat, and gives the fields of a photo."""
    return page.evaluate(
        """async ([url, bytes]) => (await import("/static/js/pictures.js"))
            .upload(url, new Blob([new Uint8Array(bytes)]))""",
        [f"/b/{code}/pictures/", list(content)],
    )

"""A picture's way in, who may see it, and its way through an export."""

import json
from base64 import b64encode
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image, PngImagePlugin

from scenarios import pictures
from scenarios.journal import deleting
from scenarios.journal import pictures as held
from scenarios.journal.export import export
from scenarios.models import Picture
from scenarios.refusal import Malformed
from tests.cast import Cast, open_battle
from tests.journal.exports import restored
from tests.photos import CAMERA, photo, saved
from tests.web.pages import seated


def send(cast, data):
    browser = seated(cast.captain("castle"))
    return browser.post(f"/b/{cast.code}/pictures/", {"picture": SimpleUploadedFile("IMG_1.JPG", data)})


def seen_by(person, digest):
    return (seated(person) if person else Client()).get(pictures.url_of(digest))


def test_a_phones_photo_is_turned_upright_scaled_down_and_forgets_where_it_was_taken(siege):
    taken = photo(4000, 3000, turned=True, located=True)
    assert CAMERA.encode() in taken

    answer = send(siege, taken).json()

    shown = seen_by(siege.gm, answer["picture"]).content
    image = Image.open(BytesIO(shown))
    assert image.size == (answer["width"], answer["height"]) == (1440, 1920)
    red, green, _ = image.getpixel((1400, 40))
    assert red > 200 and green < 60
    assert not image.getexif() and CAMERA.encode() not in shown


def with_comment():
    words = PngImagePlugin.PngInfo()
    words.add_text("Author", CAMERA)
    return saved(
        Image.new("RGBA", (30, 20), (255, 0, 0, 0)), "PNG", pnginfo=words, icc_profile=CAMERA.encode()
    )


@pytest.mark.parametrize(
    ("data", "size", "mode"),
    [
        (with_comment(), (30, 20), "RGBA"),
        (saved(Image.new("P", (30, 20)), "GIF", transparency=0, comment=CAMERA), (30, 20), "RGBA"),
        (saved(Image.new("CMYK", (30, 20)), "JPEG", comment=CAMERA), (30, 20), "RGB"),
        (saved(Image.new("L", (30, 20)), "JPEG", progressive=True), (30, 20), "RGB"),
        (saved(Image.new("RGB", (30, 20)), "WEBP", xmp=CAMERA.encode()), (30, 20), "RGB"),
        (photo(9600, 2), (1920, 1), "RGB"),
    ],
    ids=["png", "gif", "cmyk", "grey", "webp", "sliver"],
)
def test_each_kind_of_picture_keeps_what_is_see_through_and_nothing_that_is_written_in_it(data, size, mode):
    for tidied in (pictures.tidy(data), pictures.kept(data)):
        image = Image.open(BytesIO(tidied.content))
        assert (image.format, image.size, image.mode) == ("WEBP", size, mode)
        assert CAMERA.encode() not in tidied.content
        assert pictures.kept(tidied.content) == tidied


def test_a_plan_scanned_in_sixteen_bits_keeps_its_greys():
    tidied = pictures.tidy(saved(Image.new("I;16", (8, 8), 2**15), "PNG"))

    assert Image.open(BytesIO(tidied.content)).getpixel((4, 4)) == pytest.approx((128, 128, 128), abs=2)


@pytest.mark.parametrize(
    ("data", "sentence"),
    [
        (b"Spears, 20", pictures.NOT_A_PICTURE),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', pictures.NOT_A_PICTURE),
        (photo()[:2000], pictures.DAMAGED),
        (saved(Image.new("1", (8200, 8000)), "PNG"), pictures.TOO_MANY_PIXELS),
        (photo().ljust(pictures.MOST_BYTES + 1), pictures.TOO_LARGE),
    ],
    ids=["words", "svg", "cut short", "pixels", "bytes"],
)
def test_what_cannot_be_kept_is_refused_with_its_cause(siege, data, sentence):
    answer = send(siege, data)

    assert (answer.status_code, answer.json()["error"]) == (422, sentence)
    assert not Picture.objects.exists()


def test_a_full_game_takes_no_new_picture_but_still_answers_for_one_that_is_sent_again(siege, monkeypatch):
    first = send(siege, photo()).json()
    monkeypatch.setattr(held, "MOST_BYTES_A_GAME", len(held.content_of(siege.game, first["picture"])))

    assert "no room" in send(siege, photo(colour="blue")).json()["error"]
    assert send(siege, photo()).json() == first
    assert Picture.objects.count() == 1


def test_a_picture_that_is_not_on_show_is_seen_only_from_its_own_games_seats(siege):
    digest = send(siege, photo()).json()["picture"]

    assert seen_by(siege.captain("sewers"), digest)["Content-Type"] == "image/webp"
    assert [seen_by(each, digest).status_code for each in (None, open_battle().gm)] == [404, 404]


def test_pictures_go_with_an_export_and_with_a_deleted_games_backup(siege):
    digest = send(siege, photo()).json()["picture"]
    content, (_, text) = seen_by(siege.gm, digest).content, export(siege.code)

    backup = deleting.delete(siege.game)
    assert not Picture.objects.exists()

    for again in (restored(text.encode()), Cast(deleting.take_back(backup))):
        assert seen_by(again.gm, digest).content == content


@pytest.mark.parametrize(
    "content",
    ["", "data:image/webp;base64,AAAA", f"data:image/png;base64,{b64encode(photo(colour='blue')).decode()}"],
    ids=["blank", "junk", "another"],
)
def test_an_export_whose_picture_has_been_spoilt_restores_nothing(siege, content):
    send(siege, photo())
    written = json.loads(export(siege.code)[1])
    written["pictures"][0]["content"] = content

    with pytest.raises(Malformed, match="In its pictures"):
        restored(written)
    assert Picture.objects.count() == 1


def test_a_saved_page_takes_in_its_pictures_but_leaves_an_address_that_somebody_typed(siege):
    url = pictures.url_of(send(siege, photo()).json()["picture"])

    page = held.inlined(siege.game, f'<img src="{url}"><p>src=&quot;{url}&quot;</p>')

    assert page.startswith('<img src="data:image/webp;base64,') and page.endswith(f"{url}&quot;</p>")

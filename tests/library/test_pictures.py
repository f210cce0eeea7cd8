"""A scenario's file with pictures and colours, as people write it."""

import json
import os
from base64 import b64encode

import pytest
from PIL import Image

from scenarios.library import carried
from scenarios.library.parsing import LONGEST, parse
from scenarios.library.reader import Faulty, read, read_whole
from scenarios.library.writer import write
from scenarios.pictures import tidy
from tests.library.pictured import ADDRESS, BADGE, FORD, HEAD, ON_ONE_LINE, WRAPPED
from tests.photos import CAMERA, saved


@pytest.mark.parametrize(
    "source",
    [
        pytest.param(ON_ONE_LINE, id="on one line"),
        pytest.param(f'{FORD}logo: 2024\npictures: {{2024: "{ADDRESS}"}}', id="a number for a name"),
        pytest.param(f"pictures:\n  Wappen ä: |\n{WRAPPED}{FORD}logo: Wappen ä", id="wrapped, and first"),
        pytest.param(f"{FORD}logo: a\npictures:\n  a:\n{WRAPPED}".replace("\n", "\r\n"), id="from Windows"),
        pytest.param(json.dumps(parse(ON_ONE_LINE)), id="JSON"),
        pytest.param(ON_ONE_LINE.encode("utf-16"), id="UTF-16"),
    ],
)
def test_a_picture_goes_by_any_name_and_is_tidied(source):
    scenario, (picture,) = read_whole(source)
    assert scenario.logo == picture.digest == tidy(BADGE).digest
    assert (picture.width, picture.height) == (40, 60)
    assert CAMERA.encode() in BADGE
    assert CAMERA.encode() not in picture.content


def test_a_photo_takes_its_shape_from_its_picture_and_a_large_file_reads_back_the_same():
    noise = saved(Image.frombytes("RGB", (1100, 900), os.urandom(1100 * 900 * 3)), "PNG")
    source = FORD.replace("    turns: 2", "    turns: 2\n    photo: {picture: river}")
    whole = read_whole(f"{source}pictures:\n  river: data:image/png;base64,{b64encode(noise).decode()}")
    assert (whole.spec.tables[0].photo.width, whole.spec.tables[0].photo.height) == (1100, 900)

    written = write(whole.spec, {picture.digest: picture.content for picture in whole.pictures})
    assert len(written) > LONGEST
    assert read_whole(written) == whole
    assert read(write(whole.spec)) == whole.spec


@pytest.mark.parametrize(
    ("ending", "fault"),
    [
        ("logo: badge", "line 20: logo names “badge”, which is not one of the file's “pictures”"),
        (f"logo: {'a' * 32}", "line 20: logo names “a+”, which is not one"),
        (f"pictures:\n  badge: {ADDRESS}", "line 21: pictures.badge is not used"),
        ("pictures: [a]", "line 20: pictures should give each picture a name"),
        ("logo: a\npictures: {a: badge.png}", "pictures.a cannot be used. A picture is written as a data"),
        ("logo: a\npictures:\n  a:", "pictures.a cannot be used"),
        (f"logo: a\npictures:\n  a: {HEAD}PHN2Zz4=", "That is not a JPEG, PNG, WebP or GIF"),
        (f"logo: a\npictures:\n  a: {ADDRESS[:903]}", "damaged or cut short"),
        ("pictures:\n" + "".join(f"  p{n}: {HEAD}AAAA\n" for n in range(201)), "may carry 200 pictures"),
        ("colours:\n  accent: #c8102e", "line 21: colours.accent .*needs the quotes"),
        ('colours: {background: "#fff;}body{"}', "colours.background .*a colour is written like"),
        ('colours: {sides: {red: "#fff"}}', "colours.sides.red .*crimson"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named(ending, fault):
    with pytest.raises(Faulty, match=fault):
        read_whole(FORD + ending)


@pytest.mark.parametrize("wrong", ["turns: many", "turns: 2: 3"])
def test_a_fault_below_a_wrapped_picture_has_its_own_line(wrong):
    source = f"logo: a\npictures:\n  a: |\n{WRAPPED}{FORD.replace('turns: 2', wrong)}"
    line = source.splitlines().index(f"    {wrong}") + 1
    with pytest.raises(Faulty, match=f"^line {line}: "):
        read_whole(source)


def test_pictures_make_no_more_room_for_the_rest_of_a_file():
    with pytest.raises(Faulty, match="500 kB, besides"):
        read_whole(ON_ONE_LINE + "#" * LONGEST)
    with pytest.raises(Faulty, match="64 MB"):
        read_whole(b"#" * (carried.LONGEST_FILE + 1))

"""Photos of the day: who sees them, where they stand, and that they keep out of play's way."""

from itertools import count

import pytest

from scenarios.battle import moments
from scenarios.journal.pictures import keep
from scenarios.models import Moment
from scenarios.pictures import tidy, url_of
from scenarios.refusal import Malformed, Refused
from tests.photos import photo
from tests.screens.panels import phone, tablet
from tests.screens.report import written
from tests.screens.scoreboard import board, words

pytestmark = pytest.mark.django_db
LINE = "The <b>gate</b> is matchwood"
_widths = count(20)


def uploaded(cast):
    keep(cast.game, picture := tidy(photo(next(_widths), 20)))
    return picture.digest


def send(cast, sender=None, **fields):
    sender = sender or cast.player("basileans")
    fields = {"picture": uploaded(cast), "line": LINE, "table": "castle"} | fields
    return sender.do("add_moment", **fields)


def only_moment(cast):
    (moment,) = cast.battle.all(Moment).values()
    return moment


def photos_in_report(cast):
    return [
        (chapter["title"], table["name"], photo["line"])
        for chapter in written(cast)["chapters"]
        for table in chapter["tables"]
        for photo in table["photos"]
    ]


def seen_by_others(client, cast):
    """All that a spectator, the table's captain and an ally can read, and whether the picture opens."""
    code, moment = cast.code, only_moment(cast)
    paths = (f"/b/{code}/", f"/b/{code}/overlay/", f"/b/{code}/report/", f"/b/{code}/report/saved/")
    texts = [client.get(path).content.decode() for path in (*paths, f"/api/battles/{code}")]
    for seat in (cast.captain("castle").seat, cast.player("elves").seat):
        texts.append(client.get(f"/api/battles/{code}", headers={"Authorization": f"Bearer {seat.key}"}).text)
        texts += [entry.story_for(seat.role, seat.subject) for entry in cast.journal()]
    texts += [entry.story_for() for entry in cast.journal()]
    texts += [panel.html for panel in (*tablet(cast, "castle").values(), *phone(cast, "elves").values())]
    everything = " ".join(texts)
    opens = client.get(url_of(moment.picture)).status_code == 200
    return {"is matchwood" in everything, moment.picture in everything, "image/webp" in everything, opens}


def test_a_photo_joins_the_feed_and_the_report_and_its_line_stays_text(siege, client):
    siege.play_to("castle", 2)
    send(siege)
    feed = board(siege)["feed"]
    assert "turn 2 The &lt;b&gt;gate&lt;/b&gt; is matchwood From Basileans" in words(feed)
    assert url_of(only_moment(siege).picture) in feed.html
    assert photos_in_report(siege) == [("Turn 2", siege.table("castle").name, LINE)]
    assert "<b>gate" not in client.get(f"/b/{siege.code}/report/saved/").text
    assert seen_by_others(client, siege) == {True}


def test_it_stands_at_the_turn_in_which_it_was_taken_and_never_at_a_later_than_has_come(siege):
    siege.play_to("castle", 3)
    send(siege, turn=1, line="Late")
    send(siege, turn=9, line="Early")
    send(siege, siege.gm, table=None, turn=0, line="Doors open")
    assert [(turn, line) for turn, _, line in photos_in_report(siege)] == [
        ("Before the battle", "Doors open"),
        ("Turn 1", "Late"),
        ("Turn 3", "Early"),
    ]


def test_nobody_else_sees_one_that_waits_or_is_removed(siege, client):
    siege.gm.do("approve_moments_first")
    send(siege)
    key = only_moment(siege).key
    assert seen_by_others(client, siege) == {False}
    state = client.get(f"/api/battles/{siege.code}", headers={"Authorization": f"Bearer {siege.gm.key}"})
    assert [(each["id"], each["state"]) for each in state.json()["moments"]] == [(key, "waiting")]
    siege.gm.do("show_moment", moment=key)
    assert seen_by_others(client, siege) == {True}
    removal = siege.gm.do("remove_moment", moment=key)
    assert seen_by_others(client, siege) == {False}
    siege.gm.do("undo", entry=removal.number)
    assert seen_by_others(client, siege) == {True}


def test_the_gms_own_needs_no_approval(siege):
    siege.gm.do("approve_moments_first")
    send(siege, siege.gm)
    assert only_moment(siege).picture_on_show


def test_no_undo_puts_an_unapproved_photo_on_the_wall(siege):
    setting = siege.gm.do("approve_moments_first")
    player = siege.player("basileans")
    sent = send(siege, player)
    with pytest.raises(Refused, match="builds on"):
        siege.gm.do("undo", entry=setting.number)
    siege.gm.do("approve_moments_first", on=False)
    undo = player.do("undo", entry=sent.number)
    player.do("undo", entry=undo.number)
    assert not only_moment(siege).picture_on_show


def test_a_photo_stands_in_the_way_of_no_undo(siege):
    army = siege.gm.do("add_army", table="castle", side="demons", name="Imps")
    start = siege.gm.do("start_turn", table="castle", turn=1)
    send(siege, siege.player(list(siege.battle.armies)[-1]), turn=1)
    siege.gm.do("remove_moment", moment=only_moment(siege).key)
    siege.gm.do("show_moment", moment=only_moment(siege).key)
    siege.gm.do("undo", entry=start.number)
    siege.gm.do("undo", entry=army.number)
    assert photos_in_report(siege) == [("Before the battle", siege.table("castle").name, LINE)]


def test_photos_are_still_taken_after_the_end(siege):
    siege.play_to("castle", 1)
    siege.gm.do("end_battle")
    send(siege, siege.captain("castle"))
    assert [turn for turn, _, _ in photos_in_report(siege)] == ["Turn 1"]


def test_the_limits_are_stated_and_a_removal_makes_room(siege, monkeypatch):
    monkeypatch.setattr(moments, "MOST_MOMENTS", 1)
    with pytest.raises(Malformed, match="140"):
        send(siege, line="x" * 141)
    with pytest.raises(Refused, match="has not reached"):
        send(siege, picture="f" * 32)
    send(siege, line="x" * 140)
    first = only_moment(siege)
    with pytest.raises(Refused, match="sent already"):
        send(siege, picture=first.picture)
    with pytest.raises(Refused, match="1 photos at most"):
        send(siege)
    siege.gm.do("remove_moment", moment=first.key)
    send(siege)
    with pytest.raises(Refused, match="1 photos at most"):
        siege.gm.do("show_moment", moment=first.key)

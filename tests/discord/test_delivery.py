"""Each post goes once and in order, whatever Discord, the internet and the laptop do."""

import logging

import pytest

from scenarios.discord import courier, wire
from scenarios.discord.courier import Courier
from scenarios.models import Post, Webhook
from tests.discord.club import page_of, press
from tests.discord.mock import ADDRESS, ERROR, HANG, HANG_AFTER_SAVING, TOKEN, Reply, too_many


def say(cast, *texts):
    return [cast.gm.do("announce", text=text) for text in texts]


def heard(discord):
    return [text.partition("\n")[2] for text in discord.channel]


@pytest.fixture
def impatient(monkeypatch):
    """Only a request that the mock is going to hang on is given up quickly."""

    def hang(discord, club, reply):
        discord.next.append(reply)
        with monkeypatch.context() as patch:
            patch.setattr(wire, "TO_ANSWER", 0.3)
            club.wait(60)

    return hang


def test_each_goes_once_and_in_order_through_a_429_a_500_a_hang_and_restarts(discord, club, siege, impatient):
    say(club.follow(siege), "one", "two", "three", "four")
    for reply in (too_many(1.5), ERROR, Reply(200, saves=True), ERROR):
        discord.next.append(reply)
    for _ in range(3):
        club.wait(60)
        club.restart()
    assert heard(discord) == ["one"]
    impatient(discord, club, HANG_AFTER_SAVING)
    club.restart()
    club.wait(60)
    club.wait(60)
    assert heard(discord) == ["one", "two", "three", "four"]


@pytest.mark.parametrize(
    "reply",
    [
        too_many(1200.5),
        Reply(429, "<html>Slow down</html>", {"Retry-After": 1200}),
        Reply(200, headers={"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 1200.2}, saves=True),
    ],
)
def test_discords_pause_is_kept_even_across_a_restart(discord, club, siege, reply):
    say(club.follow(siege), "one", "two")
    discord.next.append(reply)
    club.wait()
    asked = len(discord.requests)
    club.restart()
    club.wait(1199)
    assert len(discord.requests) == asked == 2
    club.wait(2)
    assert heard(discord) == ["one", "two"]


@pytest.mark.parametrize(
    "reply",
    [Reply(429, {"retry_after": "soon"}), Reply(429, "[]"), Reply(403, "Blocked"), Reply(502, "\x00")],
)
def test_an_odd_answer_is_tried_again_after_a_rest(discord, club, siege, reply):
    say(club.follow(siege), "one")
    discord.next.append(reply)
    club.wait()
    club.wait()
    assert heard(discord) == [] and "1 waiting" in page_of(siege)
    club.wait(3)
    assert heard(discord) == ["one"]


def test_a_redirect_is_not_followed(discord, club, siege):
    say(club.follow(siege), "one")
    discord.next.append(Reply(307, headers={"Location": f"{discord.origin}/elsewhere"}))
    club.wait()
    assert len(discord.requests) == 2 and "answering with errors" in page_of(siege)


def test_news_waits_out_days_with_no_internet_but_not_what_was_undone(unreachable, club, siege):
    _, wrong, _ = say(club.follow(siege), "one", "wrong", "two")
    club.wait(60)
    assert "No internet" in page_of(siege) and "4 waiting" in page_of(siege)
    siege.gm.do("undo", entry=wrong.number)
    club.restart()
    discord = unreachable.start()
    club.wait(3 * 24 * 60 * 60)
    assert heard(discord) == ["one", "two"] and len(discord.requests) == 3
    assert "Up to date" in page_of(siege)


def test_a_post_with_no_answer_is_sent_again_only_if_the_gm_says(discord, club, siege, impatient):
    say(club.follow(siege), "lost", "next")
    impatient(discord, club, HANG)
    club.wait(60)
    assert heard(discord) == ["next"] and "Discord never answered for this" in page_of(siege)
    doubt = Post.objects.get(state=Post.UNCONFIRMED)
    for _twice in range(2):
        press(siege, do=f"again {doubt.pk}")
        club.wait()
    assert heard(discord) == ["next", "lost"]


@pytest.mark.parametrize("was_found", [False, True])
def test_the_gm_is_told_of_undone_news_that_cannot_be_taken_back(discord, club, siege, was_found):
    (entry,) = say(club.follow(siege), "one")
    discord.next.append(Reply(200, "<html>Not JSON</html>", saves=True))
    club.wait()
    if was_found:
        press(siege, do=f"leave {Post.objects.get(state=Post.UNCONFIRMED).pk}")
    siege.gm.do("undo", entry=entry.number)
    club.wait(60)
    assert "may still be in the channel" in page_of(siege)
    press(siege, do=f"leave {Post.objects.get(withdrawn=True).pk}")
    assert "Up to date" in page_of(siege)


def test_a_deletion_with_no_answer_is_repeated(discord, club, siege, impatient):
    (entry,) = say(club.follow(siege), "one")
    club.wait()
    siege.gm.do("undo", entry=entry.number)
    impatient(discord, club, HANG_AFTER_SAVING)
    say(siege, "two")
    club.wait(60)
    assert [each.method for each in discord.requests[2:]] == ["DELETE", "DELETE", "POST"]
    assert heard(discord) == ["two"] and "Up to date" in page_of(siege)


def test_a_refused_post_does_not_hold_up_the_rest(discord, club, siege):
    say(club.follow(siege), "one", "two")
    discord.next.append(Reply(400, {"code": 200000}))
    club.wait()
    assert heard(discord) == ["two"] and "Discord refused this" in page_of(siege)


def test_a_webhook_that_is_gone_is_left_alone_and_another_takes_over(discord, club, siege):
    say(club.follow(siege), "one", "two")
    discord.token = "another" * 9
    club.wait()
    say(siege, "three")
    club.wait(3600)
    assert len(discord.requests) == 2 and "Webhook gone" in page_of(siege)
    club.follow(siege, ADDRESS.replace(TOKEN, discord.token))
    assert heard(discord) == ["one", "two", "Its news will be posted here.", "three"]


def test_a_second_courier_keeps_off_while_the_first_is_sending(discord, club, siege, monkeypatch):
    say(club.follow(siege), "one", "two")
    send, other = wire.send, Courier()

    def with_a_rival(*arguments):
        other.tick()
        answer = send(*arguments)
        other.tick()
        return answer

    monkeypatch.setattr(wire, "send", with_a_rival)
    club.wait()
    other.tick()
    assert heard(discord) == ["one", "two"] and "Up to date" in page_of(siege)


def test_a_courier_that_stalls_past_its_lease_sends_nothing_more(discord, club, siege, monkeypatch):
    say(club.follow(siege), "one", "two")
    send = wire.send

    def stalled(*arguments):
        monkeypatch.setattr(wire, "send", send)
        club.now += courier.LEASE + 1
        Courier().tick()
        return send(*arguments)

    monkeypatch.setattr(wire, "send", stalled)
    club.wait()
    assert heard(discord) == ["one", "two"]


def test_with_no_webhook_a_look_is_one_query(club, siege, django_assert_num_queries):
    say(siege, "one")
    with django_assert_num_queries(1):
        club.wait()


def test_a_tap_that_makes_no_news_costs_no_write(discord, club, siege, django_assert_max_num_queries):
    club.follow(siege).gm.do("damage", target="wall-1", amount=1)
    with django_assert_max_num_queries(20) as queries:
        club.wait()
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    with django_assert_max_num_queries(1):
        club.wait()


def test_no_log_has_the_token(discord, club, siege, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    say(club.follow(siege), "one")
    discord.next.append(ERROR)
    club.wait()

    def fail(webhook, *_):
        raise RuntimeError(webhook.token)

    monkeypatch.setattr(wire, "send", fail)
    monkeypatch.setattr(courier.connection, "close", lambda: None)
    club.wait(60)
    club.wait(60)
    assert caplog.text.count("News cannot be sent to Discord (RuntimeError)") == 1
    assert "httpcore" in caplog.text and TOKEN not in caplog.text + repr(Webhook.objects.get())

"""What a battle's channel holds."""

import pytest

from scenarios.discord import markup
from scenarios.journal.pictures import keep
from scenarios.library import shelf
from scenarios.models import Moment
from scenarios.pictures import tidy
from tests.battle.script.hall import hall
from tests.cast import open_battle
from tests.discord.mock import shown
from tests.photos import photo


def test_turns_events_breaches_sacks_and_the_result_come_in_the_order_of_play(discord, club, siege):
    club.follow(siege)
    siege.gm.do("announce", text="Dice at ten.")
    siege.gm.do("start_turn", table="sewers", turn=1)
    siege.gm.do("set_status", target="wall-1", status="breached")
    siege.gm.do("start_turn", table="castle", turn=1)
    siege.sack("tavern", by="demons")
    siege.gm.do("name_winner", sides=["demons"])
    club.wait()
    assert "Victory" not in str(discord.requests)
    siege.gm.do("end_battle")
    club.wait()
    assert discord.headings == [
        "From the GM",
        "Turn 1 starts at The Sewers",
        f"{siege.structure('wall-1').name} is breached · The Castle",
        "Turn 1 starts at The Castle",
        "The sky darkens · The Castle",
        "Tavern is sacked by Demons · The Castle",
        "The battle is over",
        "Victory for Demons",
    ]


def test_news_from_before_the_webhook_is_not_posted_even_after_an_undo(discord, club, siege):
    siege.gm.do("announce", text="Long ago.")
    siege.play_to("castle", 1)
    siege.end_turn("castle")
    second = siege.gm.do("start_turn", table="castle", turn=2)
    club.follow(siege)
    siege.gm.do("undo", entry=second.number)
    siege.gm.do("announce", text="Today.")
    club.wait()
    assert discord.channel == ["From the GM\nToday."]


def test_undone_news_is_taken_back_and_comes_again_if_the_undo_is_undone(discord, club, siege):
    club.follow(siege)
    start = siege.gm.do("start_turn", table="castle", turn=1)
    siege.gm.do("announce", text="Lunch.")
    club.wait()
    *of_the_turn, lunch = discord.channel
    undo = siege.gm.do("undo", entry=start.number)
    club.wait()
    assert of_the_turn and discord.channel == [lunch]
    siege.gm.do("undo", entry=undo.number)
    club.wait()
    assert discord.channel == [lunch, *of_the_turn]


def test_a_withdrawn_announcement_is_taken_back(discord, club, siege):
    club.follow(siege).gm.do("announce", text="Oops.")
    club.wait()
    assert len(discord.channel) == 1
    siege.gm.do("withdraw_announcement", announcement=next(iter(siege.battle.announcements)))
    club.wait()
    assert discord.channel == []


def test_a_photo_goes_once_it_is_approved_and_is_taken_back_when_it_is_removed(discord, club, siege):
    club.follow(siege)
    siege.gm.do("approve_moments_first")
    keep(siege.game, picture := tidy(photo(40, 30)))
    siege.captain("castle").do("add_moment", picture=picture.digest, line="@everyone **look**")
    club.wait()
    assert discord.channel == []

    (moment,) = siege.battle.all(Moment)
    siege.gm.do("show_moment", moment=moment)
    club.wait()
    assert discord.channel == ["A photo from the captain of The Castle\n@everyone **look**"]
    assert discord.requests[-1].file == picture.content

    siege.gm.do("remove_moment", moment=moment)
    club.wait()
    assert discord.channel == []


def test_words_for_one_table_or_side_and_events_to_come_stay_out(discord, club, siege):
    club.follow(siege)
    siege.gm.do("announce", text="Hush, Sewers.", tables=["sewers"])
    siege.gm.do("send_word", side="defenders", text="Hush, Defenders.")
    siege.gm.do("send_word", side="demons", text="Hush, GM.", to="gm")
    siege.play_to("castle", 2)
    club.wait()
    sent, events = str(discord.requests), siege.battle.events.values()
    told = {event.title for event in events if event.state == event.ANNOUNCED}
    to_come = {event.title for event in events} - told
    assert told and all(any(title in each for each in discord.headings) for title in told)
    assert to_come and not [title for title in to_come if title in str(discord.channel)]
    assert "Hush" not in sent


def test_a_secret_move_sends_nothing(discord, club):
    game = club.follow(hall("links: [{origin: hill, destination: town, secret: true}]").start("hill", "town"))
    game.player("raiders").do("exit", unit="raiders-1")
    game.play_to("town", 1, "blue")
    club.wait()
    assert game.state("town")["transfers"] and discord.channel == []


def test_a_crowded_hall_has_one_message_a_turn(discord, club):
    scenario = shelf.shipped("goose-fair").model_dump(mode="json", by_alias=True, exclude_defaults=True)
    bare = {key: scenario["tables"][0][key] for key in ("turns", "phases")}
    scenario["tables"] += [bare | {"id": f"more-{n}", "name": f"More {n}"} for n in range(9)]
    crowd = club.follow(open_battle(type(shelf.shipped("goose-fair")).model_validate(scenario)))
    for n in range(9):
        crowd.gm.do("start_turn", table=f"more-{n}", turn=1)
        club.wait()
    assert [each for each in discord.headings if each.startswith("Turn")] == ["Turn 1 starts"]


NAMES = [
    "@everyone",
    "@here <@123> <@&456> <#789>",
    "**x**",
    "__a__ ~~b~~ ||c|| `d` \\*",
    "[prize](https://example.org/a_b) :smile:",
    "a\n# big\n> quoted\n- listed\n  + too\n1. first\n-# small",
]


def test_players_words_are_plain_text(discord, club, siege):
    club.follow(siege)
    for name in NAMES:
        siege.gm.do("announce", text=name)
    club.wait()
    assert discord.channel == [f"From the GM\n{name}" for name in NAMES]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_plain_in_a_heading_and_would_not_be_without_its_escapes(name):
    assert shown(markup.message(name)) == markup.plain(markup.message(name)) == " ".join(name.split())
    assert "«" in shown(f"**Heading**\n{name}")


@pytest.mark.parametrize("letters", ["*", "a*", "\\", "🐉", "a🐉", "word "])
@pytest.mark.parametrize("heading", ["A", "AB", "*" * 500])
def test_long_words_are_cut_after_they_are_escaped(heading, letters):
    text = markup.message(heading, letters * 4000)
    assert 1997 <= markup.length(text) <= 2000
    assert text.endswith("…") and "«" not in shown(text)


def test_many_lines_take_several_messages_and_none_is_lost():
    lines = [f"Tale {n} " + "*" * 80 for n in range(40)]
    pages = list(markup.messages("Spring", lines))
    assert len(pages) > 1 and max(map(markup.length, pages)) <= 2000
    assert [line for page in pages for line in shown(page).splitlines()[1:]] == lines

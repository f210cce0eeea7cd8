"""Pasting a webhook, and keeping it secret."""

import io

import pytest

from scenarios.discord import address
from scenarios.hosting import environment
from scenarios.journal.export import export
from scenarios.journal.practice import open_practice
from scenarios.journal.restore import restore
from scenarios.library import shelf
from scenarios.models import Webhook
from scenarios.refusal import Malformed
from tests.cast import Cast, open_battle
from tests.discord.club import page_of, path_of, press
from tests.discord.mock import ADDRESS, NUMBER, TOKEN
from tests.web.pages import seated

TAIL = f"/api/webhooks/{NUMBER}/{TOKEN}"


@pytest.mark.parametrize(
    "pasted",
    [
        f"  {ADDRESS}\n",
        f"https://discordapp.com{TAIL}",
        f"https://canary.discord.com{TAIL}/",
        ADDRESS.replace("/api/", "/api/v10/"),
    ],
)
def test_discords_own_addresses_are_read(pasted):
    assert address.read(pasted) == (NUMBER, TOKEN)


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        f"http://discord.com{TAIL}",
        f"https://discord.com.example.org{TAIL}",
        f"https://discord.com@example.org{TAIL}",
        f"https://example.org/https://discord.com{TAIL}",
        f"https://discord.com:8443{TAIL}",
        f"https://dіscord.com{TAIL}",
        f"https://discord.com/api/webhooks/{NUMBER}",
        f"{ADDRESS}/../../users",
        f"{ADDRESS}?thread_id=1",
        f"{ADDRESS}\nHost: example.org",
        ADDRESS + "x" * 200,
    ],
)
def test_any_other_is_refused_and_never_quoted(pasted):
    with pytest.raises(Malformed) as refusal:
        address.read(pasted)
    assert TOKEN not in str(refusal.value)


def test_the_tests_reach_only_loopback_and_the_setting_can_name_nothing_else(settings, monkeypatch):
    assert settings.DISCORD_ORIGIN == environment.discord_origin() == "http://127.0.0.1:0"
    monkeypatch.setenv("MEGABATTLE_DISCORD", "http://127.0.0.1:1@example.org")
    with pytest.raises(environment.CannotStart):
        environment.discord_origin()


def test_a_mistyped_address_is_neither_kept_nor_shown(club, siege):
    response = press(siege, webhook=f"{ADDRESS}?")
    assert response.status_code == 400 and "after the webhook’s token" in response.text
    assert TOKEN not in response.text and not Webhook.objects.exists()


def test_pasting_twice_greets_once_and_stopping_forgets(discord, club, siege):
    club.follow(club.follow(siege))
    siege.gm.do("announce", text="Too late.")
    for _twice in range(2):
        assert press(siege, do="stop").status_code == 302
    club.wait(60)
    assert len(discord.requests) == 1 and not Webhook.objects.exists()


def test_only_the_gm_may_paste_or_stop(discord, club, siege):
    club.follow(siege)
    for browser in (seated(siege.captain("castle")), seated(open_battle().gm)):
        assert browser.post(path_of(siege), {"do": "stop"}).status_code == 403
    assert Webhook.objects.exists()


def test_a_private_battle_is_posted_only_once_the_gm_has_been_told(discord, club):
    battle = open_battle(shelf.shipped("castle-winter").model_copy(update={"private": True}))
    assert "This battle is private" in page_of(battle)
    assert press(battle, webhook=ADDRESS).status_code == 400
    club.follow(battle, though_private="on")
    assert len(discord.requests) == 1


def test_a_practice_battle_takes_no_webhook(club):
    practice = Cast(open_practice(shelf.shipped("goose-fair")))
    assert press(practice, webhook=ADDRESS).status_code == 400 and not Webhook.objects.exists()


def test_the_address_is_in_no_page_answer_or_export_and_a_restored_game_has_none(discord, club, siege):
    club.follow(siege).gm.do("announce", text="Hello.")
    club.wait()
    gm, (_, exported) = seated(siege.gm), export(siege.code)
    paths = ("", "gm/", "gm/journal/", "gm/discord/", "gm/discord/standing", "report/")
    answers = [gm.get(f"/b/{siege.code}/{path}") for path in paths]
    answers.append(gm.get(f"/api/battles/{siege.code}", headers={"Authorization": f"Bearer {siege.gm.key}"}))
    assert {answer.status_code for answer in answers} == {200}
    for text in (exported, *(answer.text for answer in answers)):
        assert TOKEN not in text and NUMBER not in text
    siege.game.delete()
    restore(io.BytesIO(exported.encode()))
    assert not Webhook.objects.exists()

from tests.systems.tri_lands.campaign.cast import open_feud


def test_the_channel_is_told_who_is_awaited(discord, club):
    feud = club.follow(open_feud())
    assert discord.channel[-1] == "The muster\nWaiting for Avon and Brack."
    feud.roll("a", 6)
    club.wait()
    assert [text for text in discord.channel if "Waiting" in text] == ["The muster\nWaiting for Brack."]

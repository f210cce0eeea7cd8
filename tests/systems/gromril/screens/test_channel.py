from tests.systems.gromril.campaign.cast import HERO, open_frontier


def test_the_channel_is_told_whose_turn_it_is_and_nothing_of_a_party(discord, club):
    game = club.follow(open_frontier())
    assert discord.channel == ["Round 1\nIt is the turn of Ironhold."]
    game.form("ironhold", HERO, party=True)
    club.wait()
    assert len(discord.requests) == 2
    game.end_turn()
    club.wait()
    assert discord.channel == ["Round 1\nIt is the turn of Redfang."]

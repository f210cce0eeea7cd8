"""What a Fall Campaign tells the club's channel."""

from tests.systems.fall.campaign.cast import open_war, red_attacks_blue


def test_sealed_orders_and_who_has_given_them_stay_out_until_the_season_is_resolved(discord, club):
    war = club.follow(open_war().begin(red="r3", blue="b3"))
    assert "Wanted: the orders of Red, Blue and Green. Spring orders are due" in discord.channel[-1]
    asked = len(discord.requests)
    war.march("red", "b3", retreat_to=["r3"])
    war.order("blue", "stay", on_encounter="fight", retreat_to=["b2"])
    war.permit("green", "red", "alliance")
    club.wait()
    assert len(discord.requests) == asked
    war.resolve([])
    club.wait()
    _, report, awaited = discord.channel
    assert report.startswith("Spring, year 1\n") and "• Red attacks Blue in B3." in report
    assert awaited == "Spring, year 1\nTo be fought: The battle of B3."


def test_the_seasons_report_follows_a_result_and_its_undo(discord, club):
    war = club.follow(red_attacks_blue())
    before = discord.channel
    assert discord.headings == ["Spring, year 1"] * 2
    result = war.fight("red")
    club.wait()
    report, awaited = discord.channel
    assert "• Red takes B3." in report and report.endswith("Standings: Red 24, Blue 12, Green 12")
    assert awaited.startswith("Summer, year 1\nWanted: the orders")
    war.gm.do("undo", entry=result.number)
    club.wait()
    assert discord.channel == before


def test_the_winner_is_posted(discord, club):
    war = club.follow(open_war(years=1).begin())
    for _season in range(3):
        war.resolve([])
    club.wait()
    assert discord.headings == [
        "The muster",
        "Spring, year 1",
        "Summer, year 1",
        "Fall, year 1",
        "The campaign is over",
    ]
    assert discord.channel[-1].endswith("Red and Blue share the victory")

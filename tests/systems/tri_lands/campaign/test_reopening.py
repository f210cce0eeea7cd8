"""A result is reopened from its table, with no GM."""

from scenarios.journal import hand_off, reopening
from tests.cast import Cast
from tests.systems.tri_lands.campaign.cast import open_feud


def test_the_answers_and_dice_of_an_aftermath_stand_when_its_result_comes_home_again(db):
    feud = open_feud()
    key, seat = feud.to_battle().key, feud.player("a").seat
    battle = Cast(hand_off.track(seat))
    battle.gm.do("set_fate", unit=feud.key("a", "Blades"), fate="destroyed")
    battle.gm.do("declare_result", table=key, winner="a")
    hand_off.bring_home(seat)
    feud.choose("a", "hold", "hold")
    feud.roll_recovery("a", 5)

    reopening.reopen(battle.captain(key).seat, reopening.Reopen(engagement=key))
    assert (feud.campaign.stage, feud.asked()) == ("battle", [])

    hand_off.bring_home(seat)
    assert [choice.title for choice in feud.choices()] == ["Recover up to 5 AP"]

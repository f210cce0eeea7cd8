"""Each house ruling, by its number: `pytest -k hr13_`."""

import pytest

from scenarios.rulesets.refusal import Refused
from tests.campaigns.fall.cast import WITH_A_HERO, WITH_RIDERS, open_war, red_attacks_blue

pytestmark = pytest.mark.django_db

MIXED = [
    {"type": "knights", "general": True},
    {"type": "magician"},
    {"type": "spears", "count": 8},
    {"type": "hordes", "count": 2},
]


def options(war, realm, sort):
    return [option["key"] for option in war.choices(realm, sort)[0].options]


def red_besieges_blue():
    war = open_war().begin(red="r3", blue="b3", green="g2")
    war.march("red", "b3")
    war.order("blue", "stay", on_encounter="stronghold")
    war.resolve([1])
    return war


def red_and_green_attack_blue():
    war = open_war()
    war.give("moor", "green")
    war.ally("red", "green")
    war.begin(red="r3", blue="b3", green="moor")
    war.march("red", "b3", retreat_to=["r3"])
    war.march("green", "b3")
    war.order("blue", "stay", on_encounter="fight", retreat_to=["b2"])
    war.resolve([])
    return war


def test_hr1_it_ends_after_the_last_fall_and_tied_players_share_the_win():
    war = open_war(years=1).begin()
    war.pass_to("Fall")
    war.resolve([])

    assert war.campaign.calendar.winners == ["red", "blue"]
    with pytest.raises(Refused, match="over"):
        war.permit("red", "blue", "passage")


def test_hr1_a_sea_route_carries_supply():
    war = open_war().begin()
    war.march("red", "isle")

    assert war.resolve([2, 1]).story.count("supply") == 0


def test_hr2_nothing_sent_means_the_capital_staying_and_fighting():
    war = open_war().begin(red="r3")
    assert war.at("blue") == "b1"
    war.correct("blue", province="b3")
    war.march("red", "b3")
    war.resolve([])
    war.defaults([])

    assert war.battle.sides == [["red"], ["blue"]]


def test_hr2_an_order_along_no_route_is_refused():
    with pytest.raises(Refused, match="No route leads from R1 to B1"):
        open_war().begin().march("red", "b1")


@pytest.mark.parametrize(("mutual", "battles"), [(True, 0), (False, 1)])
def test_hr3_an_alliance_takes_both(mutual, battles):
    war = open_war().begin(red="r3", blue="b3")
    war.permit("red", "blue", "alliance")
    war.permit("blue", "red", "alliance", granted=mutual)
    war.march("red", "b3")
    war.order("blue", "stay", on_encounter="fight")
    war.resolve([])

    assert (war.at("red"), len(war.campaign.unfought()), war.campaign.sieges()) == ("b3", battles, [])


def test_hr4_an_invader_halts_and_besieges_while_the_army_that_left_gets_away():
    war = open_war().begin(red="r3", blue="b3")
    war.permit("blue", "red", "passage")
    war.march("red", "b3", "b2")
    war.permit("blue", "red", "passage", granted=False)
    war.march("blue", "b2", "b1")
    war.resolve([1])

    assert (war.at("red"), war.at("blue"), war.province("b3").besieger) == ("b3", "b1", "red")


def test_hr5_only_the_winner_of_a_head_on_roll_sails():
    war = open_war().begin(red="r2")
    war.march("red", "g1")
    war.march("green", "r2", on_encounter="fight")

    assert war.resolve([3, 3, 6, 1, 4]).dice == [3, 3, 6, 1, 4]
    assert (war.at("red"), war.at("green")) == ("g1", "g1")


def test_hr6_a_second_stage_invader_cannot_be_met():
    war = open_war().begin(red="r2", blue="b2")
    war.march("red", "r3", "b3")
    war.order("blue", "defend")
    war.resolve([1])

    assert (war.at("blue"), war.province("b3").besieger) == ("b2", "red")


@pytest.mark.parametrize("preference", [["r2"], []])
def test_hr6_with_two_invasions_the_order_or_else_the_gm_picks(preference):
    war = open_war().begin(blue="b3")
    war.march("blue", "r3")
    war.march("green", "r2")
    war.order("red", "defend", defend=preference)
    war.resolve([8])
    if not preference:
        war.answer("", "defend", "r2", dice=[])

    assert (war.at("red"), options(war, "red", "encounter")) == ("r2", ["fight", "stronghold", "retreat"])


def test_hr6_a_retreating_army_defends_from_where_it_retreats_to():
    war = red_attacks_blue()
    war.fight("red")
    war.march("red", "b1")
    war.order("blue", "defend", on_encounter="fight")
    war.resolve([])

    assert (war.at("blue"), war.nation("blue").came_from, war.battle.sides[1]) == ("b1", "b2", ["blue"])


def test_hr7_strangers_who_arrive_together_roll_to_attack_and_have_no_stronghold():
    war = open_war().begin(red="r3", blue="b3")
    war.march("red", "moor")
    war.march("blue", "moor")
    war.resolve([2, 2, 1, 6])
    assert options(war, "red", "encounter") == ["fight", "retreat"]
    war.answer("red", "encounter", "fight", dice=[])

    assert (war.battle.sides, war.battle.terms["stronghold"]) == ([["blue"], ["red"]], "")


def test_hr8_elves_check_on_a_d8_lose_on_a_d6_and_still_arrive():
    war = open_war().begin()
    war.permit("red", "green", "passage")
    war.march("green", "r2", "r3")
    war.permit("red", "green", "supply")
    for dice, sides in (([], 8), ([1], 6)):
        with pytest.raises(Refused) as refusal:
            war.resolve(dice)
        assert refusal.value.details["need"]["sides"] == sides
    war.resolve([1, 2])

    assert (war.at("green"), war.ap("green")) == ("r3", 20)


def test_hr8_a_retreat_by_sea_checks_for_a_storm():
    war = open_war().begin()
    war.give("isle", "red")
    war.correct("red", retreat="isle")
    war.resolve([1, 1])

    assert (war.at("red"), war.ap("red")) == ("isle", 22)


def test_hr9_losses_are_whole_elements_until_the_total_is_reached_and_the_general_goes_last():
    war = open_war(red=MIXED).begin(red="r3")
    general, magician, spears, *_, horde = war.troops("red")
    war.march("red", "moor")
    war.resolve([1])

    assert general not in options(war, "red", "losses")
    with pytest.raises(Refused, match="1 AP, and 2 must go"):
        war.choose("red", "losses", horde)
    with pytest.raises(Refused, match="more elements than it takes"):
        war.choose("red", "losses", magician, spears)
    war.choose("red", "losses", horde, magician)
    assert war.ap("red") == 19


def test_hr9_a_storm_takes_the_only_mounted_element_though_it_is_the_general_and_then_the_cheapest():
    war = open_war(red=MIXED).begin()
    war.give("isle", "red")
    war.march("red", "isle")
    war.resolve([1, 2])
    war.defaults([])

    assert (war.ap("red"), war.troops("red", "knights"), war.troops("red", "hordes")) == (20, [], [])


def test_hr9_a_storm_must_take_a_mounted_element():
    war = open_war(red=WITH_RIDERS).begin()
    war.give("isle", "red")
    war.march("red", "isle")
    war.resolve([1, 1])

    with pytest.raises(Refused, match="mounted"):
        war.choose("red", "losses", war.troops("red", "spears")[1])


def test_hr9_a_contingent_pays_for_a_storm_only_when_its_host_has_nothing_else():
    war = open_war()
    war.swear("blue", "red")
    war.thin("red", 10)
    war.act("red", "demand_contingent", tributary="blue", ap=6)
    war.give("isle", "red")
    war.begin().march("red", "isle")
    war.resolve([1, 3])

    assert [troop.realm for troop in war.campaign.army("red")] == ["blue", "blue"]


def test_hr10_a_retreating_army_stays_until_its_next_stage_and_is_no_garrison():
    war = open_war().begin(red="r3", blue="b3")
    war.march("red", "b3")
    war.order("blue", "stay", on_encounter="retreat", retreat_to=["b2"])
    war.resolve([5])

    assert (war.province("b3").owner, war.at("blue"), war.ap("blue")) == ("red", "b3", 24)
    with pytest.raises(Refused, match="must be the retreat to B2"):
        war.march("blue", "b1")
    war.resolve([])
    assert war.at("blue") == "b2"


@pytest.mark.parametrize(("refuge", "left"), [(True, 24), (False, 0)])
def test_hr10_with_no_province_of_its_own_a_beaten_army_needs_refuge(refuge, left):
    war = red_attacks_blue()
    war.give("r3", "green")
    war.permit("green", "red", "refuge", granted=refuge)
    war.permit("green", "red", "supply")
    war.fight("blue", dice=[])
    war.resolve([])

    assert (war.ap("red"), war.campaign.sieges()) == (left, [])


def test_hr11_desertion_comes_once_and_the_awards_follow_the_floor():
    war = red_attacks_blue(blue=WITH_A_HERO)
    blue = war.troops("blue")
    lost = blue[:1] + war.troops("red")[1:5]
    war.fight(
        "red", destroyed=lost, ensorcelled=blue[-1:], stronghold_taken=True, dice=[6] * 4 + [1] * 3 + [6]
    )

    assert (war.nation("red").prestige, war.nation("blue").prestige) == (0 + 4 + 4, 8 - 2)
    assert war.ap("blue") == 24 - 2 - 4


def test_hr11_a_siege_is_neither_a_win_nor_a_defeat():
    war = red_besieges_blue()
    war.correct("red", defeats=1)
    war.resolve([6] * 13)

    assert [war.nation(realm).defeats for realm in ("red", "blue")] == [1, 0]


def test_hr12_a_captured_garrison_recovers_on_a_four_in_its_first_lands():
    war = red_besieges_blue()
    war.resolve([5] + [4] * 6 + [3] * 6)

    assert (war.ap("blue"), options(war, "blue", "retreat")) == (12, ["b2", "b1"])


def test_hr13_a_sallying_owner_attacks_and_its_defeat_gives_up_the_province():
    war = red_besieges_blue()
    war.order("blue", "sally")
    war.order("red", "stay", on_encounter="fight")
    war.resolve([])
    assert war.battle.sides == [["blue"], ["red"]]
    war.fight("red", dice=[])

    assert war.province("b3").owner == "red"


def test_hr13_beating_a_relief_leaves_the_siege_unbroken_and_still_to_roll():
    war = red_besieges_blue()
    war.ally("blue", "green")
    war.give("moor", "green")
    war.march("green", "moor", "b3", retreat_to=["moor"])
    war.resolve([])
    assert options(war, "red", "encounter") == ["fight", "retreat"]
    war.choose("red", "encounter", "fight")
    assert war.battle.sides == [["red"], ["green"]]
    war.fight("red", dice=[4])

    assert (war.province("b3").failed, war.campaign.siege_target("b3")) == (2, 4)


def test_hr13_the_gm_picks_between_besiegers_who_came_together():
    war = open_war().begin(red="r3", blue="b3")
    war.ally("red", "blue")
    war.march("red", "moor")
    war.march("blue", "moor")
    war.resolve([])
    war.answer("", "besieger", "blue", dice=[5])

    assert war.province("moor").owner == "blue"


def test_hr14_winter_quarters_are_nearest_then_driest_then_the_owners_choice():
    war = open_war().begin()
    war.pass_to("Fall")
    war.correct("red", province="moor")
    war.correct("green", province="r2")
    war.give("moor", "green")
    war.permit("green", "red", "passage")
    war.permit("red", "green", "passage")
    war.resolve([])
    war.answer("red", "quarters", "r3", dice=[])

    assert [war.at(realm) for realm in ("red", "blue", "green")] == ["r3", "b1", "moor"]


def test_hr15_a_destroyed_army_is_rebuilt_from_an_income_that_ceding_does_not_change():
    war = open_war().begin()
    war.thin("red", 12)
    war.pass_to("Winter")
    war.act("red", "cede", province="r2", to="blue")
    with pytest.raises(Refused, match="costs 10 AP, and Red has 8"):
        war.recruit("red", blades=5)
    war.recruit("red", blades=2, hero=1)
    war.choose("red", "general", *war.troops("red", "hero"))
    war.defaults()
    war.begin()

    assert (war.at("red"), war.ap("red"), war.campaign.general("red").type) == ("r1", 8, "hero")


def test_hr16_a_contingent_is_as_full_as_can_be_earns_its_host_prestige_and_goes_home():
    war = open_war(green=MIXED)
    war.swear("green", "red")
    war.act("red", "demand_contingent", tributary="green", ap=5)
    general, magician, *_, horde = war.troops("green")
    assert general not in options(war, "green", "contingent")
    with pytest.raises(Refused, match="must be 5 AP"):
        war.choose("green", "contingent", magician)
    war.choose("green", "contingent", magician, horde)
    war.begin(red="r3", blue="b3").march("red", "b3")
    war.order("blue", "stay", on_encounter="fight", retreat_to=["b2"])
    war.resolve([])
    war.fight("red", destroyed=[horde, *war.troops("blue")[1:3]], dice=[6] * 3)
    assert (war.ap("red"), war.nation("red").prestige, war.nation("green").prestige) == (29, 3, 0)
    war.pass_to("Winter")

    assert (war.ap("red"), war.ap("green")) == (24, 24)


def test_hr17_the_prison_is_found_after_the_conquest_and_a_freed_hero_rejoins_at_once():
    war = red_attacks_blue(blue=WITH_A_HERO)
    (hero,) = war.troops("blue", "hero")
    war.fight("red", ensorcelled=[hero], dice=[4])
    assert (war.campaign.troops[hero].marks["prison"], war.ap("blue")) == ("b3", 20)
    war.act("red", "free_captive", troop=hero)

    assert war.ap("blue") == 24


def red_takes_blues_capital(war):
    war.begin(blue="b2").correct("red", province="b3")
    war.march("red", "b1")
    war.resolve([6])


def test_hr18_an_inimical_conqueror_keeps_the_capital():
    war = open_war(inimical=[["Orcs", "Men"]])
    red_takes_blues_capital(war)

    assert [war.province(key).owner for key in ("b1", "b2", "b3")] == ["red", "", ""]
    assert (war.campaign.realms["blue"].out, war.at("blue"), war.campaign.score("blue")) == (True, "", 0)


def test_hr18_a_loop_is_refused_and_a_conquest_frees_the_conqueror_rather_than_make_one():
    war = open_war()
    war.swear("red", "green")
    war.swear("green", "blue")
    with pytest.raises(Refused, match="loop"):
        war.swear("blue", "red")
    war.permit("green", "red", "invasion")
    war.permit("blue", "red", "supply")
    red_takes_blues_capital(war)

    assert [war.nation(realm).overlord for realm in ("red", "blue", "green")] == ["", "red", "blue"]
    assert (war.province("b1").owner, war.nation("green").may_renounce) == ("blue", True)


def test_hr18_two_defeats_give_a_right_to_renounce_that_lasts_until_the_placements():
    war = red_attacks_blue()
    war.swear("green", "red")
    war.correct("red", defeats=1)
    war.correct("blue", defeats=1)
    war.fight("blue", dice=[])
    war.pass_to("Winter")
    war.defaults()
    assert (war.nation("green").may_renounce, war.nation("blue").defeats) == (True, 0)
    war.begin()

    with pytest.raises(Refused, match="only after"):
        war.act("green", "renounce")


def test_hr19_after_a_draw_nobody_has_the_winners_bonus_and_the_attacker_retreats():
    war = red_attacks_blue()
    war.fight(None, destroyed=[war.troops("red")[1], war.troops("blue")[1]], dice=[4, 3])

    assert (war.ap("red"), war.ap("blue"), war.province("b3").owner) == (22, 22, "blue")
    assert (war.nation("red").retreat, war.nation("blue").retreat) == ("r3", "")


@pytest.mark.parametrize(
    ("plan", "attackers", "late"),
    [("together", ["red", "green"], []), ("green:blue", ["green", "red"], ["red"])],
)
def test_hr19_the_gm_names_the_main_protagonists(plan, attackers, late):
    war = red_and_green_attack_blue()
    assert war.choices("", "battle_plan")[0].default == ["red:blue"]
    war.answer("", "battle_plan", plan)

    assert (war.battle.sides[0], war.battle.terms["late"]) == (attackers, late)


def test_hr19_an_ally_that_never_arrived_may_fight_the_survivors():
    war = red_and_green_attack_blue()
    war.defaults([])
    war.fight("blue", destroyed=war.troops("blue")[1:2], absent=["green"], dice=[1])
    war.choose("green", "encounter", "fight")

    assert (war.battle.sides, len(war.battle.troops)) == ([["green"], ["blue"]], 12 + 11)

"""The worked examples of docs/castle-winter.md, by their numbers there."""

import pytest

from scenarios.battle import victory
from scenarios.battle.phases import phases_of
from scenarios.battle.referees import referee_of
from scenarios.battle.transfers import due_turn
from scenarios.systems.kings_of_war.rules.modifiers import lightning_bolt, weapon_range

pytestmark = pytest.mark.usefixtures("in_memory")

BUILDINGS = ("cathedral", "tavern", "statue", "west-gatehouse", "east-gatehouse")


def regiment(siege, **more):
    return siege.add("Spears", "defenders", "castle", nerve="14/16", **more)


def state(row):
    return row.status, row.damage


def test_1_the_buildings_keep_a_battered_regiment_steady_and_heal_it(siege):
    siege.play_to("castle", 1)
    spears = regiment(siege, damage=9)

    entry = siege.captain("castle").do("nerve", target=spears, dice=[4, 4])

    assert state(siege.unit(spears)) == ("steady", 8)
    assert "4 + 4 + 9 damage = 17 against -/18" in entry.story


def test_2_the_statue_gives_a_rout_a_second_roll(siege):
    spears = regiment(siege, damage=9)
    siege.captain("castle").do("nerve", target=spears, dice=[5, 5, 2, 3])
    assert state(siege.unit(spears)) == ("steady", 8)


@pytest.mark.parametrize(("place", "status"), [("courtyard", "wavered"), ("field", "steady")])
def test_3_terror_wavers_a_unit_only_inside_the_walls(siege, place, status):
    siege.sack(*BUILDINGS, by="demons")
    siege.play_to("castle", 3)
    spears = regiment(siege, damage=6, place=place)

    siege.captain("castle").do("nerve", target=spears, dice=[3, 4])

    assert state(siege.unit(spears)) == (status, 6)


def test_4_a_crumbling_wall_hurts_its_garrison_and_then_falls_with_it(siege):
    captain, spears = siege.captain("castle"), regiment(siege, place="wall-2")
    siege.play_to("castle", 1)
    captain.do("damage", target="wall-2", amount=11)

    captain.do("nerve", target="wall-2", dice=[3, 4, 3])
    assert (siege.structure("wall-2").status, state(siege.unit(spears))) == ("crumbling", ("steady", 5))

    siege.play_to("castle", 2)
    captain.do("resolve_event", table="castle", dice=[4, 5])
    assert (siege.structure("wall-2").status, siege.unit(spears).status) == ("breached", "routed")


@pytest.mark.parametrize(("damage", "status"), [(9, "standing"), (10, "breached")])
def test_5_a_gate_holds_until_it_breaks(siege, damage, status):
    siege.captain("castle").do("damage", target="west-gate", amount=damage)
    siege.captain("castle").do("nerve", target="west-gate", dice=[3, 4])
    assert state(siege.structure("west-gate")) == (status, damage)


def test_7_a_tie_sacks_nothing_and_a_sacked_tavern_lets_defenders_waver(siege):
    captain, spears = siege.captain("castle"), regiment(siege, damage=9)

    captain.do("report", objective="tavern", strength={"defenders": 3, "demons": 3, "dust": 2})
    assert not siege.battle.objectives["tavern"].sacked_by

    captain.do("report", objective="tavern", strength={"defenders": 3, "demons": 4})
    captain.do("nerve", target=spears, dice=[4, 4])
    assert siege.battle.objectives["tavern"].sacked_by == "demons"
    assert siege.unit(spears).status == "wavered"


def test_8_rockfall_takes_each_units_dice_in_order(siege):
    siege.play_to("catacombs", 3)
    units = [siege.add(name, "dust", "catacombs") for name in "ABC"]
    siege.play_to("catacombs", 4)

    siege.captain("catacombs").do("resolve_event", table="catacombs", dice=[4, 5, 3, 6, 2])

    assert [siege.unit(key).damage for key in units] == [3, 0, 1]


def test_9_a_unit_that_leaves_early_waits_in_safety_for_turn_5(siege):
    siege.play_to("castle", 2)
    siege.play_to("catacombs", 3)
    mummies = siege.add("Mummies", "dust", "catacombs", damage=4)

    siege.captain("catacombs").do("exit", unit=mummies, dice=[4])
    siege.play_to("catacombs", 7)

    battle = siege.battle
    for turn in (2, 3, 4):
        assert phases_of(battle, battle.tables["castle"], turn) == ["defenders", "demons"]
    siege.play_to("castle", 5, "demons")
    assert siege.unit(mummies).status == "in_transit"
    siege.end_phase("castle")
    assert (siege.table("castle").phase, siege.unit(mummies).status) == ("dust", "due")

    siege.captain("castle").do("place", unit=mummies)
    unit = siege.unit(mummies)
    assert (unit.table, unit.place, state(unit)) == ("castle", "cathedral", ("steady", 4))


@pytest.mark.parametrize(("leaves_in", "turn"), [("demons", 6), ("goblins", 7)])
def test_10_a_unit_is_due_in_its_sides_next_phase(siege, leaves_in, turn):
    siege.add("Scouts", "goblins", "castle")
    trolls = siege.add("Trolls", "goblins", "catacombs")
    siege.play_to("castle", 6, leaves_in)

    siege.captain("catacombs").do("exit", unit=trolls, dice=[1])

    battle = siege.battle
    assert due_turn(battle, battle.transfers[trolls]) == turn
    siege.play_to("castle", turn, "demons")
    assert siege.unit(trolls).status == "in_transit"
    siege.end_phase("castle")
    assert siege.unit(trolls).status == "due"


def test_11_the_gale_shortens_ranges_and_the_storm_feeds_wizards(siege):
    shooters = [
        siege.add("Bow", "defenders", "castle", range=24),
        siege.add("Crossbow", "defenders", "castle", range=24, special="Piercing (1)"),
        siege.add("Mortar", "demons", "castle", range=48, special="Indirect, Piercing (3)"),
    ]
    wizards = [
        siege.add("Wizard", "defenders", "castle", special="Spellcaster, Lightning Bolt (5)"),
        siege.add("Warlock", "demons", "castle", special="Spellcaster"),
        shooters[0],
    ]

    def measured(measure, keys):
        referee = referee_of(battle := siege.battle, "castle")
        units = [battle.units[key] for key in keys]
        return [measure(referee.profile(u), [each for _, each in referee.modifiers_on(u)]) for u in units]

    siege.play_to("castle", 1)
    assert (measured(weapon_range, shooters), measured(lightning_bolt, wizards)) == ([24, 24, 48], [5, 0, 0])
    siege.play_to("castle", 2)
    assert (measured(weapon_range, shooters), measured(lightning_bolt, wizards)) == ([22, 23, 48], [7, 3, 0])


def test_12_three_militia_hordes_hold_the_square(siege):
    siege.add("Molochs", "demons", "castle", us=8, place="town-square")
    siege.add("Mummies", "dust", "castle", us=4, place="town-square")
    for turn in (6, 7, 8):
        siege.play_to("castle", turn)
        (offer,) = siege.battle.offers
        siege.captain("castle").do("deploy", offer=offer)
    siege.end_turn("castle")
    assert victory.winners(siege.battle) is None

    siege.gm.do("start_turn", table="castle", turn=9)

    assert victory.standing(siege.battle) == {"defenders": 9, "demons": 8, "dust": 4, "goblins": 0, "kin": 0}
    assert victory.winners(siege.battle) == ["defenders"]

"""“Can I attack that?”, for each row of the attack table."""

import pytest

NO = None
FOOT = {"type": "infantry", "size": "regiment"}
ENGINE = {"type": "war-engine", "special": "Piercing (2)"}
MORTAR = {"type": "war-engine", "special": "Piercing (2), Indirect"}
CRUSHERS = ("large-infantry", "monstrous-infantry", "monstrous-cavalry", "monster", "titan")

# The attack, the attacker, its equipment, the target, and the modifier to hit if it is allowed.
ROWS = [
    ("shooting", ENGINE, None, "wall-1", 0),
    ("shooting", MORTAR, None, "wall-1", 1),
    ("shooting", MORTAR, None, "west-tower", 0),
    ("shooting", {"type": "war-engine"}, None, "wall-1", NO),
    ("shooting", FOOT | {"special": "Piercing (1)"}, None, "wall-1", NO),
    *(("melee", {"type": t, "special": "Crushing Strength (1)"}, None, "wall-1", 0) for t in CRUSHERS),
    ("melee", {"type": "monster", "special": "Thunderous Charge (2)"}, None, "west-tower", NO),
    ("melee", FOOT, "ram", "wall-1", NO),
    ("melee", {"type": "monstrous-infantry", "size": "horde"}, "ram", "wall-1", 0),
    ("spells", FOOT, None, "wall-1", NO),
    ("spells", FOOT, None, "on wall-1", 0),
    *((attack, FOOT, None, "west-gate", 0) for attack in ("shooting", "melee", "spells")),
    ("shooting", FOOT, None, "on west-tower", -1),
    ("shooting", FOOT, None, "with ram", -1),
    ("shooting", FOOT, None, "with siege-tower", -1),
    ("shooting", FOOT, None, "on courtyard", 0),
    ("melee", FOOT, "siege-tower", "on wall-1", 0),
    ("melee", FOOT, "siege-tower", "on west-tower", NO),
    ("melee", FOOT, None, "on wall-1", -1),
    ("melee", {"type": "cavalry"}, None, "on wall-1", NO),
    ("melee", {"type": "cavalry", "special": "Fly"}, None, "on west-tower", -1),
    ("melee", {"type": "large-cavalry"}, None, "on west-tower", -1),
]


def ask(client, siege, attacker, target, **more):
    return client.get(f"/b/{siege.code}/attack/castle/", {"attacker": attacker, "target": target}, **more)


@pytest.mark.parametrize(("attack", "stats", "equipment", "target", "to_hit"), ROWS)
def test_the_attack_table(client, siege, attack, stats, equipment, target, to_hit):
    attacker = siege.add("Attacker", "demons", "castle", **stats)
    siege.gm.do("equip", table="castle", units=[attacker], equipment=equipment)
    how, _, what = target.partition(" ")
    if what:
        target = siege.add("Target", "defenders", "castle", place=what if how == "on" else None, **FOOT)
    if how == "with":
        siege.gm.do("equip", table="castle", units=[target], equipment=what)
    verdict = ask(client, siege, attacker, target).json()[attack]
    assert (sum(by for by, _ in verdict["to_hit"]) if verdict["allowed"] else NO) == to_hit


def test_a_flyer_is_hindered_unless_it_has_a_better_way_up(client, siege):
    bats = siege.add("Bats", "demons", "castle", special="Fly, Pathfinder", **FOOT)
    for place, hindered in (("west-tower", True), ("wall-1", False)):
        bows = siege.add("Bows", "defenders", "castle", place=place, **FOOT)
        assert ask(client, siege, bats, bows).json()["melee"]["hindered"] is hindered


def test_the_answer_takes_in_the_rules_in_force_and_leaves_no_entry(client, siege):
    stats = FOOT | {"range": 24, "special": "Lightning Bolt (5)"}
    coven = siege.add("Coven", "demons", "castle", place="courtyard", **stats)
    below = siege.add("Mummies", "dust", "catacombs")
    siege.play_to("castle", 3)
    revision = siege.game.revision
    answer = ask(client, siege, coven, "west-gate").json()
    assert (answer["range"], answer["lightning_bolt"], answer["extra_attacks"]) == (22, 7, ["d3"])
    on_the_tablet = ask(client, siege, coven, "west-gate", headers={"HX-Request": "true"}).text
    assert "Range 22″ · Lightning Bolt (7) · +d3 attacks" in on_the_tablet and "In force: " in on_the_tablet
    assert "another table" in ask(client, siege, coven, below).json()["error"]
    assert "no unit" in ask(client, siege, coven, "moon").json()["error"]
    assert ask(client, siege, coven, "").status_code == 422
    assert siege.game.revision == revision

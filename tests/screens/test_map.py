import pytest

from scenarios.battle.setup import set_up
from scenarios.screens.map.drawing import battle_map
from scenarios.screens.map.lettering import lettering
from scenarios.screens.panel import walk
from tests.screens.sprawl import sprawl


def parts(battle):
    return {part.id: part for part in walk([battle_map(battle)])}


@pytest.mark.parametrize("tables", [1, 2, 3, 5, 8, 13, 40])
def test_any_number_of_tables_is_drawn_without_a_database(tables):
    drawn = battle_map(set_up(sprawl(tables), sample_armies=False))

    ids = [part.id for part in walk([drawn])]
    assert len(ids) == len(set(ids))
    assert all(drawn.html.count(f'id="{each}"') == 1 for each in ids)
    assert all(f"Table {n} of" in drawn.html for n in range(tables))
    assert ("To and from" in drawn.html) == (tables > 1)


def test_a_wall_cracks_crumbles_and_falls_with_its_garrison(siege):
    siege.add("Archers", "defenders", "castle", place="wall-2")
    siege.play_to("castle", 1)
    whole = parts(siege.battle)["map-piece-wall-2"].html
    assert "side-azure" in whole and "m-crack" not in whole

    siege.gm.do("damage", target="wall-2", amount=6)
    assert "m-crack-2" in parts(siege.battle)["map-piece-wall-2"].html

    siege.gm.do("set_status", target="wall-2", status="crumbling")
    assert "m-crumbling" in parts(siege.battle)["map-piece-wall-2"].html

    siege.gm.do("set_status", target="wall-2", status="breached")
    drawn = parts(siege.battle)
    assert "m-rubble" in drawn["map-piece-wall-2"].html
    assert "side-azure" not in drawn["map-piece-wall-2"].html
    assert "m-rubble" not in drawn["map-piece-wall-3"].html
    assert "Wall 2: breached" in drawn["map-key-castle"].html


def test_a_building_wears_its_holders_colours_until_it_burns(siege):
    held = parts(siege.battle)["map-building-tavern"].html
    assert "side-azure" in held and "#m-fire" not in held

    siege.sack("tavern", by="demons")

    sacked = parts(siege.battle)["map-building-tavern"].html
    assert "side-crimson" in sacked and "#m-fire" in sacked


def test_no_fire_is_painted_over_a_name(siege):
    siege.sack("east-gatehouse", by="demons")
    field = parts(siege.battle)["map-field-castle"].html
    assert field.rindex("#m-fire") < field.index(">Tavern<")


def test_a_unit_is_seen_leaving_on_its_way_and_arrived(siege):
    def tokens(table):
        troops = [part for key, part in parts(siege.battle).items() if key.startswith(f"map-troops-{table}")]
        return [(t["side"].name, t["count"], t["coming"]) for part in troops for t in part.data["tokens"]]

    unit = siege.add("Mummies", "dust", "catacombs")
    siege.play_to("catacombs", 1)
    assert (tokens("catacombs"), tokens("castle")) == ([("Empire of Dust", 1, False)], [])

    siege.gm.do("exit", unit=unit, dice=[4])
    assert (tokens("catacombs"), tokens("castle")) == ([], [("Empire of Dust", 1, True)])
    assert "on the way to The Castle" in parts(siege.battle)["map-roads-catacombs"].html

    siege.play_to("castle", 5, "dust")
    siege.gm.do("place", unit=unit)
    assert tokens("castle") == [("Empire of Dust", 1, False)]
    assert "on the way" not in parts(siege.battle)["map-roads-catacombs"].html


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Mill", ["Mill"]),
        ("The Old Customs House", ["The Old", "Customs House"]),
        ("Prize of the Most Ancient and Windswept Marches", ["Prize of the Most", "Ancient and Winds…"]),
    ],
)
def test_a_name_takes_a_second_line_before_it_is_cut(name, lines):
    assert [line.text for line in lettering(name, room=130).lines] == lines

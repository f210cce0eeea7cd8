import pytest

from scenarios.refusal import Refused
from tests.battle.events.hall import Hall

pytestmark = pytest.mark.usefixtures("in_memory")

DAWN, DUSK = ["larks", "wrens", "robins"], ["owls", "bats", "moths"]
WINS = {"dawn": ("dawn", "dawn", "dusk"), "dusk": ("dusk", None, None), "tie": ("dawn", "dusk", None)}


@pytest.fixture
def roads():
    roads = Hall("seven-roads")
    roads.start()
    return roads


def finish(roads, winner):
    roads.win(**dict(zip(roads.playing, WINS[winner], strict=True)))


def go_on(roads, number, plan):
    """Dusk moves up one table each round."""
    roads.open_round(number, **{f"{plan}{n + 1}": [DAWN[n], DUSK[(n + number - 1) % 3]] for n in range(3)})
    assert roads.playing == [f"{plan}1", f"{plan}2", f"{plan}3"]
    roads.start()


@pytest.mark.parametrize(
    ("first", "second", "then", "third"),
    [
        ("dawn", "march", "tie", "throne"),
        ("tie", "march", "dusk", "ambush"),
        ("dusk", "flight", "dawn", "rally"),
        ("dusk", "flight", "dusk", "pyre"),
    ],
)
def test_the_games_won_pick_the_next_battleplan(roads, first, second, then, third):
    finish(roads, first)
    go_on(roads, 2, second)
    finish(roads, then)
    go_on(roads, 3, third)
    larks = roads.battle.armies["larks"]
    assert larks.fought_at == ["gate1", f"{second}1"]
    assert {army.key for army in roads.battle.armies_at(larks.table)} == {"larks", "moths"}
    finish(roads, "tie")
    assert roads.result == "A draw: Dawn and Dusk"


def test_deeds_win_the_day_for_a_side_that_lost_every_round(roads):
    roads.use("great-deed", "dusk", "gate1")
    finish(roads, "dawn")
    go_on(roads, 2, "march")
    roads.use("fair-deed", "dawn", "march2")
    finish(roads, "dawn")
    go_on(roads, 3, "throne")
    roads.use("small-deed", "dawn", "throne3")
    finish(roads, "dawn")
    assert [roads.track(deeds, "dawn") for deeds in ("great", "fair", "small")] == [0, 1, 1]
    assert (roads.table("march2").scored["dawn"], roads.result) == (3, "Victory for Dusk")


def test_a_tale_sent_in_earns_one_boon_which_keeps_for_a_later_round(roads):
    roads.gm.do("change_track", track="tale", owner="owls", amount=1)
    finish(roads, "dawn")
    go_on(roads, 2, "march")
    assert "Roll one die again" in roads.player("owls").do("use_power", power="boon", side="dusk").story
    for army in ("owls", "bats"):
        with pytest.raises(Refused, match="needs 1 Tale"):
            roads.player(army).do("use_power", power="boon", side="dusk")

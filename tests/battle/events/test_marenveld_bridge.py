import pytest

from scenarios.refusal import Refused
from tests.battle.events.hall import Hall

pytestmark = pytest.mark.usefixtures("in_memory")


@pytest.fixture
def hall():
    hall = Hall("marenveld-bridge")
    hall.start()
    return hall


def test_the_drop_zone_feeds_whoever_holds_it(hall):
    assert hall.track("supply", "airborne") == 3
    hall.take("garrison", "markers")
    hall.play_to("heath", 1, "garrison")
    assert hall.track("supply", "garrison") == 4


def test_an_air_strike_may_leave_the_bridge_short_of_ammunition(hall):
    hall.use("fighter-bombers", "airborne", "road", aim="road")
    hall.play_to("town", 1, "airborne")
    assert not hall.rules("town")
    hall.play_to("town", 2, "airborne")
    assert hall.rules("town") == ["Short of ammunition"]


def test_the_tanks_can_leave_for_the_town_once_the_roadblock_is_down(hall):
    road, tank = hall.captain("road"), hall.named("Medium tank 1").key
    with pytest.raises(Refused, match="no open way"):
        road.do("exit", unit=tank)
    road.do("damage", target="roadblock", amount=6)
    road.do("exit", unit=tank)
    assert hall.battle.transfers[tank].destination == "town"

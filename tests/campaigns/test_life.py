"""An engagement waits, goes to its table, is decided and comes home, and the two games agree all the way."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from scenarios.journal import hand_off
from scenarios.refusal import Refused
from tests.campaigns.lives import OPENINGS, Fight, casualty, send
from tests.campaigns.wars import table_of, track, win
from tests.cast import Cast, open_battle
from tests.web.pages import page, read, seated, words

# The Gromril Frontier corrects no force whose battle is waiting, tracked or not.
CORRECTED_IN_BATTLE = ("fall", "tri-lands")
BLOCKED = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"


@pytest.fixture(params=OPENINGS)
def fight(request, db):
    return Fight(request.param)


def told(client, fight):
    """What the API says of it: the campaign's, and then the battle's."""
    war, battle = (
        client.get(f"/api/{kind}/{game.code}", headers={"Authorization": f"Bearer {game.gm.key}"}).json()
        for kind, game in (("campaigns", fight.war), ("battles", fight.battle))
    )
    return war["engagements"][fight.key]["life"], battle["tables"][fight.key]["life"]


def test_both_games_say_where_it_has_got_to(fight, client):
    assert told(client, fight) == ("at_table", "at_table")

    fight.declare()
    assert told(client, fight) == ("decided", "decided")
    assert fight.life == "decided"
    assert "Not yet home" in read(client, fight.battle, f"t/{fight.key}/")
    console = words(page(fight.war, "gm/", fight.war.gm))
    assert "at the table. It counts once it is brought home." in console
    assert "Waiting for the result" not in console

    fight.come_home()
    assert told(client, fight) == ("home", "home")
    assert "This table is closed" in read(client, fight.battle, "gm/")
    assert "Its table is closed" in words(page(fight.war, "gm/", fight.war.gm))


def test_a_table_that_is_home_refuses_taps_and_undos_from_every_seat(fight):
    declared = fight.declare()
    fight.come_home()

    for person in (fight.captain, fight.battle.gm):
        for move in (casualty(fight.system, fight.troops[0]), {"action": "undo", "entry": declared.number}):
            with pytest.raises(Refused, match=r"is closed: .* press Reopen"):
                send(person, move)
    assert fight.battle.game.revision == declared.number


def test_a_result_entered_by_hand_closes_the_table_and_is_shown_instead_of_its_own(fight, client):
    fight.declare(0)
    fight.enter_by_hand("defenders")

    with pytest.raises(Refused, match="is closed"):
        fight.declare(1)
    loser, winner = (fight.war.campaign.name(side) for side in fight.sides)
    tablet = read(client, fight.battle, f"t/{fight.key}/").partition("Find a unit")[0]
    assert f"The campaign has recorded: Victory for {winner}. That was not decided here" in tablet
    assert f"Victory for {loser}" not in tablet.partition("Add a unit")[0]


@pytest.mark.parametrize("path", ["", "report/"])
@pytest.mark.parametrize("by_hand", [None, "attackers", "defenders"])
def test_the_scoreboard_and_the_report_mark_what_the_campaign_has_not_recorded(fight, client, path, by_hand):
    send(fight.captain, casualty(fight.system, fight.troops[-1]))
    fight.declare(0)
    assert "Not yet home" in read(client, fight.battle, path)

    fight.enter_by_hand(by_hand) if by_hand else fight.come_home()

    shown = read(client, fight.battle, path)
    assert "Not yet home" not in shown
    assert ("counts instead of this table" in shown) == bool(by_hand)


def test_the_other_tables_play_on(war):
    battle = track(war)
    win(war, battle, "aldermark")
    hand_off.bring_home(war.gm.seat)

    win(war, battle, "sylvarath")
    assert battle.table(table_of(war, "sylvarath")).winners == ["sylvarath"]


def test_a_battle_that_is_called_off_closes_its_table_until_that_is_undone(fight):
    called_off = fight.call_off()
    with pytest.raises(Refused, match="has called it off"):
        fight.declare()

    fight.war.gm.do("undo", entry=called_off.number)
    fight.declare()
    assert fight.life == "decided"


def test_a_decided_battle_is_neither_called_off_nor_taken_from_its_table(fight):
    fight.declare()
    for way_round in (fight.call_off, lambda: fight.war.gm.do("undo", entry=fight.tracking)):
        with pytest.raises(Refused, match=r"has been decided at its table.*Bring its result home first"):
            way_round()


def test_tribute_waits_until_a_decided_battle_is_home(war):
    win(war, track(war), "sylvarath")
    war.player("karrowdeep").do("offer_tribute", realm="karrowdeep", to="sylvarath")
    with pytest.raises(Refused, match="cannot be called off"):
        war.choose("sylvarath", "tribute", "accept")

    hand_off.bring_home(war.gm.seat)
    assert war.campaign.engagements[table_of(war, "sylvarath")].result["winner"] == "attackers"


@pytest.mark.parametrize("system", CORRECTED_IN_BATTLE)
def test_an_army_at_the_table_is_corrected_by_laying_a_new_table(db, system):
    fight = Fight(system)
    with pytest.raises(Refused, match=r"an army that is at the table .* undo its tracking"):
        fight.correct()

    untracking = fight.war.gm.do("undo", entry=fight.tracking)
    assert fight.life == "waiting"
    fight.correct()
    with pytest.raises(Refused, match="changed since its table was laid"):
        fight.war.gm.do("track_battle", engagements=[fight.key], code=fight.battle.code)
    with pytest.raises(Refused, match=r"changed since its table was laid|Later play builds"):
        fight.war.gm.do("undo", entry=untracking.number)

    fresh, troops = Cast(hand_off.track(fight.war.gm.seat)), fight.war.campaign.troops
    assert all(fresh.unit(key).name == troops[key].name for key in fight.engagement.troops)
    assert fresh.code != fight.battle.code
    with pytest.raises(Refused, match="no longer tracks it here"):
        fight.declare()


@pytest.mark.parametrize("system", CORRECTED_IN_BATTLE)
def test_undoing_an_earlier_correction_does_not_change_an_army_at_the_table(db, system):
    fight = Fight(system)
    fight.war.gm.do("undo", entry=fight.tracking)
    corrected = fight.correct()
    hand_off.track(fight.war.gm.seat)

    with pytest.raises(Refused, match="an army that is at the table"):
        fight.war.gm.do("undo", entry=corrected.number)


def test_a_gromril_force_at_the_table_is_changed_neither_directly_nor_by_an_undo(db):
    fight = Fight("gromril-frontier")
    renaming = next(each for each in fight.war.journal() if each.action["action"] == "correct_troop")
    with pytest.raises(Refused, match="Settle this battle"):
        fight.correct()
    with pytest.raises(Refused, match="an army that is at the table"):
        fight.war.gm.do("undo", entry=renaming.number)


def test_a_table_is_reopened_from_its_own_screen_and_takes_taps_again(fight):
    declared, button = fight.declare(), f"/b/{fight.battle.code}/t/{fight.key}/reopen"
    fight.come_home()
    tablet, needs_no_gm = seated(fight.captain), fight.war.campaign.NEEDS_NO_GM
    assert (button in tablet.get(button.removesuffix("reopen")).text) == needs_no_gm
    assert tablet.post(button).status_code == (302 if needs_no_gm else 403)

    for _ in range(2):
        assert seated(fight.battle.gm).post(button).url == f"/b/{fight.battle.code}/gm/"
    assert fight.life == "decided"
    fight.captain.do("undo", entry=declared.number)
    assert fight.life == "at_table"


def test_a_tap_in_a_battle_with_no_campaign_asks_nothing_of_campaigns(db):
    siege = open_battle()
    gm = siege.gm
    with CaptureQueriesContext(connection) as queries:
        gm.do("start_turn", table="castle", turn=1)
    assert len(queries) > 1
    assert not [each for each in queries if "engagement" in each["sql"]]


@pytest.mark.parametrize("way_home", [Fight.come_home, Fight.enter_by_hand])
def test_a_tap_that_races_a_homecoming_waits_for_it_and_is_refused(transactional_db, way_home):
    if connection.vendor != "postgresql":
        pytest.skip("SQLite has one writer at a time.")
    fight = Fight("fall")
    declared = fight.declare()

    def tap():
        try:
            return fight.captain.do("undo", entry=declared.number)
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as hand:
        with transaction.atomic():
            way_home(fight)
            tapped = hand.submit(tap)
            with connection.cursor() as cursor:
                while not tapped.done() and not cursor.execute(BLOCKED).fetchone():
                    pass
        with pytest.raises(Refused, match="is closed"):
            tapped.result()

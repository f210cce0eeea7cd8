import time

from scenarios.journal.devices import QUIET_AFTER, Caller, Presence, record, roll_call


def test_a_seat_counts_the_devices_heard_lately_and_otherwise_says_when_one_last_was(siege, open_battle):
    now = time.time() + 600
    long_ago = time.time() - QUIET_AFTER - 1
    tablet, spare = Caller("captain", "castle", "a"), Caller("captain", "castle", "b")
    asleep, older = Caller("captain", "sewers", "c"), Caller("captain", "sewers", "d")

    record(siege.code, {tablet: long_ago, asleep: long_ago, older: long_ago - 60})
    record(siege.code, {tablet: now, spare: now})

    assert roll_call(siege.code) == {
        ("captain", "castle"): Presence(connected=2),
        ("captain", "sewers"): Presence(last_heard=long_ago),
    }
    assert roll_call(open_battle().code) == {}
    assert (siege.game.revision, siege.journal()) == (0, [])


def test_any_number_of_answers_is_one_write(siege, django_assert_num_queries):
    with django_assert_num_queries(2) as queries:
        record(siege.code, {Caller("player", f"army-{n}", "a"): 1.0 for n in range(30)})

    assert [query["sql"].split()[0] for query in queries] == ["SELECT", "INSERT"]

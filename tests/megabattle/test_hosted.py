"""On PostgreSQL and Redis, behind a proxy, whose part the tests play by sending its headers."""

import errno
import tempfile

import psycopg
import pytest
from django.db import connection
from psycopg_pool import ConnectionPool
from redis import Redis
from websockets.sync.client import connect

from scenarios.hosting import environment
from scenarios.pictures import url_of
from tests.harness.display import Display
from tests.harness.programs import eventually
from tests.harness.visitor import seated
from tests.photos import photo

PUBLIC = "https://battle.hall.test"
PROXIED = {"Host": "battle.hall.test", "X-Forwarded-Proto": "https"}


def health(server):
    answer = server.get("/healthz")
    return answer.status_code, answer.json()["database"], answer.json()["redis"]


def test_behind_https_everything_is_secure_and_a_plain_probe_is_answered(own_server, postgres, redis):
    stores = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
    with own_server(workers=2, MEGABATTLE_URL=PUBLIC, **stores) as server:
        checked = server.run("check", "--deploy")
        assert checked.stdout == "System check identified no issues (0 silenced).\n", checked.stderr
        assert health(server) == (200, "ok", "ok")

        code, keys = server.new()
        joined = server.get(f"/join/{keys['gm']}", headers=PROXIED)
        assert "; Secure" in joined.headers["Set-Cookie"]
        cookie = {"Cookie": joined.headers["Set-Cookie"].split(";")[0]}
        page = server.get(f"/b/{code}/gm/", headers=PROXIED | cookie)
        assert page.status_code == 200
        assert page.headers["Strict-Transport-Security"].startswith("max-age=31536000")
        with connect(
            f"{server.ws_url}/ws/b/{code}/gm/", origin=PUBLIC, additional_headers=cookie, proxy=None
        ) as gm:
            assert 'id="revision"' in next(message for message in gm if not message.startswith("{"))

        plain = server.get(f"/b/{code}/")
        assert (plain.status_code, plain.headers["Location"]) == (301, f"{PUBLIC}/b/{code}/")
        assert server.get("/", headers=PROXIED | {"Host": "elsewhere.test"}).status_code == 400
    assert "Traceback" not in server.output


def test_screens_follow_without_redis_and_are_prompt_again_when_it_is_back(own_server, postgres, redis):
    stores = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
    with own_server(**stores) as first, own_server(**stores) as second:
        code, keys = first.new()
        with Display(second, f"/b/{code}/") as projector:

            def heartbeats_during(taps):
                seen = len(projector.received)
                for _ in range(taps):
                    projector.reach(
                        first.act(code, keys["gm"], action="damage", target="wall-1", amount=1)["entry"]
                    )
                return sum(message.startswith("{") for message in projector.received[seen:])

            heartbeats_during(1)
            redis.kill()
            assert health(first) == (200, "ok", "unreachable")
            assert heartbeats_during(2) >= 1

            redis.start()
            eventually(lambda: heartbeats_during(1) == 0 and "Redis is back" in second.output)
            # Left to the heartbeat, each of these would wait for one of its own.
            assert heartbeats_during(12) < 8
            projector.assert_equals_a_reload()
    for server in (first, second):
        lost, back = server.output.partition("Ctrl-C stops the server.\n")[2].splitlines()
        assert "Lost Redis" in lost
        assert "Redis is back" in back


def test_health_follows_the_database_down_and_up_again(own_server, postgres):
    with own_server(DATABASE_URL=postgres.url) as server:
        assert health(server) == (200, "ok", "not used")
        code, keys = server.new()
        with psycopg.connect(postgres.url, autocommit=True) as admin:
            admin.execute("ALTER DATABASE postgres SET default_transaction_read_only = on")
        postgres.stop()
        assert health(server) == (503, "unreachable", "not used")
        postgres.start()
        eventually(lambda: health(server) == (503, "read-only", "not used"), seconds=60)
        assert server.attempt(code, keys["gm"], action="announce", text="Lunch.").status_code == 503
    assert "Check that PostgreSQL is running" in server.output
    assert server.output.count("Lost PostgreSQL") == server.output.count("PostgreSQL is back") == 1
    assert "error connecting" not in server.output


def test_the_pool_gives_up_before_its_delay_grows_and_the_next_request_connects(postgres, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", postgres.url)
    postgres.stop()
    with ConnectionPool(postgres.url, **environment.database(None)["OPTIONS"]["pool"]) as pool:
        eventually(lambda: pool.get_stats()["pool_size"] == 0)
        postgres.start()
        with pool.connection() as database:
            assert database.execute("SELECT 1").fetchone() == (1,)


def test_health_says_when_redis_may_not_carry_news(own_server, redis):
    with own_server(REDIS_URL=redis.url) as server, Redis.from_url(redis.url) as admin:
        code, keys = server.new()
        for rules, word in {
            "resetchannels &megabattle*": "ok",
            "resetchannels": "refused",
            "allchannels -subscribe": "refused",
            "+subscribe -publish": "refused",
        }.items():
            admin.execute_command("ACL", "SETUSER", "default", *rules.split())
            assert health(server) == (200, "ok", word), rules
        for _ in range(3):
            server.act(code, keys["gm"], action="damage", target="wall-1", amount=1)
        eventually(lambda: "may publish and subscribe" in server.output)
    assert server.output.count("Lost Redis") == 1


@pytest.mark.parametrize(("fault", "word"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_data_folder_that_takes_no_writes_stops_only_a_laptop(db, client, monkeypatch, fault, word):
    def refuse(**options):
        raise OSError(fault, "No.")

    assert client.get("/healthz").json() == {"database": "ok", "data_folder": "ok", "redis": "not used"}
    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)
    answer = client.get("/healthz")
    assert answer.json()["data_folder"] == word
    assert answer.status_code == (503 if connection.vendor == "sqlite" else 200)


def test_a_picture_that_one_worker_takes_in_is_shown_by_another(own_server, postgres, redis):
    stores = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
    with own_server(**stores) as first, own_server(**stores) as second:
        code, keys = first.new()
        with seated(first, keys["castle"]) as (captain, _):
            token = {"X-CSRFToken": captain.cookies["csrftoken"]}
            sent = captain.post(f"/b/{code}/pictures/", files={"picture": photo(3000, 2000)}, headers=token)
        with seated(second, keys["gm"]) as (gm, _):
            shown = gm.get(url_of(sent.json()["picture"]))
    assert (shown.status_code, shown.content[8:12]) == (200, b"WEBP")
    assert "Traceback" not in first.output + second.output

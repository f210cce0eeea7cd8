import logging
import re

import pytest

from megabattle import static_version
from megabattle.assets import Assets
from megabattle.policy import HideKeys
from tests.harness.server import ROOT

HTMX = "/static/vendor/htmx/htmx.min.js"


def test_a_script_is_sent_gzipped_and_only_once(server):
    first = server.get(HTMX)
    assert first.content == (ROOT / HTMX.lstrip("/")).read_bytes()
    assert (first.headers["Content-Encoding"], first.headers["Cache-Control"]) == ("gzip", "no-cache")
    assert server.get(HTMX, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304


def test_an_upgraded_file_of_the_same_size_and_date_is_sent_anew(tmp_path):
    assets = Assets(None, root=tmp_path, autorefresh=True)
    tags = set()
    for colour in ("red", "tan"):
        (tmp_path / "a.css").write_text(f"p {{ color: {colour} }}")
        tags.add(assets.find_file("/a.css").etag)
    assert len(tags) == 2


def test_only_todays_version_of_a_file_may_be_kept_for_good(server):
    today = re.search(r'href="(/static/[^"]+/theme.css)"', server.get("/").text)[1]
    answers = [server.get(url) for url in (today, "/static/v-0123456789ab/css/theme.css")]
    assert [each.headers["Cache-Control"] for each in answers] == ["max-age=31536000, immutable", "no-cache"]
    assert {each.content for each in answers} == {(ROOT / "static/css/theme.css").read_bytes()}


def test_a_change_to_any_static_file_makes_a_new_version(tmp_path):
    (tmp_path / "js").mkdir()
    versions = []
    for name, text in ("a.css", "red"), ("a.css", "tan"), ("js/b.js", ""), ("a.css", "tan"):
        (tmp_path / name).write_text(text)
        versions.append(static_version.of([tmp_path]))
    assert len(set(versions)) == 3 and versions[2] == versions[3]


def test_a_seats_page_is_never_cached_and_its_stand_in_holds_nothing_of_the_game(server):
    code, keys = server.new(sample_armies=True)
    path, asking = f"/b/{code}/t/castle/", {"Megabattle-Stand-In": "1"}
    cookies = server.get(f"/join/{keys['castle']}").cookies
    assert "no-store" in server.get(path, cookies=cookies).headers["Cache-Control"]
    stand_in = server.get(path, cookies=cookies, headers=asking)
    assert stand_in.headers["Cache-Control"] == "private, max-age=2592000"
    assert "Castle" not in stand_in.text and not stand_in.cookies
    framed = server.get(path, cookies=cookies, headers={"Referer": f"{server.url}{path}?stand-in"})
    assert (framed.text, framed.headers["X-Frame-Options"]) == (stand_in.text, "SAMEORIGIN")
    assert framed.headers["Content-Security-Policy"].endswith("frame-ancestors 'self'")
    refused = server.get(path, headers=asking)
    assert refused.status_code == 403 and "no-store" in refused.headers["Cache-Control"]
    assert "joined" not in server.get(f"/join/{keys['gm']}").cookies


@pytest.mark.parametrize("path", ["nothing.css", "vendor", "%2e%2e/manage.py", "%00"])
def test_only_static_files_are_served_as_static_files(server, path):
    assert server.get(f"/static/{path}").status_code == 404


@pytest.mark.parametrize("path", ["/", "/no-such-page"])
def test_every_page_carries_the_policy(server, path):
    headers = server.get(path).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert headers["Content-Security-Policy"].endswith("frame-ancestors 'none'")
    assert headers["Referrer-Policy"] == "same-origin"


def test_a_static_file_carries_the_policy_if_it_could_be_opened_as_a_page(server):
    assert "Content-Security-Policy" in server.get("/static/img/favicon.svg").headers
    assert "Content-Security-Policy" not in server.get(HTMX).headers


def test_a_failed_join_does_not_log_its_key():
    record = logging.makeLogRecord({"msg": "%s: %s", "args": ("Internal Server Error", "/join/s3cret")})
    HideKeys().filter(record)
    assert record.getMessage() == "Internal Server Error: /join/KEY"

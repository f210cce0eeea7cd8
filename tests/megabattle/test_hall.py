"""The test hall's own guards: a watch that sees nothing would pass every page."""

import asyncio

import pytest
from django.db import connection


def test_the_watch_sees_errors_inline_styles_and_other_hosts(open_screen, page_faults, server):
    page = open_screen("/")
    with page.expect_event("pageerror"):
        page.evaluate("setTimeout(() => { throw new Error('Boom') })")
    with page.expect_console_message(lambda message: message.text.startswith("CSP")):
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    page.goto(f"{server.url}/healthz")  # the same server, by another name
    kinds = {fault.split(":")[0] for fault in page_faults}
    assert kinds == {"Uncaught error", "CSP violation", "Request to another host"}
    page_faults.clear()


def test_a_later_test_can_run_an_event_loop_of_its_own():
    assert asyncio.run(asyncio.sleep(0, "done")) == "done"


def test_the_browser_still_works_after_that_and_is_as_distrustful_as_on_a_lan(open_screen):
    assert open_screen("/").evaluate("isSecureContext") is False


def test_sqlite_writes_through_to_the_disk(db):
    if connection.vendor != "sqlite":
        pytest.skip("the suite is running on PostgreSQL")
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)

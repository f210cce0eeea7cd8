"""The real server and a real browser, with the mock for Discord."""

from playwright.sync_api import expect

from tests.discord.mock import ADDRESS, HANG_AFTER_SAVING, TOKEN, too_many
from tests.harness.programs import eventually

# A killed server's lease would otherwise last a minute and a half.
END_THE_LEASE = "from scenarios.models import Webhook; Webhook.objects.update(leased_until=0)"


def test_a_gm_pastes_a_webhook_and_the_news_outlasts_a_power_cut(discord, own_server, inspector, page_faults):
    with own_server(short_waits=True, MEGABATTLE_DISCORD=discord.origin) as server:
        game = server.new()
        page = inspector.open(f"/join/{game.keys['gm']}", (800, 900), server=server)
        page.locator("[data-open=more]").click()
        page.get_by_role("link", name="Discord").click()
        page.get_by_label("Webhook URL").fill("my channel")
        page.get_by_role("button", name="Start posting").click()
        expect(page.get_by_role("alert")).to_contain_text("That is not a Discord webhook")
        assert "status of 400" in page_faults.pop()
        inspector.inspect(page)
        page.get_by_label("Webhook URL").fill(ADDRESS)
        page.get_by_role("button", name="Start posting").dblclick()
        expect(page.locator(".badge")).to_have_text("Up to date")
        page.goto("about:blank")

        discord.next += [too_many(0.1), HANG_AFTER_SAVING]
        server.act(game.code, game.keys["gm"], action="announce", text="@everyone")
        eventually(lambda: discord.channel)
        # The courier is still waiting for its answer, and taps are not.
        server.act(game.code, game.keys["gm"], action="announce", text="**x**")
        assert len(discord.requests) == 3
        server.kill()
        assert server.run("shell", "-c", END_THE_LEASE).returncode == 0
        server.start()
        page.goto(f"/b/{game.code}/gm/discord/")
        expect(page.locator(".badge")).to_have_text("To check")
        inspector.inspect(page)
        page.get_by_role("button", name="Yes").click()
        expect(page.locator(".badge")).to_have_text("Up to date")
        assert discord.channel == ["From the GM\n@everyone", "From the GM\n**x**"]

        page.get_by_text("Stop posting").click()
        page.get_by_role("button", name="Stop and forget").click()
        expect(page.get_by_role("heading", name="Post the news")).to_be_visible()
    assert TOKEN not in server.output and "Traceback" not in server.output

"""Every live screen. Pages, sockets and the routes that take taps are all made from this list."""

from scenarios.models import Role
from scenarios.screens import hall, journal, moments, pinning
from scenarios.screens.campaign import screen as campaign
from scenarios.screens.commander import screen as commander
from scenarios.screens.gm import screen as gm
from scenarios.screens.honours import screen as honours
from scenarios.screens.muster import screen as muster
from scenarios.screens.scoreboard import overlay
from scenarios.screens.scoreboard import screen as scoreboard
from scenarios.screens.screen import Screen
from scenarios.screens.table import screen as table

SCREENS = (
    Screen("scoreboard", "", "scoreboard/page.html", None, scoreboard.panels, scoreboard.page),
    Screen("overlay", "overlay/", "overlay/page.html", None, overlay.panels, overlay.page),
    Screen("gm", "gm/", "gm/page.html", Role.GM, gm.panels, gm.page),
    Screen("hall", "gm/hall/", "hall/page.html", Role.GM, hall.panels),
    Screen("honours", "gm/honours/", "honours/page.html", Role.GM, honours.panels),
    Screen("moments", "gm/photos/", "moments/page.html", Role.GM, moments.panels, moments.page),
    Screen("table", "t/<table>/", "table/page.html", Role.CAPTAIN, table.panels, table.page),
    Screen("muster", "t/<table>/muster/", "muster/page.html", Role.CAPTAIN, muster.panels, muster.page),
    Screen("pinning", "t/<table>/photo/", "pinning/page.html", Role.CAPTAIN, pinning.panels, pinning.page),
    Screen("journal", "gm/journal/", "journal/page.html", Role.GM, journal.panels),
    Screen("older_journal", "gm/journal/<part>/", "journal/page.html", Role.GM, journal.panels),
    Screen("table_journal", "t/<table>/journal/", "journal/page.html", Role.CAPTAIN, journal.panels),
    Screen(
        "older_table_journal", "t/<table>/journal/<part>/", "journal/page.html", Role.CAPTAIN, journal.panels
    ),
    Screen("player", "p/<army>/", "table/page.html", Role.PLAYER, table.panels, table.page),
    Screen("player_at", "p/<army>/t/<table>/", "table/page.html", Role.PLAYER, table.panels, table.page),
    Screen(
        "commander",
        "command/<side>/",
        "commander/page.html",
        Role.COMMANDER,
        commander.panels,
        commander.page,
        has=commander.has,
    ),
    *campaign.SCREENS,
)

"""What anybody may see."""

from scenarios.screens.campaign.look import Tab

TABS: tuple[Tab, ...] = ()

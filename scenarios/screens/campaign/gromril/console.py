from scenarios.screens.campaign.look import Tab

TABS: tuple[Tab, ...] = ()

from scenarios.screens.campaign import journal
from scenarios.screens.campaign.tabs import CampaignTabs, StartCard
from scenarios.systems.fall.screens import channel, console, phone, public
from scenarios.systems.fall.screens.state import state
from scenarios.systems.hott.screens.short_form import hott_form

CAMPAIGN_TABS = CampaignTabs(
    spectator=public.TABS,
    player=(*phone.TABS, *public.TABS, journal.TAB),
    gm=(*console.TABS, *public.TABS, journal.TAB),
    state=state,
    awaited=channel.awaited,
    standings=channel.standings,
    short_form=hott_form,
    start=StartCard(footer="founding/link.html"),
)

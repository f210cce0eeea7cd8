from scenarios.screens.campaign import journal
from scenarios.screens.campaign.tabs import CampaignTabs
from scenarios.systems.tri_lands.screens import channel, console, phone, public
from scenarios.systems.tri_lands.screens.short_form import short_form
from scenarios.systems.tri_lands.screens.state import state

CAMPAIGN_TABS = CampaignTabs(
    spectator=public.TABS,
    player=(*phone.TABS, *public.TABS, journal.TAB),
    gm=(*console.TABS, *public.TABS, journal.TAB),
    state=state,
    awaited=channel.awaited,
    short_form=short_form,
)

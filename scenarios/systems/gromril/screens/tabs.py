from scenarios.screens.campaign import journal
from scenarios.screens.campaign.tabs import CampaignTabs, StartCard
from scenarios.systems.gromril.screens import briefings, channel, console, lists, phone, public, setup
from scenarios.systems.gromril.screens.state import state

CAMPAIGN_TABS = CampaignTabs(
    spectator=public.TABS,
    player=[phone.with_purse(tab) for tab in (*phone.TABS, *public.TABS, journal.TAB)],
    gm=(*console.TABS, *public.TABS, journal.TAB),
    state=state,
    awaited=channel.awaited,
    short_form=briefings.short_form,
    recruits=lists.PREVIEW,
    start=StartCard(fields="home/frontier.html", data=setup.places, chosen=setup.chosen),
)

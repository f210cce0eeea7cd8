from scenarios.screens.campaign import journal
from scenarios.screens.campaign.look import Look
from scenarios.screens.campaign.tri_lands import console, phone, public
from scenarios.screens.campaign.tri_lands.state import state

LOOK = Look(
    spectator=public.TABS,
    player=(*phone.TABS, *public.TABS, journal.TAB),
    gm=(*console.TABS, *public.TABS, journal.TAB),
    state=state,
)

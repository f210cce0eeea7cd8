"""Each campaign system's look."""

from scenarios.screens.campaign.fall import look as fall

LOOKS = {"fall": fall.LOOK}

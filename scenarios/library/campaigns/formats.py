"""Each campaign system's file format."""

from scenarios.library.campaigns.common import CampaignSpec
from scenarios.library.campaigns.fall import FallSpec

FORMATS: dict[str, type[CampaignSpec]] = {"fall": FallSpec}

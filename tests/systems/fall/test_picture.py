"""The picture behind a Fall Campaign's map."""

from base64 import b64encode

from scenarios.library import shelf
from scenarios.library.campaigns.picture import decoded
from scenarios.library.reader import read_any
from scenarios.pictures import tidy
from scenarios.systems.fall.format import FallSpec
from tests.photos import photo

MAP = photo(turned=True, located=True)
ADDRESS = f"data:image/jpeg;base64,{b64encode(MAP).decode()}"


def test_a_new_campaigns_picture_is_tidied():
    campaign = read_any(shelf.source_of("fall-campaign") + f"\npicture: {ADDRESS}".encode())
    assert decoded(campaign.picture) == ("image/webp", tidy(MAP).content)


def test_a_stored_campaign_keeps_its_picture_as_it_is():
    stored = shelf.campaign("fall-campaign").model_dump(mode="json") | {"picture": ADDRESS}
    assert FallSpec.model_validate(stored).picture == ADDRESS

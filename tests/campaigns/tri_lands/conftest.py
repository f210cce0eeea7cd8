import pytest

from tests.campaigns.tri_lands.cast import open_feud


@pytest.fixture
def feud(db):
    return open_feud()

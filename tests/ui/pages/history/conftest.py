import pytest

from tests.support import armies
from tests.support.shadow_war import orks_and_guard


@pytest.fixture
def war(session):
    return orks_and_guard(club=session.club, campaign=session.campaign_id)


@pytest.fixture
def kings(session):
    """For a Kings of War campaign: an army with one named unit, and a rival kept on paper."""
    war = armies.War(session.club, session.campaign_id)
    war.dwarfs = war.enlist("Karak", war.roster("Dwarfs", 'Ironclad (Regiment) "Anvils"'))
    war.rival = war.paper("Greenskins")
    return war

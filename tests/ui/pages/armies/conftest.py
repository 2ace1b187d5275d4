import pytest

from tests.support.armies import War
from ui.places import Place


@pytest.fixture
def game_id():
    return "kings-of-war"


@pytest.fixture
def war(session):
    session.go(Place.FORCES)
    return War(session.club, session.campaign_id)


@pytest.fixture
def dwarfs(war, session):
    roster = war.roster("Dwarfs", 'Ironclad (Regiment) "Old Guard"', "Ironclad (Troop)")
    force = war.enlist("Karak Watch", roster)
    session.announce()
    return force

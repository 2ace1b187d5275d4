import pytest

from tests.support.armies import War


@pytest.fixture
def war():
    return War.begin()


@pytest.fixture
def dwarfs(war):
    """The force of Karak Watch: a named Regiment of Ironclad at 110 points, and a Troop at 70."""
    roster = war.roster("Dwarfs", 'Ironclad (Regiment) "Old Guard"', "Ironclad (Troop)")
    return war.enlist("Karak Watch", roster, date="2026-01-01")


@pytest.fixture
def rivals(war):
    return war.enlist("Deep Hold", war.roster("Dwarfs", "Ironclad (Regiment)"), "Kim")

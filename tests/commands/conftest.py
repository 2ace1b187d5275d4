import pytest

from tests.support.exchange import shadowwar


@pytest.fixture
def club(tmp_path):
    """With one empty campaign of Shadow War."""
    path = tmp_path / "acheron.club"
    assert shadowwar("new", path, "--game", "shadow-war", "--campaign", "Winter war").status == 0
    return path

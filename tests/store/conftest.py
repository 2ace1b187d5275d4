import pytest

from campaign.store import database
from campaign.store.club_file import ClubFile
from tests.support.club_files import write_club


@pytest.fixture(autouse=True)
def _little_patience(monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)


@pytest.fixture
def path(tmp_path):
    return write_club(tmp_path / "Acheron.club", "Sam", "Zoë")


@pytest.fixture
def file(path):
    with ClubFile.open(path) as file:
        yield file

from pathlib import Path

import pytest
from PySide6.QtCore import QSettings

from tests.support.club_files import write_club
from tests.support.ui import User
from ui.safety.opening import open_club
from ui.safety.syncing import synced_by


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return tmp_path


@pytest.fixture
def documents(home):
    (documents := home / "OneDrive - Acheron" / "Documents").mkdir(parents=True)
    QSettings().setValue("folder", str(documents))
    return documents


def test_a_macs_documents_are_synced_only_if_icloud_has_them(home):
    assert synced_by(home / "Documents" / "Clubs") == ""
    (home / "Library/Mobile Documents/com~apple~CloudDocs/Documents").mkdir(parents=True)
    assert synced_by(home / "Documents" / "Clubs") == "iCloud"


def test_a_new_club_keeps_out_of_a_synced_folder_and_warns_of_one(user, home, documents, picked):
    def fill(dialog):
        user.type("Styx", into="Such as")
        assert (dialog.path, user.sees("syncs this folder")) == (home / "Styx.club", False)
        picked.append(documents / "Styx.club")
        user.click("Change")
        assert user.sees("OneDrive syncs this folder")
        user.click("Cancel")

    with user.answering(fill):
        user.menu("File", "New club")


def test_a_club_that_is_already_in_one_is_mentioned_once(open_window, documents):
    user, club = User(open_window()), write_club(documents / "acheron.club", "Sam")
    for is_first in (True, False):
        open_club(user.window.session, club)
        assert user.sees("OneDrive syncs this club's folder") == is_first

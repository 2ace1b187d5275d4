import shutil

import pytest

from campaign.store.club_file import ClubFile
from campaign.store.recovery import backups_of
from tests.support.club_files import add_players, damage, players_of, run_sql, write_club
from ui.safety.opening import open_club
from ui.safety.second_folder import remember_second_folder


@pytest.fixture
def session(open_window):
    return open_window().session


@pytest.fixture
def path(tmp_path):
    """Sam's club, backed up when Zoë joined and again when Ada did."""
    (tmp_path / "home").mkdir()
    path = write_club(tmp_path / "home" / "acheron.club", "Sam")
    with ClubFile.open(path) as file:
        for name in ("Zoë", "Ada"):
            add_players(file, name)
            file.back_up("automatic")
    return path


@pytest.mark.parametrize("harm", [damage, lambda p: p.write_bytes(b""), lambda p: p.unlink()])
def test_a_lost_club_is_offered_its_newest_good_backup(session, path, messages, harm):
    damage(backups_of(path)[0].path)
    harm(path)
    assert open_club(session, path)
    assert "The newest good backup is from" in messages[0]
    assert players_of(session.file) == ["Sam", "Zoë"]


def test_declining_the_backup_leaves_the_file_untouched(session, path, messages):
    damage(path)
    remains = path.read_bytes()
    messages.replies.append("Cancel")
    assert not open_club(session, path)
    assert path.read_bytes() == remains


def test_a_damaged_club_with_no_backups_can_be_restored_from_any_copy(
    session, tmp_path, messages, picked
):
    damage(path := write_club(tmp_path / "acheron.club", "Sam"))
    picked.append(write_club(tmp_path / "emailed.club", "Kim"))
    assert open_club(session, path)
    assert "No good backup was found" in messages[0]
    assert players_of(session.file) == ["Kim"]


def test_a_club_whose_whole_folder_has_gone_comes_back_from_the_second_folder(
    session, path, tmp_path, picked
):
    with ClubFile.open(path) as file:
        file.back_up("automatic", tmp_path)
    remember_second_folder(path, tmp_path)
    shutil.rmtree(path.parent)
    picked.append(tmp_path / "again.club")
    assert open_club(session, path)
    assert session.file.path.name == "again.club"
    assert players_of(session.file) == ["Sam", "Zoë", "Ada"]


def test_a_newer_club_is_refused_without_offering_to_replace_it(session, path, messages):
    run_sql(path, "PRAGMA user_version=999")
    assert not open_club(session, path)
    assert "newer version" in messages[0]
    assert "backup" not in messages[0]


def test_a_file_that_is_not_a_club_is_named_as_such(session, tmp_path, messages):
    (notes := tmp_path / "notes.txt").write_text("Bring dice", "utf-8")
    assert not open_club(session, notes)
    assert "“notes.txt” is not a club file" in messages[0]


def test_a_club_damaged_while_it_is_open_is_restored(session, path):
    open_club(session, path)
    damage(path)
    assert open_club(session, path)
    assert players_of(session.file) == ["Sam", "Zoë", "Ada"]

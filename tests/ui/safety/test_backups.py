import shutil

import pytest

from campaign.store import backups
from campaign.store.recovery import backups_of
from tests.support.club_files import damage, players_in, players_of
from ui.safety.second_folder import second_folder


def join(session, name):
    session.do("add-player", {"name": name})


def ten_minutes_pass(window):
    assert window.backup_keeper.timer.isActive()
    window.backup_keeper.timer.timeout.emit()


@pytest.fixture
def stick(user, tmp_path, picked):
    """Chosen as the second folder."""
    (stick := tmp_path / "stick").mkdir()
    picked.append(stick)
    user.menu("File", "Backups", "Choose a second folder")
    return stick


def test_a_changed_club_is_backed_up_as_work_goes_on_and_on_closing(window, session, club_path):
    ten_minutes_pass(window)
    ten_minutes_pass(window)
    join(session, "Sam")
    ten_minutes_pass(window)
    join(session, "Zoë")
    window.close()
    assert [players_in(one.path) for one in backups_of(club_path)] == [["Sam", "Zoë"], ["Sam"], []]


def test_backups_go_to_the_second_folder_too_until_that_is_stopped(
    window, session, user, stick, messages
):
    join(session, "Sam")
    ten_minutes_pass(window)
    user.menu("File", "Backups", "Back up now")
    assert user.sees("Backed up beside the club and in the second folder")
    assert [players_in(one) for one in sorted(stick.glob("*/*"))] == [[], ["Sam"], ["Sam"]]
    messages.replies.append("Stop using it")
    user.menu("File", "Backups", "Choose a second folder")
    assert second_folder(session.file.path) is None


def test_an_unplugged_second_folder_is_reported_once_and_used_when_it_is_back(
    window, session, stick, messages
):
    shutil.rmtree(stick)
    ten_minutes_pass(window)
    ten_minutes_pass(window)
    assert len(messages) == 1
    assert "could not be made" in messages[0]
    assert len(backups_of(session.file.path)) == 1
    stick.mkdir()
    ten_minutes_pass(window)
    assert len(list(stick.glob("*/*"))) == 1


def restore(user, row, goes_as_far_as):
    def choose(_dialog):
        user.click_row("Backups", row)
        assert user.sees(goes_as_far_as)
        user.click("Restore")

    with user.answering(choose):
        user.menu("File", "Backups", "Restore")


def test_restoring_goes_back_and_can_itself_be_taken_back(session, user):
    join(session, "Sam")
    user.menu("File", "Backups", "Back up now")
    join(session, "Zoë")
    restore(user, "On request", "Added Sam")
    assert players_of(session.file) == ["Sam"]
    restore(user, "Before restore", "Added Zoë")
    assert players_of(session.file) == ["Sam", "Zoë"]


def test_the_backup_that_is_next_to_rotate_out_can_be_restored(window, session, user, monkeypatch):
    monkeypatch.setattr(backups, "KEEP_LATEST", 1)
    join(session, "Sam")
    ten_minutes_pass(window)
    join(session, "Zoë")
    restore(user, "Automatic", "Added Sam")
    assert players_of(session.file) == ["Sam"]


def test_a_damaged_backup_cannot_be_chosen(session, user):
    damage(session.file.back_up("automatic").path)

    def look(_dialog):
        user.click_row("Backups", "Automatic")
        assert user.sees("is damaged")
        with pytest.raises(AssertionError, match="greyed out"):
            user.click("Restore")
        user.click("Cancel")

    with user.answering(look):
        user.menu("File", "Backups", "Restore")

"""What the window does as it starts, and with the files that the system hands it."""

import sys

import pytest
from PySide6.QtCore import QSettings, QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QMessageBox

from campaign.store.club_file import ClubFile
from tests.support.club_files import write_club
from tests.support.systems import only_windows
from tests.support.ui import User, settle, text_on
from ui import application, associating, error_log, preferences
from ui.crashes import log_path
from ui.launch import launch
from ui.pages.overview import OverviewPage
from ui.window import Window


def fault(*_):
    raise KeyError("a fault")


@pytest.fixture
def start(monkeypatch, qapp):
    """As the program does, but without waiting for the window to close."""
    windows = []
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(qapp, "exec", lambda: 0)
    monkeypatch.setattr(application, "Window", lambda: windows.append(Window()) or windows[-1])

    def start(club=None):
        assert application.run(club) == 0
        return User(windows[-1])

    yield start
    for window in windows:
        window.close()
        window.deleteLater()
    settle()


def test_a_fault_in_opening_the_last_club_is_shown_and_logged_and_not_met_again(
    start, club_path, monkeypatch
):
    shown = []
    monkeypatch.setattr("ui.crashes.Dialog.exec", lambda dialog: shown.append(text_on(dialog)))
    monkeypatch.setattr(OverviewPage, "refresh", fault)
    preferences.remember_club(club_path)
    user = start()
    assert user.sees("Look around a demo club")
    assert "Something went wrong" in shown[0]
    assert "KeyError: 'a fault'" in log_path().read_text("utf-8")
    assert (preferences.last_club(), preferences.recent_clubs()) == (None, [club_path])


def test_a_fault_before_there_is_a_window_is_shown_and_logged(monkeypatch):
    shown = []
    monkeypatch.setattr(application, "Window", fault)
    monkeypatch.setattr(QMessageBox, "exec", lambda box: shown.append(box.detailedText()))
    monkeypatch.setattr(sys, "stderr", None)
    assert launch() == 2
    assert "KeyError: 'a fault'" in shown[0]
    assert shown[0] in log_path().read_text("utf-8")


def test_without_qt_the_reason_goes_in_the_same_log():
    assert error_log.give_up("Qt could not be loaded") == 2
    assert "Qt could not be loaded" in log_path().read_text("utf-8")


@pytest.fixture
def lost_club(club_path):
    with ClubFile.open(club_path) as file:
        file.back_up("automatic")
    preferences.remember_club(club_path)
    club_path.unlink()


def test_a_last_club_that_has_gone_is_offered_its_backup(start, lost_club, messages):
    assert start().sees("Winter war")
    assert "The newest good backup is from" in messages[0]


def test_an_offer_that_is_declined_waits_among_the_recent_clubs(start, lost_club, messages):
    messages.replies.append("Cancel")
    start()
    user = start()
    assert len(messages) == 1
    user.click("acheron")
    assert user.sees("Winter war")


def test_a_club_double_clicked_in_finder_is_opened(start, club_path, qapp, tmp_path):
    session, other = start(club_path).window.session, write_club(tmp_path / "Zoë's.club", "Zoë")
    qapp.sendEvent(qapp, QFileOpenEvent(QUrl.fromLocalFile(str(other))))
    assert session.file.path == other


@pytest.mark.skipif(sys.platform == "win32", reason="Its paths are not Linux's")
def test_linux_is_told_once_what_opens_a_club(tmp_path, monkeypatch):
    told = []
    monkeypatch.setattr(associating.QProcess, "startDetached", lambda *call: told.append(call))
    for _ in range(2):
        associating.tell_linux(tmp_path / "100% $fun" / "shadowwar", tmp_path)
    launcher = (tmp_path / "applications" / "shadow-war-tracker.desktop").read_text("utf-8")
    assert rf'Exec="{tmp_path}/100%% \\$fun/shadowwar" %f' in launcher
    assert '"*.club"' in (tmp_path / "mime/packages/shadow-war-tracker.xml").read_text("utf-8")
    assert [name for name, _ in told] == ["update-mime-database", "update-desktop-database"]


@only_windows
def test_windows_is_told_what_opens_a_club(tmp_path):
    import winreg

    key = r"Software\shadow-war-tracker-test"
    classes = QSettings(rf"HKEY_CURRENT_USER\{key}", QSettings.Format.NativeFormat)
    associating.tell_windows(tmp_path / "A b.exe", classes)
    classes.sync()
    kind = winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"{key}\.club")
    command = winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"{key}\{kind}\shell\open\command")
    classes.clear()
    assert command == f'"{tmp_path / "A b.exe"}" "%1"'

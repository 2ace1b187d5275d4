import ifaddr
import pytest
from PySide6.QtCore import QEvent, QObject, QSettings, QTimer
from PySide6.QtWidgets import QFileDialog

from campaign.club.club import Club
from campaign.club.journal import CLUB
from campaign.store.club_file import ClubFile
from tests.support.shadow_war import orks_and_guard
from tests.support.ui import User, settle
from ui.application import Application
from ui.pages.page import DraftPage, Page
from ui.places import Place
from ui.theme import theme
from ui.widgets.dialogs import Message
from ui.window import Window


def pytest_itemcollected(item):
    """Qt's warnings fail a test, but for those about having no screen or printer."""
    expected = ("This plugin does not support", "Cannot be used on non-native printers")
    item.add_marker(pytest.mark.qt_log_ignore(*expected, extend=True))


@pytest.fixture(scope="session")
def qapp_cls():
    return Application


@pytest.fixture(autouse=True)
def own_computer(qapp, tmp_path, monkeypatch):
    """Settings, the log and new clubs all go under the test's own folder."""
    qapp.setOrganizationName("shadow-war-tracker")
    qapp.setApplicationName("shadow-war-tracker")
    ini = QSettings.Format.IniFormat
    QSettings.setDefaultFormat(ini)
    QSettings.setPath(ini, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    for variable in ("APPDATA", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "settings"))
    QSettings().setValue("folder", str(tmp_path))
    theme().choose("light")


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    """Whatever is pressed, phones are offered only loopback."""
    listed = [ifaddr.Adapter("lo", "lo", [ifaddr.IP("127.0.0.1", 8, "lo")])]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    return listed


class Messages(list):
    """What `tell`, `confirm` and `choose` showed, each as its title and text on two lines."""

    def __init__(self):
        super().__init__()
        self.replies = []  # buttons to press in turn; after those, the main one


@pytest.fixture(autouse=True)
def messages(monkeypatch):
    shown = Messages()

    def answer(message):
        shown.append(f"{message.title}\n{message.text}")
        message.answer = shown.replies.pop(0) if shown.replies else message.answers[-1]
        assert message.answer in message.answers
        return Message.DialogCode.Accepted

    monkeypatch.setattr(Message, "exec", answer)
    return shown


@pytest.fixture(autouse=True)
def picked(monkeypatch):
    """Paths for the system's file pickers to return in turn. With none left, they cancel."""
    paths = []

    def pick(*_, **__):
        return str(paths.pop(0)) if paths else ""

    monkeypatch.setattr(QFileDialog, "getExistingDirectory", pick)
    for picker in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, picker, lambda *_, **__: (pick(), ""))
    return paths


class SlowTimersWait(QObject):
    """However long a test takes, no toast expires and no automatic backup falls due.

    A test that wants one to emits the timer's `timeout`.
    """

    def eventFilter(self, timer, event):
        return event.type() == QEvent.Type.Timer and timer.interval() >= 1000


@pytest.fixture
def open_window(qtbot):
    """Opens a window on a club's path, or on none. It shows no page until told to go to one."""
    windows, waiting = [], SlowTimersWait()

    def open_window(path=None):
        window = Window()
        windows.append(window)
        for timer in window.findChildren(QTimer):
            timer.installEventFilter(waiting)
        if path:
            window.session.show_club(ClubFile.open(path))
            window.pages.homing.stop()
        window.resize(1280, 720)
        window.show()
        window.activateWindow()
        settle()
        return window

    yield open_window
    for window in windows:
        if window.session.is_open:
            window.session.app.unsaved.clear()
        window.close()
        window.deleteLater()
    settle()


class PlainPage(Page):
    def __init__(self, session):
        super().__init__(session)
        self.calls = []

    def refresh(self):
        self.calls.append("refresh")

    def show_subject(self, subject):
        self.calls.append(subject)

    def print_subject(self):
        return "roster", "Orks"


@pytest.fixture
def plain_pages(monkeypatch):
    """For tests of the frame itself: pages with nothing on them, which note their calls."""
    drafting = {Place.LOG_GAME, Place.BUILDER}
    monkeypatch.setattr(
        "ui.page_stack.page_for", lambda place, _: DraftPage if place in drafting else PlainPage
    )


@pytest.fixture
def game_id():
    """Override or parametrize this for a campaign of another game."""
    return "shadow-war"


@pytest.fixture
def club_path(tmp_path, game_id):
    """Acheron Club, with one empty campaign, Winter war."""
    path = tmp_path / "acheron.club"
    with ClubFile.building(path) as file, Club(file).acting("Made the club") as batch:
        batch.do(CLUB, "name-club", {"name": "Acheron Club"})
        batch.do(CLUB, "start-campaign", {"name": "Winter war", "game": game_id})
    return path


@pytest.fixture
def window(open_window, club_path):
    return open_window(club_path)


@pytest.fixture
def session(window):
    return window.session


@pytest.fixture
def user(window):
    return User(window)


@pytest.fixture
def war(session):
    war = orks_and_guard(2, club=session.club, campaign=session.campaign_id)
    session.announce()
    session.go(Place.OVERVIEW)
    return war

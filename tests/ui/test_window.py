import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from campaign import __version__
from campaign.rules.problems import Refusal
from campaign.store.club_file import ClubFile
from tests.support.ui import LEFT, User, menu_action, settle, text_on, visible
from ui import crashes, preferences
from ui.help import Guide
from ui.places import Place
from ui.theme import DARK, colours
from ui.undoing import undo
from ui.widgets import SearchField

pytestmark = pytest.mark.usefixtures("plain_pages")


def raised(error):
    try:
        raise error
    except Exception:
        return type(error), error, error.__traceback__


def test_a_page_refreshes_only_while_it_shows_or_when_it_next_does(window, session, user):
    session.go(Place.GAMES, "game 4")
    games = window.page
    user.click("Standings")
    session.do("add-player", {"name": "Sam"})
    session.do("add-player", {"name": "Zoë"})
    assert games.calls == ["refresh", "game 4"]
    user.press("Ctrl+3", "Ctrl+4", "Ctrl+3")
    assert window.page is games
    assert games.calls == ["refresh", "game 4", "refresh"]


def test_undo_and_redo_name_their_action_even_after_a_restart(session, open_window, club_path):
    session.do("add-player", {"name": "Rock&Roll"})
    user = User(open_window(club_path))
    user.menu("Edit", "Undo: Added Rock&Roll")
    user.menu("Edit", "Redo: Added Rock&Roll")
    assert not menu_action(user.window.menuBar(), "Edit", "Redo").isEnabled()


def test_switching_campaign_changes_the_words_and_is_remembered(
    session, user, open_window, club_path
):
    session.do("start-campaign", {"name": "Mantica", "game": "kings-of-war"})
    assert user.sees("Kill teams")
    user.menu_of("Switch campaign", "Mantica")
    assert user.sees("Armies")
    assert open_window(club_path).session.campaign.name == "Mantica"


def test_an_archived_campaign_says_so_and_takes_no_game(session, user, messages):
    session.do("archive-campaign", {"campaign": session.campaign_id})
    assert user.sees("This campaign is archived")
    assert not user.find("Log a game").isEnabled()
    session.log_game()
    assert (session.app.drafts(), len(messages)) == ([], 1)
    user.click("Reopen")
    assert not user.sees("This campaign is archived")


def test_a_club_with_no_campaign_offers_to_start_one(session, user):
    undo(session)
    assert user.sees("This club has no campaign yet")
    assert user.find("New campaign").isEnabled()
    assert not user.find("Standings").isEnabled()


def test_a_page_that_is_refused_says_why(session, user, monkeypatch):
    def damaged(*_):
        raise Refusal("Entry 7 cannot be read.")

    monkeypatch.setattr("ui.page_stack.page_for", damaged)
    user.click("Games")
    assert user.sees("Entry 7 cannot be read.")


def test_find_goes_to_the_pages_search_or_else_to_the_rules(window, session, user):
    session.go(Place.GAMES)
    window.page.body.addWidget(search := SearchField())
    settle()
    user.press("Ctrl+F")
    assert search.hasFocus()
    user.press("Ctrl+4", "Ctrl+F")
    assert window.pages.place is Place.RULES


def test_every_control_in_the_frame_has_a_name(window, session):
    session.do("add-player", {"name": "Sam"})
    controls = visible(window.centralWidget(), QAbstractButton)
    assert len(controls) > 10
    assert all(control.accessibleName() for control in controls)


def test_the_size_and_appearance_are_remembered(window, user):
    user.menu("View", "Appearance", "Dark")
    window.close()
    assert (colours(), preferences.appearance()) == (DARK, "dark")
    assert type(window)().restoreGeometry(preferences.geometry())


@pytest.mark.parametrize(("spare", "maximised"), [(100, False), (0, True), (-40, True)])
def test_it_fills_a_screen_that_is_too_small_for_it(window, spare, maximised):
    window.hide()
    window.setMinimumSize(0, 0)
    window.resize(700, window.screen().availableSize().height() - spare)
    window.show_within_screen()
    assert (window.isVisible(), window.isMaximized()) == (True, maximised)


def test_a_newcomer_makes_a_club_with_its_first_campaign(open_window, tmp_path):
    user = User(open_window())
    (tmp_path / "Żółć-Club.club").write_text("Somebody else's", encoding="utf-8")

    def fill(_):
        assert not user.find("Create club").isEnabled()
        user.type("Żółć/Club")
        user.pick("Game", "Chronopia")
        user.press("Return")

    with user.answering(fill):
        user.click("New club")
    session = user.window.session
    assert (session.club_name, session.campaign.game) == ("Żółć/Club", "chronopia")
    assert preferences.last_club() == session.file.path == tmp_path / "Żółć-Club 2.club"
    assert user.window.pages.place is Place.OVERVIEW


def test_a_new_club_never_replaces_a_file(open_window, club_path, picked, messages):
    user, before = User(open_window()), club_path.read_bytes()
    picked.append(club_path)

    def fill(_):
        user.type("Another")
        user.click("Change…")
        user.click("Create club")
        assert user.find("Club name", QLineEdit).text() == "Another"
        user.click("Cancel")

    with user.answering(fill):
        user.click("New club")
    assert (club_path.read_bytes(), len(messages)) == (before, 1)


def test_a_closed_club_is_among_the_recent_ones(session, user):
    user.menu("File", "Close club")
    assert preferences.last_club() is None
    assert not menu_action(user.window.menuBar(), "File", "Print").isEnabled()
    user.click("acheron")
    assert session.club_name == "Acheron Club"


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # older PySide6 takes only a QPoint
def test_a_club_dropped_on_the_window_is_opened(window, tmp_path):
    ClubFile.create(tmp_path / "Other.club").close()
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "Other.club")])
    for kind in (QDragEnterEvent, QDropEvent):
        copy, plain = Qt.DropAction.CopyAction, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(window, kind(QPoint(400, 300), copy, data, LEFT, plain))
    settle()
    assert window.windowTitle().startswith("Other")


def test_a_fault_is_logged_shown_once_and_can_be_copied(session, user):
    reporter, fault = crashes.CrashReporter(session), raised(KeyError("<b>grukk"))

    def copy_and_close(_):
        user.click("Copy details")
        user.click("Carry on")

    with user.answering(copy_and_close):
        reporter.hook(*fault)
        reporter.hook(*fault)
        settle()
    assert "KeyError: '<b>grukk'" in QApplication.clipboard().text()
    assert crashes.log_path().read_text(encoding="utf-8").count("KeyError") == 1
    assert session.do("add-player", {"name": "Sam"})


def test_a_stray_refusal_is_a_message_rather_than_a_fault(session, messages):
    crashes.CrashReporter(session).hook(*raised(Refusal("Open a club first.")))
    settle()
    assert "Open a club first." in messages[0]
    assert not crashes.log_path().exists()


def test_the_guides_open_offline_and_link_to_each_other(window, user, tmp_path, monkeypatch):
    (tmp_path / "players.md").write_text("# Playing\n\n[More](organisers.md)", encoding="utf-8")
    (tmp_path / "organisers.md").write_text("# Organising", encoding="utf-8")
    monkeypatch.setattr("ui.help.bundled", lambda _, name: tmp_path / name)
    user.press("F1")
    reader = window.findChild(Guide).reader
    assert reader.toPlainText() == "Playing\nMore"
    reader.anchorClicked.emit(QUrl("organisers.md"))
    assert reader.toPlainText() == "Organising"


def test_about_gives_the_version_the_notice_and_the_licences(user):
    def read(dialog):
        for words in (__version__, "unofficial", "rulebooks", "LGPL", "Open Font License"):
            assert words in text_on(dialog)
        user.click("Close")

    with user.answering(read):
        user.menu("Help", "About")

"""Starts Qt, and runs the window until it closes."""

import locale
import os
import sys
from pathlib import Path

from PySide6.QtCore import (
    QBuffer,
    QEvent,
    QMessageLogContext,
    QSettings,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from campaign import __version__
from campaign.saving import save_whole
from campaign.store import snapshots
from campaign.store.club_file import ClubFile

from . import display, error_log, preferences
from .associating import claim_club_files
from .crashes import CrashReporter, show_failed_start
from .safety.opening import open_club
from .theme import app_icon, theme
from .warming import Warmer
from .window import Window


class Application(QApplication):
    file_opened = Signal(Path)  # in a Mac's Finder; other systems start the program with it

    def __init__(self, arguments: list[str]) -> None:
        # Qt has the C library speak the user's language, which would put März in English dates.
        english = locale.setlocale(locale.LC_ALL)
        super().__init__(arguments)
        locale.setlocale(locale.LC_ALL, english)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run(club: Path | None) -> int:
    try:
        app = _start_qt()
        claim_club_files()
        window = Window()
        sys.excepthook = CrashReporter(window.session).hook
        Warmer(window.session, window.pages)
        if isinstance(app, Application):
            app.file_opened.connect(window.take_file)
        window.show_within_screen()
    except Exception as error:
        show_failed_start(error)
        return 2
    try:
        _show_first_page(window, club or preferences.last_club())
    except Exception as error:  # the club has brought it out, so carry on without that
        sys.excepthook(type(error), error, error.__traceback__)
        preferences.remember_club(None)
        window.session.close_club()
    return app.exec()


def _show_first_page(window: Window, club: Path | None) -> None:
    if club == preferences.last_club():
        preferences.remember_club(None)  # until it has opened, or it would be tried for ever
    if club:
        open_club(window.session, club)
    window.pages.go_home()
    if window.session.is_open:
        snapshots.keep(window.session.club)  # now as well as on closing, which may never come


def save_screenshot(club: Path | None, picture: Path) -> int:
    """Nobody is there to answer a dialog, so a refusal is raised instead."""
    app = _start_qt()
    window = Window()
    last = preferences.last_club()
    if club := club or (last if last and preferences.is_file(last) else None):
        window.session.show_club(ClubFile.open(club))
    window.pages.go_home()
    window.show()
    for _ in range(3):  # nested layouts settle a level at a time
        app.processEvents()
    png = QBuffer()
    window.grab().save(png, "PNG")
    window.close()
    save_whole(picture, bytes(png.data().data()))
    return 0


def _start_qt() -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    qInstallMessageHandler(_explain_failure)
    app = Application([error_log.NAME])
    qInstallMessageHandler(None)
    app.setOrganizationName(error_log.NAME)
    app.setApplicationName(error_log.NAME)
    app.setApplicationVersion(__version__)
    QSettings.setDefaultFormat(ini := QSettings.Format.IniFormat)
    QSettings.setPath(ini, QSettings.Scope.UserScope, str(error_log.settings_root()))
    theme().choose(preferences.appearance())
    app.setWindowIcon(app_icon())
    return app


def _explain_failure(kind: QtMsgType, _where: QMessageLogContext, _text: str) -> None:
    """Qt aborts the process as soon as this returns from a fatal message."""
    if kind == QtMsgType.QtFatalMsg:
        os._exit(error_log.give_up(display.why_qt_will_not_start()))

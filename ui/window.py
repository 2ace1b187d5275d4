"""The main window: the sidebar, one page, and the menus."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from . import preferences
from .club_files import take_dropped
from .menus import Menus
from .page_stack import PageStack
from .pages.page import DraftPage, Page
from .places import Place
from .questions.dialog import ask_in_dialog
from .safety.automatic import BackupKeeper
from .safety.opening import catch_up, is_open, may_close
from .safety.rescue import save_elsewhere, show_refusal
from .safety.syncing import synced_by
from .session import Session
from .sidebar import Sidebar
from .theme import Space, app_icon
from .undoing import offer_undo
from .widgets import Banner, Button, Grow, box, column, row
from .widgets.focus import FocusKeeper

TITLE = "Shadow War Tracker"

_LOOK_FOR_CHANGES_EVERY = 2000  # milliseconds
_TRY_AGAIN_AFTER = 200
_TITLE_BAR = 20  # pixels, at the least; its true height is known only once it is shown


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self._focus = FocusKeeper(self)
        session = self.session = Session(self)
        session.refused.connect(partial(show_refusal, session))
        session.asking.connect(partial(ask_in_dialog, session))
        session.committed.connect(partial(offer_undo, session))
        self.pages = PageStack(session)
        self.sidebar = Sidebar(session)
        self.menus = Menus(self, session, self.pages)
        self.backup_keeper = BackupKeeper(session)
        banner = Banner(
            "This campaign is archived. It can be read and printed, but not changed.",
            Button("Reopen", self._reopen_campaign),
            icon="archive",
        )
        self._archived = box(row(banner, margins=(Space.XL, Space.M, Space.XL, 0)))
        content = column(self._archived, Grow(self.pages), spacing=0)
        self.setCentralWidget(box(row(self.sidebar, Grow(content), spacing=0)))
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.setMinimumSize(960, 560)
        if not self.restoreGeometry(preferences.geometry()):
            self.resize(1280, 760)
        for signal in (session.switched, session.changed, session.drafts_changed, session.moved):
            signal.connect(self._refresh)
        session.opened.connect(self._remember_club)
        session.opened.connect(self._mention_syncing)
        session.opened.connect(self._mention_phones)
        session.moved.connect(self._remember_club)
        self.pages.turned.connect(self._page_turned)
        watch = QTimer(self, interval=_LOOK_FOR_CHANGES_EVERY)
        watch.timeout.connect(partial(catch_up, session))
        watch.start()
        self._refresh()

    @property
    def page(self) -> Page:
        return self.pages.page

    def show_within_screen(self) -> None:
        """On a small laptop its foot, with Next and Settings, would be off the screen."""
        room = self.screen().availableSize()
        if self.width() > room.width() or self.height() + _TITLE_BAR > room.height():
            self.setWindowState(self.windowState() | Qt.WindowState.WindowMaximized)
        self.show()

    def take_file(self, path: Path) -> None:
        """From the system. It waits for any dialog, since that belongs to the club that is open."""
        if QApplication.activeModalWidget():
            QTimer.singleShot(_TRY_AGAIN_AFTER, self, partial(self.take_file, path))
        elif not is_open(self.session, path):
            take_dropped(self.session, [path])

    def _refresh(self) -> None:
        session = self.session
        self.setWindowTitle(f"{session.club_name} – {TITLE}" if session.is_open else TITLE)
        self._archived.setVisible(session.read_only)
        self.sidebar.refresh()
        self.menus.refresh()

    def _page_turned(self) -> None:
        draft = self.page.editor.id if isinstance(self.page, DraftPage) else ""
        self.sidebar.show_place(self.pages.place, draft)
        self.menus.refresh()

    def _remember_club(self) -> None:
        if self.session.is_open:
            preferences.remember_club(self.session.file.path)

    def _mention_syncing(self) -> None:
        session = self.session
        service = session.is_open and synced_by(session.file.path.parent)
        if service and preferences.is_first_time(f"synced {session.file.path}"):
            text = f"{service} syncs this club's folder, which can damage it."
            session.said.emit(text, "Save it elsewhere…", partial(save_elsewhere, session))

    def _mention_phones(self) -> None:
        """After a restart in mid-evening, players' phones are waiting for them."""
        session = self.session
        if session.is_open and preferences.had_phones_on():
            go = partial(session.go, Place.CLUB_NIGHT, "Phones")
            session.said.emit("Phones were on, and are now off.", "Turn them on", go)

    def _reopen_campaign(self) -> None:
        answers = {"campaign": self.session.campaign_id, "archived": False}
        self.session.do("archive-campaign", answers)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return self._focus.step(forward)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange:
            self._focus.activation_changed()
            if self.isActiveWindow():
                QTimer.singleShot(0, self, partial(catch_up, self.session))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _paths(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = _paths(event.mimeData())
        event.acceptProposedAction()
        # Afterwards, or the file manager would be stuck until the preview was answered.
        QTimer.singleShot(0, self, lambda: take_dropped(self.session, paths))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.page.setFocus()  # a field being typed in hands over its text
        if not may_close(self.session):
            event.ignore()
            return
        preferences.remember_geometry(self.saveGeometry())
        self.session.close_club()
        self.pages.homing.stop()


def _paths(dropped: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]

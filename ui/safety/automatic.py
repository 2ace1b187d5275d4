"""Backs up whichever club is open: soon after opening, as work goes on, and on closing."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from campaign.rules.problems import Refusal
from campaign.store.recovery import back_up_if_changed

from ..session import Session
from ..widgets import tell
from .second_folder import second_folder

_AFTER_OPENING = 5_000  # milliseconds, so that the first page is drawn before it
_PAUSE = 3_000
_EVERY = 10 * 60_000


class BackupKeeper(QObject):
    """A place that fails is reported once, and is tried again each time."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._failing: set[Path] = set()
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._due)
        session.opened.connect(self._begin)
        session.moved.connect(self._begin)
        for at_work in (session.going, session.changed, session.drafts_changed):
            at_work.connect(self._wait_for_a_pause)
        session.closing.connect(self._finish)

    def _begin(self) -> None:
        self._failing.clear()
        if self._session.is_open:
            self.timer.start(_AFTER_OPENING)

    def _wait_for_a_pause(self) -> None:
        """Checking and copying a large club takes long enough to be felt between clicks."""
        if 0 <= self.timer.remainingTime() < _PAUSE:
            self.timer.start(_PAUSE)

    def _due(self) -> None:
        if QApplication.activeModalWidget():  # long work may be using the file on its thread
            self.timer.start(_AFTER_OPENING)
            return
        self.timer.start(_EVERY)
        failures = self._back_up()
        news = [str(refusal) for place, refusal in failures.items() if place not in self._failing]
        self._failing = set(failures)
        if news:
            tell(self._session.window, "An automatic backup could not be made", "\n\n".join(news))

    def _finish(self) -> None:
        self.timer.stop()
        self._back_up()

    def _back_up(self) -> dict[Path, Refusal]:
        file, failures = self._session.file, {}
        for place in filter(None, (file.path.parent, second_folder(file.path))):
            try:
                back_up_if_changed(file, place)
            except Refusal as refusal:
                failures[place] = refusal
        return failures

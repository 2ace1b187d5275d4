"""What happens to an exception that nothing expected: a log, a plain dialog, and carrying on."""

import sys
import time
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QApplication, QMessageBox

from campaign.rules.problems import Refusal

from . import error_log, preferences
from .session import Session
from .widgets import Dialog, Grow, Label, add, detail_box

_QUIET_FOR = 3  # seconds; a fault in drawing comes back as soon as its dialog closes


class CrashReporter(QObject):
    _caught = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._showing = False
        self._last = ("", 0.0)
        # Queued, since the exception may have come from a paint or from another thread.
        self._caught.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def hook(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        """For `sys.excepthook`."""
        self._caught.emit(error)

    def _report(self, error: BaseException) -> None:
        if isinstance(error, KeyboardInterrupt):
            QApplication.quit()
            return
        trace = _described(error)
        last_trace, closed_at = self._last
        if trace == last_trace and (self._showing or time.monotonic() - closed_at < _QUIET_FOR):
            return
        if not self._showing:
            self._showing, self._last = True, (trace, 0.0)
            try:
                self._show(error, trace)
            finally:
                self._showing, self._last = False, (trace, time.monotonic())
        elif not isinstance(error, Refusal):
            error_log.note(trace, log_path())

    def _show(self, error: BaseException, detail: str) -> None:
        if isinstance(error, Refusal):
            self._session.refused.emit(error)
            return
        is_logged = error_log.note(detail, log_path())
        dialog = Dialog(self._session.front, "Something went wrong", width=620)
        words = (
            "The program met a fault of its own. All that was saved is safe, and you can carry on."
        )
        add(
            dialog.body,
            Label(words, wrap=True),
            Grow(detail_box(detail)),
            Label(f"This is also in {log_path()}", "small", wrap=True) if is_logged else None,
        )
        dialog.add_button("Copy details", lambda: QApplication.clipboard().setText(detail))
        dialog.add_button("Carry on", dialog.accept, "primary").setFocus()
        dialog.run()


def log_path() -> Path:
    return preferences.folder() / error_log.FILE


def show_failed_start(error: Exception) -> None:
    """In Qt's own plain box, since the fault may be in ours."""
    detail = _described(error)
    logged = f" The details are in {log_path()}" * error_log.note(detail, log_path())
    print(detail, file=sys.stderr)
    text = f"The program met a fault of its own, and could not start. No club was changed.{logged}"
    box = QMessageBox(QMessageBox.Icon.Critical, "Shadow War Tracker", text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDetailedText(detail)
    box.exec()


def _described(error: BaseException) -> str:
    return f"{error_log.described(error)}Qt {qVersion()}"

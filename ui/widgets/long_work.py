"""Runs long work on a thread, so that the window stays alive and the work can be cancelled."""

import gc
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from campaign.club.progress import Report
from campaign.rules.problems import Refusal

from .dialogs import Dialog, tell
from .text import Label

T = TypeVar("T")

_UNNOTICED = 0.15  # seconds; quicker work needs no dialog


class _Cancelled(Exception):
    pass


def run_long(parent: QWidget | None, title: str, work: Callable[[Report], T]) -> T | None:
    """The work's result; None if it was cancelled, or refused, which the user is told.

    The work must touch no widget.
    """
    dialog = WorkDialog(parent, title)
    with ThreadPoolExecutor(max_workers=1) as thread:
        gc.disable()  # lest a dead widget be destroyed on the other thread
        future = thread.submit(work, dialog.report)
        if is_long := not wait([future], _UNNOTICED).done:
            gc.collect()  # too slow to do before work that is over at once
        gc.enable()
        if is_long:
            dialog.watch(future)
    dialog.deleteLater()
    try:
        return future.result()
    except _Cancelled:
        return None
    except Refusal as refusal:
        tell(parent, "That could not be done", str(refusal))
        return None


class WorkDialog(Dialog):
    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent, title, width=400)
        self._progress = (0, 0)
        self._cancelled = False
        self._status = Label("Working…", "muted")
        self._bar = QProgressBar(maximum=0, textVisible=False)
        self._bar.setAccessibleName(title)
        self.body.addWidget(self._bar)
        self.body.addWidget(self._status)
        self._cancel = self.add_button("Cancel", self.reject)

    def report(self, done: int, total: int) -> None:
        """Called on the work's thread."""
        if self._cancelled:
            raise _Cancelled
        self._progress = (done, total)

    def watch(self, future: Future[Any]) -> None:
        timer = QTimer(self)
        timer.timeout.connect(lambda: self.accept() if future.done() else self._show_progress())
        timer.start(40)
        self.exec()
        timer.stop()

    def reject(self) -> None:
        """Stays open until the work has stopped."""
        self._cancelled = True
        self._cancel.setEnabled(False)
        self._status.setText("Stopping…")

    def _show_progress(self) -> None:
        done, total = self._progress
        if total and not self._cancelled:
            self._bar.setMaximum(total)
            self._bar.setValue(done)
            self._status.setText(f"{done:,} of {total:,}")

"""The keys that work from every pane of both builders."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QWidget


def finish_by_key(builder: QWidget, button: QAbstractButton) -> None:
    for keys in ("Ctrl+Return", "Ctrl+Enter"):  # Qt tells the keypad's from the other
        QShortcut(QKeySequence(keys), builder, button.click)


def select_by_key(roster: QWidget, select_neighbour: Callable[[int], None]) -> None:
    """So that one fighter or unit after another can be equipped without leaving the search."""
    for keys, by in (("Ctrl+Up", -1), ("Ctrl+Down", 1)):
        QShortcut(QKeySequence(keys), roster, partial(select_neighbour, by))

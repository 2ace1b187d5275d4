"""The keys that work from every pane of both builders."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QWidget

# A Mac's text fields keep Cmd+Up and Down for themselves, and its key marked Delete is Backspace.
_ALSO_ON_A_MAC = {"Ctrl+Up": "Ctrl+Alt+Up", "Ctrl+Down": "Ctrl+Alt+Down", "Del": "Backspace"}


def shortcut(keys: str, owner: QWidget, run: Callable[[], object]) -> QShortcut:
    made = QShortcut(QKeySequence(keys), owner, run)
    made.setKeys(_sequences(keys))
    return made


def key_name(keys: str) -> str:
    """As this system's keyboard has it."""
    return _sequences(keys)[0].toString(QKeySequence.SequenceFormat.NativeText)


def _sequences(keys: str) -> list[QKeySequence]:
    on_a_mac = sys.platform == "darwin" and _ALSO_ON_A_MAC.get(keys)
    return [QKeySequence(one) for one in (on_a_mac, keys) if one]


def finish_by_key(builder: QWidget, button: QAbstractButton) -> None:
    for keys in ("Ctrl+Return", "Ctrl+Enter"):  # Qt tells the keypad's from the other
        shortcut(keys, builder, button.click)


def select_by_key(roster: QWidget, select_neighbour: Callable[[int], None]) -> None:
    """So that one fighter or unit after another can be equipped without leaving the search."""
    for keys, by in (("Ctrl+Up", -1), ("Ctrl+Down", 1)):
        shortcut(keys, roster, partial(select_neighbour, by))

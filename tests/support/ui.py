"""Drives the window as a person would: by what is on screen, counting clicks and keys."""

import re

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QScrollArea,
    QWidget,
)

from ui.widgets import Button, Table

LEFT = Qt.MouseButton.LeftButton


def settle():
    """Lets timers, layouts and deletions that are due take place."""
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _plain(text):
    return text.replace("&&", "\0").replace("&", "").replace("\0", "&")


def _names(widget):
    names = [widget.accessibleName()]
    if isinstance(widget, QAbstractButton):
        names.append(_plain(widget.text()))
    elif isinstance(widget, QLabel):
        names.append(widget.text())
    elif isinstance(widget, QLineEdit):
        names.append(widget.placeholderText())
    return [name for name in names if name]


def visible(root, kind=QWidget):
    return [widget for widget in root.findChildren(kind) if widget.isVisibleTo(root)]


def silently_greyed(root):
    """The names of greyed buttons that do not say what they need."""
    greyed = (one for one in visible(root, Button) if one.testAttribute(Qt.WA_ForceDisabled))
    return {one.accessibleName() for one in greyed if one.toolTip() in ("", one.accessibleName())}


def best_fits(name, things, names_of):
    """Whole names if any fit, then whole words, and only then parts: "Snik" before "Snikrag"."""
    words = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    for fits in (lambda text: text == name, words.search, lambda text: name in text):
        if fitting := [one for one in things if any(map(fits, names_of(one)))]:
            return fitting
    return []


def find_all(root, name, kind=QWidget):
    """By text or accessible name."""
    return best_fits(name, visible(root, kind), _names)


def index_in(combo, text):
    """Capitals do not matter."""
    items = [combo.itemText(number) for number in range(combo.count())]
    fitting = best_fits(text.casefold(), items, lambda item: [item.casefold()])
    assert fitting, f"No {text!r} among {items}"
    return items.index(text if text in items else fitting[0])


def find(root, name, kind=QWidget):
    """The first that fits, preferring a control to the label beside it."""
    found = find_all(root, name, kind)
    assert found, f"No {name!r} among {[n for one in visible(root, kind) for n in _names(one)]}"
    return min(found, key=lambda widget: isinstance(widget, QLabel))


def table_text(table):
    model = table.model()
    return [
        [model.index(row, column).data() for column in range(model.columnCount())]
        for row in range(model.rowCount())
    ]


def text_on(root):
    """Every label, button and table row in view, one to a line."""
    lines = [label.text() for label in visible(root, QLabel)]
    lines += [_plain(button.text()) for button in visible(root, QAbstractButton)]
    lines += [" | ".join(row) for table in visible(root, Table) for row in table_text(table)]
    return "\n".join(filter(None, lines))


def menu_action(owner, *path, open_already=False):
    """From a menu bar or menu, by the start of each entry's text."""
    for name in path:
        if isinstance(owner, QMenu) and not open_already:
            owner.aboutToShow.emit()
        actions = {_plain(action.text()): action for action in owner.actions()}
        starting = [text for text in actions if text.startswith(name)]
        fitting = best_fits(name, starting, lambda text: [text])
        assert fitting, f"No {name!r} among {list(actions)}"
        action = actions[fitting[0]]
        owner = next((m for m in owner.findChildren(QMenu) if m.menuAction() is action), None)
    return action


def asking_dialog():
    """The dialog in front, unless it only shows progress, as it may on a slow computer."""
    dialog = QApplication.activeModalWidget()
    return None if type(dialog).__name__ == "WorkDialog" else dialog


class Onlooker:
    """Reads the dialog in front, or else the window."""

    def __init__(self, window):
        self.window = window

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    def find(self, target, kind=QWidget, within=None):
        settle()
        return find(within or self.front, target, kind) if isinstance(target, str) else target

    def sees(self, text):
        settle()
        return text in text_on(self.front)

    def answering(self, answer):
        """`with user.answering(fill): user.click(...)` calls `fill(dialog)` once one opens."""
        return _Answering(answer)

    def active_front(self):
        front = self.front
        if not front.isActiveWindow():  # no window manager is here to do it
            front.activateWindow()
            settle()
        return front


class User(Onlooker):
    """Has a mouse too. `inputs` counts clicks and keys."""

    def __init__(self, window):
        super().__init__(window)
        self.inputs = 0

    def click(self, target, within=None):
        button = self.find(target, QAbstractButton, within)
        assert button.isEnabled(), f"{target!r} is greyed out"
        _scroll_to(button)
        near_the_left = button.rect().center()
        near_the_left.setX(min(near_the_left.x(), 10))  # where a check box has its box
        QTest.mouseClick(button, LEFT, pos=near_the_left)
        self._count(1)

    def click_row(self, table, text, *, double=False):
        """By a cell, or by several with " | " between them. With no text, the first row."""
        table = self.find(table, Table)
        rows = table_text(table)
        fitting = best_fits(text, rows, lambda row: [*row, " | ".join(row)]) if text else rows
        assert fitting, f"No {text!r} among {rows}"
        index = table.model().index(rows.index(fitting[0]), 0)
        table.scrollTo(index)
        middle = table.visualRect(index).center()
        QTest.mouseClick(table.viewport(), LEFT, pos=middle)
        if double:
            QTest.mouseDClick(table.viewport(), LEFT, pos=middle)
        self._count(1 + double)

    def type(self, text, into=None):
        """Replaces what is in the field named, or types wherever the focus is."""
        if into is not None:
            field = self.find(into)
            self.inputs += not field.hasFocus()
            field.setFocus()
            QTest.keySequence(field, QKeySequence(QKeySequence.StandardKey.SelectAll))
        for char in text:
            if char.isascii():
                QTest.keyClick(self._focused(), char)
            else:  # which QTest garbles in older PySide6
                press = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, char)
                QApplication.sendEvent(self._focused(), press)
            self._count(1)

    def press(self, *keys):
        """Such as "Tab", "Return" or "Ctrl+Z"."""
        for key in keys:
            QTest.keySequence(self._focused(), QKeySequence(key))
            self._count(1)

    def pick(self, combo, text, within=None):
        combo = self.find(combo, QComboBox, within)
        index = index_in(combo, text)
        combo.setCurrentIndex(index)
        combo.activated.emit(index)
        self._count(2)

    def menu(self, *path):
        """From the menu bar: `menu("File", "Export", "Workbook")`."""
        self._trigger(menu_action(self.window.menuBar(), *path), len(path))

    def menu_of(self, button, *path, within=None):
        self._trigger(menu_action(self.find(button, QAbstractButton, within).menu(), *path), 2)

    def _trigger(self, action, clicks):
        assert action.isEnabled(), f"{action.text()!r} is greyed out"
        action.trigger()
        self._count(clicks)

    def _focused(self):
        front = self.active_front()
        return front.focusWidget() or front

    def _count(self, inputs):
        self.inputs += inputs
        settle()


def saving(user, fields):
    def fill(_):
        for name, text in fields.items():
            user.type(text, into=name)
        user.click("Save")

    return user.answering(fill)


class _Answering:
    """A failure inside the dialog closes it and is raised afterwards, so nothing hangs."""

    def __init__(self, answer):
        self._answer = answer
        self._outer = QApplication.activeModalWidget()
        self._failure = AssertionError("No dialog opened")
        self._timer = QTimer(interval=5, timeout=self._look)

    def __enter__(self):
        self._timer.start()

    def __exit__(self, kind, *_):
        self._timer.stop()
        if kind is None and self._failure:
            raise self._failure

    def _look(self):
        dialog = asking_dialog()
        if dialog in (None, self._outer):
            return
        self._timer.stop()
        try:
            self._answer(dialog)
            assert not dialog.isVisible(), f"The dialog was left open:\n{text_on(dialog)}"
            self._failure = None
        except Exception as failure:
            self._failure = failure
            dialog.done(0)


def _scroll_to(widget):
    parent = widget.parentWidget()
    while parent is not None:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget)
        parent = parent.parentWidget()


def screenshot(widget, path, size=None):
    if size:
        widget.resize(*size)
    settle()
    assert widget.grab().save(str(path))

"""Presses whatever is in front at random, as a child might, dialogs and menus included."""

from functools import partial

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from tests.support.ui import LEFT, asking_dialog, silently_greyed

TEXTS = ("", "1", "6", "250", "-3", "Sam", "a", "14 Nov 2026", "<b>&amp;", "Boy x3", "x" * 90)
KEYS = ("Tab", "Shift+Tab", "Return", "Space", "Up", "Down", "Del", "Esc", "R", "3", "Ctrl+Z")
# The first three would end the run, and the others hang on how soon a thread finishes.
SPARED = ("Quit", "Close club", "Look around a demo club", "Save as PDF", "Print")


class Presser:
    """`trail` says what was pressed, for when something fails."""

    def __init__(self, window, dice):
        self.trail = []
        self.silently_greyed = set()
        self._window, self._dice = window, dice
        self._loop, self._wanted = QEventLoop(), 0

    def press(self, times):
        self._wanted = len(self.trail) + times
        self._go_on()
        self._loop.exec()

    def _go_on(self, passes=3):
        """From a timer, since a press may open a dialog, and after the page has been redrawn."""
        QTimer.singleShot(0, partial(self._go_on, passes - 1) if passes else self._step)

    def _step(self):
        dialog, is_over = asking_dialog(), len(self.trail) >= self._wanted
        if is_over and not QApplication.activeModalWidget():
            self._loop.quit()
            return
        self._go_on()
        if dialog and is_over:
            dialog.reject()
        elif dialog or not QApplication.activeModalWidget():
            self.silently_greyed |= silently_greyed(dialog or self._window)
            name, press = self._choose(dialog or self._window)
            self.trail.append(name)
            press()

    def _choose(self, front):
        luck = self._dice.random()
        if luck < 0.1 and front is self._window:
            return self._from_menu(front.menuBar())
        if luck < 0.25:
            key, focused = self._dice.choice(KEYS), front.focusWidget() or front
            if not _opens_a_list(focused):
                return key, partial(QTest.keySequence, focused, QKeySequence(key))
        offered = (one for one in front.findChildren(QWidget) if _is_offered(one, front))
        return self._dice.choice([press for one in offered if (press := self._use(one))])

    def _from_menu(self, menu):
        if isinstance(menu, QMenu):
            menu.aboutToShow.emit()
        actions = [one for one in menu.actions() if one.isEnabled() and _name(one) not in SPARED]
        if not actions:
            return "an empty menu", lambda: None
        action = self._dice.choice(actions)
        inner = next((one for one in menu.findChildren(QMenu) if one.menuAction() is action), None)
        return self._from_menu(inner) if inner else (_name(action), action.trigger)

    def _use(self, widget):
        """A name and something to do, if it is a control."""
        dice, name = self._dice, widget.accessibleName()
        match widget:
            case QAbstractButton() if _opens_a_list(widget):
                return name, lambda: self._from_menu(widget.menu())[1]()
            case QAbstractButton() if _name(widget) not in SPARED:
                return name or _name(widget), partial(_click, widget)
            case QComboBox() if widget.count():
                return name, partial(_pick, widget, dice.randrange(widget.count()))
            case QTabBar() if widget.count():
                return name, partial(widget.setCurrentIndex, dice.randrange(widget.count()))
            case QLineEdit() | QAbstractSpinBox() | QPlainTextEdit() if not widget.isReadOnly():
                text = dice.choice(TEXTS)
                return f"{name}: {text}", partial(_type, widget, text)
            case QAbstractItemView() if not isinstance(widget, QHeaderView):
                rows = widget.model().rowCount() if widget.model() else 0
                row, double = dice.randrange(rows or 1), dice.random() < 0.4
                return f"{name}: row {row}", partial(_click_row, widget, row, double)
        return None


def _name(control):
    return control.text().replace("&", "")


def _is_offered(widget, front):
    return widget.window() is front and widget.isVisible() and widget.isEnabled()


def _opens_a_list(widget):
    return isinstance(widget, QComboBox) or bool(hasattr(widget, "menu") and widget.menu())


def _click(button):
    button.setFocus(Qt.FocusReason.MouseFocusReason)
    button.click()


def _pick(combo, index):
    combo.setCurrentIndex(index)
    combo.activated.emit(index)


def _type(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClick(field, Qt.Key.Key_Backspace)
    QTest.keyClicks(field, text)


def _click_row(view, row, double):
    if view.model() and (index := view.model().index(row, 0)).isValid():
        view.scrollTo(index)
        middle = view.visualRect(index).center()
        QTest.mouseClick(view.viewport(), LEFT, pos=middle)
        if double and view.isVisible():
            QTest.mouseDClick(view.viewport(), LEFT, pos=middle)

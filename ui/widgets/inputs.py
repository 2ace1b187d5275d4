"""Controls that take a choice or a search."""

import datetime
from collections.abc import Callable, Mapping

from PySide6.QtCore import QDate, QLocale, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QRegularExpressionValidator,
    QTextCharFormat,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDateEdit,
    QFrame,
    QLineEdit,
    QSizePolicy,
    QSpinBox,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QToolTip,
)

from campaign.rules.dates import short_date, typed_date

from ..theme import icon
from .buttons import Button
from .focus import as_one_stop, follow_arrow
from .layouts import row
from .text import as_tip, literal

_SELECT_TRIM = 40  # its padding and its arrow

OnChange = Callable[[str], object] | None


class Segmented(QFrame):
    """One of a few options, all in view. `options` maps each value to its text."""

    changed = Signal(str)  # by the user only

    def __init__(
        self, name: str, options: Mapping[str, str], on_change: OnChange = None, *, value: str = ""
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        as_one_stop(self)
        self.buttons = {value: Button(text) for value, text in options.items()}
        self._group = QButtonGroup(self)
        for button in self.buttons.values():
            button.setCheckable(True)
            self._group.addButton(button)
        self.setLayout(row(*self.buttons.values(), spacing=0, margins=2))
        self.set_value(value or next(iter(options)))
        self._group.idToggled.connect(lambda _, on: self.changed.emit(self.value) if on else None)
        if on_change:
            self.changed.connect(on_change)

    @property
    def value(self) -> str:
        return next((value for value, button in self.buttons.items() if button.isChecked()), "")

    def set_value(self, value: str) -> None:
        """A value that is not on offer leaves nothing chosen."""
        self._group.setExclusive(False)
        with QSignalBlocker(self._group):
            for offered, button in self.buttons.items():
                button.setChecked(offered == value)
        self._group.setExclusive(True)


class Select(QComboBox):
    """One of many options. `options` maps each value to its text."""

    changed = Signal(str)  # by the user only

    def __init__(
        self, name: str, options: Mapping[str, str], on_change: OnChange = None, *, value: str = ""
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the style sheet
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(96)
        self.setMaxVisibleItems(16)
        self.set_options(options)
        self.set_value(value)
        self.currentIndexChanged.connect(lambda: self.changed.emit(self.value))
        if on_change:
            self.changed.connect(on_change)

    @property
    def value(self) -> str:
        return str(self.currentData() or "")

    def set_value(self, value: str) -> None:
        """A value that is not on offer leaves the first option, or the placeholder."""
        with QSignalBlocker(self):
            self.setCurrentIndex(max(self.findData(value), -1 if self.placeholderText() else 0))

    def set_options(self, options: Mapping[str, str]) -> None:
        """Keeps the value if it is still on offer."""
        kept = self.value
        with QSignalBlocker(self):
            self.clear()
            for value, text in options.items():
                self.addItem(text, value)
        self.set_value(kept)

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        """Qt would cut a long name off in the middle of a letter."""
        super().initStyleOption(option)
        room, right = self.width() - _SELECT_TRIM, Qt.TextElideMode.ElideRight
        option.currentText = self.fontMetrics().elidedText(option.currentText, right, room)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page past it must not change an answer


class SpinBox(QSpinBox):
    def __init__(self, name: str = "", low: int = 0, high: int = 99) -> None:
        super().__init__(minimum=low, maximum=high)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def set_value(self, value: int) -> None:
        """Sends no signal, and leaves alone what is being typed if it comes to the same."""
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class DateField(QDateEdit):
    """Typed over as plain text. Qt's own editing, a section at a time, garbles a whole date."""

    changed = Signal(object)  # a datetime.date, by the user only

    def __init__(
        self,
        name: str,
        value: datetime.date,
        on_change: Callable[[datetime.date], object] | None = None,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setLocale(QLocale(QLocale.Language.English, QLocale.Country.UnitedKingdom))
        self.setDisplayFormat("d MMM yyyy")
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCalendarPopup(True)
        self.lineEdit().setValidator(QRegularExpressionValidator(self))  # takes anything
        self.lineEdit().blockSignals(True)  # or Qt would read each section as the cursor left it
        self.set_value(value)
        self.dateChanged.connect(lambda: self.changed.emit(self.value))
        if on_change:
            self.changed.connect(on_change)

    @property
    def value(self) -> datetime.date:
        date = self.date()
        return datetime.date(date.year(), date.month(), date.day())

    def set_value(self, value: datetime.date) -> None:
        with QSignalBlocker(self):
            self.setDate(QDate(value.year, value.month, value.day))

    def _take_typed(self) -> bool:
        """False if it is no date, in which case the last one comes back."""
        if not self.lineEdit().isModified():
            return True
        text, order = self.text(), QLocale().dateFormat(QLocale.FormatType.ShortFormat)
        typed = typed_date(text, self.value, month_first=order.startswith("M"))
        self.lineEdit().setText(short_date(typed or self.value))
        if typed:
            self.setDate(QDate(typed.year, typed.month, typed.day))
        else:
            advice = f"“{text}” is not a date. Type it like {short_date(self.value)}."
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), as_tip(advice), self)
        return typed is not None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.setAccepted(not self._take_typed())  # or else it goes on to the dialog
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._take_typed()
            super().keyPressEvent(event)
        else:
            self.lineEdit().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.lineEdit().selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._take_typed()
        super().focusOutEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return self.window().focusNextPrevChild(forward)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The calendar is slow to make, and only a click opens it."""
        self._take_typed()
        calendar = self.calendarWidget()
        calendar.setMinimumSize(290, 240)
        calendar.setFirstDayOfWeek(QLocale().firstDayOfWeek())
        for day in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):  # Qt makes them pure red
            calendar.setWeekdayTextFormat(day, QTextCharFormat())
        super().mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Check(QCheckBox):
    def __init__(
        self, text: str, on_change: Callable[[bool], object] | None = None, *, value: bool = False
    ) -> None:
        super().__init__(literal(text))
        self.setAccessibleName(text)
        self.setChecked(value)
        if on_change:
            self.toggled.connect(on_change)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not follow_arrow(self, event):
            super().keyPressEvent(event)


class SearchField(QLineEdit):
    """Ctrl+F finds the first one on a page. Escape empties it."""

    def __init__(self, prompt: str = "Search", on_change: OnChange = None) -> None:
        super().__init__()
        self.setPlaceholderText(prompt)
        self.setAccessibleName(prompt)
        self.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self._clear = self.addAction(icon("close"), QLineEdit.ActionPosition.TrailingPosition)
        self._clear.setText("Clear")
        self._clear.setVisible(False)
        self._clear.triggered.connect(self.clear)
        self.textChanged.connect(lambda text: self._clear.setVisible(bool(text)))
        if on_change:
            self.textChanged.connect(on_change)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)

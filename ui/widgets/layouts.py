"""Layouts written as expressions: `column(title, row(left, STRETCH, right))`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar, cast

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import isValid

from ..theme import Space
from .text import Label


@dataclass(frozen=True)
class Grow:
    """An item that takes a share of the spare room."""

    item: QWidget | QLayout | None
    share: int = 1


STRETCH = Grow(None)

Item = QWidget | QLayout | Grow | int | None
"""A number is a gap, and None is left out."""

Margins = int | tuple[int, int, int, int]

L = TypeVar("L", bound=QLayout)
W = TypeVar("W", bound=QWidget)

_FIELD_HEIGHT = 32


def row(*items: Item, spacing: int = Space.S, margins: Margins = 0) -> QHBoxLayout:
    layout = _spaced(QHBoxLayout(), spacing, margins)
    add(layout, *items)
    return layout


def column(*items: Item, spacing: int = Space.S, margins: Margins = 0) -> QVBoxLayout:
    layout = _spaced(QVBoxLayout(), spacing, margins)
    add(layout, *items)
    return layout


def grid(*items: QWidget, columns: int, spacing: int = Space.M) -> QGridLayout:
    """Columns of equal width, filled row by row."""
    layout = _spaced(QGridLayout(), spacing, 0)
    for number, item in enumerate(items):
        layout.addWidget(item, *divmod(number, columns))
    for number in range(columns):
        layout.setColumnStretch(number, 1)
    return layout


def form(*fields: tuple[str, QWidget | QLayout]) -> QFormLayout:
    """Fields beside their labels, which become their accessible names."""
    layout = _spaced(QFormLayout(), Space.S, 0)
    layout.setHorizontalSpacing(Space.L)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, field in fields:
        label = Label(name, "muted")
        if isinstance(field, QWidget):
            field.setAccessibleName(field.accessibleName() or name)
        label.setMinimumHeight(min(field.sizeHint().height() or _FIELD_HEIGHT, _FIELD_HEIGHT))
        layout.addRow(label, field)
    return layout


def box(layout: QLayout) -> QWidget:
    """A layout as a widget, to be hidden or given a width."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def fixed(width: int, widget: W) -> W:
    widget.setFixedWidth(width)
    return widget


def add(layout: QBoxLayout, *items: Item) -> None:
    for given in items:
        item, share = (given.item, given.share) if isinstance(given, Grow) else (given, 0)
        if isinstance(item, QWidget):
            layout.addWidget(item, share)
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif share:
            layout.addStretch(share)


def clear(layout: QLayout) -> None:
    """Deletes everything in a layout. Safe from within the click of a button that it holds."""
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)
            inner.deleteLater()


def refill(layout: QBoxLayout, *items: Item) -> None:
    clear(layout)
    add(layout, *items)


@contextmanager
def laid_out_once(pane: QWidget) -> Iterator[None]:
    """Left alone, Qt lays a pane out again for each widget that is shown in it."""
    layout = cast(QLayout, pane.layout())
    layout.setEnabled(False)
    try:
        yield
    finally:
        layout.setEnabled(True)
        layout.invalidate()


def _spaced(layout: L, spacing: int, margins: Margins) -> L:
    left, top, right, bottom = (margins,) * 4 if isinstance(margins, int) else margins
    layout.setContentsMargins(left, top, right, bottom)
    layout.setSpacing(spacing)
    return layout


class Flow(QLayout):
    """Widgets from left to right, wrapping like words, each half way down its line."""

    def __init__(self, *widgets: QWidget, spacing: int = Space.S) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        _spaced(self, spacing, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def sizeHint(self) -> QSize:
        line = QRect()
        for _, place in self._places(1 << 20):
            line = line.united(place)
        return line.size()

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places, x, y, tallest, gap = [], 0, 0, 0, self.spacing()
        for item in (item for item in self._items if not item.isEmpty()):
            hint = item.sizeHint()
            across, down = min(hint.width(), width), hint.height()
            if x and x + across > width:
                x, y, tallest = 0, y + tallest + gap, 0
            places.append((item, QRect(x, y, across, down)))
            x += across + gap
            tallest = max(tallest, down)
        depths: dict[int, int] = {}
        for _, place in places:
            depths[place.y()] = max(depths.get(place.y(), 0), place.height())
        return [(one, at.translated(0, (depths[at.y()] - at.height()) // 2)) for one, at in places]


class Scroll(QScrollArea):
    """Scrolls up and down only. Its content is in the column `body`."""

    def __init__(self, *items: Item, spacing: int = Space.L, margins: Margins = 0) -> None:
        super().__init__()
        self.body = column(*items, spacing=spacing, margins=margins)
        content = box(self.body)
        content.setObjectName("content")
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def minimumSizeHint(self) -> QSize:
        width = self.body.minimumSize().width() + self.verticalScrollBar().sizeHint().width()
        return QSize(width, super().minimumSizeHint().height())


class Reader(Scroll):
    """For text with no button in it. While it overflows, Tab stops on it and the arrows scroll."""

    def __init__(
        self, name: str, *items: Item, spacing: int = Space.L, margins: Margins = 0
    ) -> None:
        super().__init__(*items, spacing=spacing, margins=margins)
        self.setAccessibleName(name)
        self.verticalScrollBar().rangeChanged.connect(self._offer_focus)

    def _offer_focus(self, _top: int, overflow: int) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if overflow else Qt.FocusPolicy.NoFocus)


class ShortScroll(Scroll):
    """As tall as its lines up to `tallest`, and from there it scrolls."""

    def __init__(self, tallest: int, spacing: int) -> None:
        super().__init__(spacing=spacing)
        self._tallest = tallest
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_lines(self, *lines: Item) -> None:
        """With none, it is hidden."""
        refill(self.body, *lines)
        for child in self.findChildren(QWidget):
            child.ensurePolished()
        self.setVisible(bool(lines))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, min(self.body.heightForWidth(self.width()), self._tallest))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()


class Divider(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(1)


def scroll_around(widget: QWidget) -> QScrollArea | None:
    parent = widget.parentWidget()
    return parent if parent is None or isinstance(parent, QScrollArea) else scroll_around(parent)


def scroll_to(widget: QWidget) -> None:
    """Brings it into view in the Scroll around it, once it has been laid out."""

    def scroll() -> None:
        if parent := scroll_around(widget):
            parent.ensureWidgetVisible(widget, 0, Space.XL)

    after_redraw(widget, scroll)


def after_redraw(owner: QObject, work: Callable[[], object]) -> None:
    """Once new widgets have been shown and laid out. On Windows a timer can come before that."""

    def settle_and_work() -> None:
        QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
        for _ in range(2):  # the content's new size, and then what depends on it
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        if isValid(owner):
            work()

    QTimer.singleShot(0, owner, settle_and_work)

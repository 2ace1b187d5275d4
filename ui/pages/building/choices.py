"""A searchable list of things to take, under headings."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
)

from campaign.rules.lookup import UNNAMED, name_rank

from ...theme import colours
from ...widgets import Grow, SearchField, as_tip, column
from ...widgets.layouts import scroll_around
from ...widgets.table_model import Index
from . import lines
from .lines import Line

_STEP_KEYS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Right: 1, Qt.Key.Key_Minus: -1, Qt.Key.Key_Left: -1}
_PICK_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class ChoiceList(QListWidget):
    """A barred line can still be taken: no rule stops anyone editing a draft.

    `fit` makes it as tall as its lines, for use inside a Scroll.
    """

    picked = Signal(object)  # a plain line
    moved_to = Signal(object)  # by the arrow keys
    counted = Signal(object, int)  # a line with a tick box or counter, and its new count
    considered = Signal(object)  # the line that a click or Enter would take, or None

    def __init__(self, name: str, *, fit: bool = False, keeps_selection: bool = False) -> None:
        super().__init__()
        self.keeps_selection = keeps_selection
        self._fit = fit
        self._all: list[Line] = []
        self._words: list[str] = []
        self._pressed = -1
        self._hovered: Any = None  # a line's key
        self._rows: list[Line | str] = []
        self.setAccessibleName(name)
        self.setItemDelegate(_Painter(self))
        self.setMouseTracking(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if fit:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def rows(self) -> list[Line | str]:
        """As shown: the lines that match the search, and their headings."""
        return self._rows

    @property
    def current(self) -> Line | None:
        return self._line(self.currentRow())

    def set_lines(self, offered: Iterable[Line]) -> None:
        """Keeps the current line, the search and the place scrolled to."""
        if (offered := list(offered)) != self._all:
            self._all = offered
            self._arrange()

    def set_filter(self, text: str) -> None:
        self._words = text.casefold().split()
        self._arrange()
        self.scrollToTop()
        self.considered.emit(self._best_match)

    def select(self, key: Any) -> None:
        for number, row in enumerate(self.rows):
            if isinstance(row, Line) and row.key == key:
                self.setCurrentRow(number)

    def take_first(self) -> None:
        """What Enter does in the search field."""
        if line := self._best_match:
            self._take(line)

    @property
    def _best_match(self) -> Line | None:
        """None among several that only mention what was typed."""
        found = [row for row in self.rows if isinstance(row, Line)] if self._words else []
        return found[0] if found and (len(found) == 1 or self._rank(found[0]) <= UNNAMED) else None

    def _rank(self, line: Line) -> int:
        """By its name, then with its heading, and last by its small print."""
        rank = name_rank(line.name, " ".join(self._words))
        headed = f"{line.name} {line.group}".casefold()
        return rank + (rank == UNNAMED and not all(word in headed for word in self._words))

    def _arrange(self) -> None:
        kept, scrolled = self.current, self.verticalScrollBar().value()
        groups: dict[str, list[Line | str]] = {}
        for line in sorted(self._all, key=self._rank) if self._words else self._all:
            text = f"{line.name} {line.group} {line.detail}".casefold()
            if all(word in text for word in self._words):
                groups.setdefault(line.group, [line.group] if line.group else []).append(line)
        place = self.visualRect(self.currentIndex())
        in_view = place.intersects(self.viewport().rect())
        self.clear()
        self._rows = [row for group in groups.values() for row in group]
        for row in self._rows:
            self.addItem(_item(row))
        if kept:
            self.setAutoScroll(False)
            self.select(kept.key)
            self.setAutoScroll(True)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        if in_view and self.current:  # lines above it grow and shrink as their reasons come and go
            slip = self.visualRect(self.currentIndex()).top() - place.top()
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + slip)
        self._fit_height()

    def _fit_height(self) -> None:
        if self._fit:
            self.setFixedHeight(sum(self.heights(self.rows)) + 2 * self.frameWidth())

    def heights(self, rows: Iterable[Line | str]) -> list[int]:
        width = self.viewport().width()
        return [lines.height_of(r, width) if isinstance(r, Line) else lines.HEIGHT for r in rows]

    def _line(self, number: int) -> Line | None:
        row = self.rows[number] if 0 <= number < len(self.rows) else None
        return row if isinstance(row, Line) else None

    def _take(self, line: Line, step: int = 0) -> None:
        self.considered.emit(None)
        if line.held is None:
            self.picked.emit(line)
            return
        step = step or (1 if line.is_counter or not line.held else -1)
        if step < 0 < line.held or (step > 0 and line.held < line.most):
            self.counted.emit(line, line.held + step)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = self.indexAt(event.position().toPoint()).row() if is_left else -1
        if self._line(self._pressed):
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():  # a drag must not move the selection without picking
            super().mouseMoveEvent(event)
            line = self._line(self.indexAt(event.position().toPoint()).row())
            if line and line.key != self._hovered:
                self._hovered = line.key
                self.considered.emit(line)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._hovered = None
        self.considered.emit(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.ShortcutFocusReason:
            self.considered.emit(self.current)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Counts twice on a counter, and once anywhere else."""
        line = self._line(self.indexAt(event.position().toPoint()).row())
        if line and line.is_counter:
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point, pressed, self._pressed = event.position().toPoint(), self._pressed, -1
        index = self.indexAt(point)
        if index.row() == pressed and (line := self._line(pressed)):
            self._take(line, -lines.is_minus(line, self.visualRect(index), point.x()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        line, key = self.current, Qt.Key(event.key())
        if line and (key in _PICK_KEYS or (line.held is not None and key in _STEP_KEYS)):
            self._take(line, _STEP_KEYS.get(key, 0))
            return
        super().keyPressEvent(event)
        if self.current not in (line, None):
            self.moved_to.emit(self.current)
            self.considered.emit(self.current)
        self._follow_current()

    def _follow_current(self) -> None:
        """A list that fits its lines has the Scroll around it do the scrolling."""
        if (outer := scroll_around(self)) and (content := outer.widget()):
            middle = self.visualRect(self.currentIndex()).center()
            outer.ensureVisible(0, self.mapTo(content, middle).y())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._words and not self.rows:
            with QPainter(self.viewport()) as painter:
                top = self.viewport().rect()
                top.setHeight(lines.HEIGHT)
                lines.paint_heading(painter, top, "Nothing matches.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.scheduleDelayedItemsLayout()
            self._fit_height()


def search_over(choices: ChoiceList, prompt: str) -> SearchField:
    """Enter takes the first match and is ready for the next search."""
    search = SearchField(prompt, choices.set_filter)
    search.returnPressed.connect(choices.take_first)
    search.returnPressed.connect(search.selectAll)
    lead_down(search, choices)
    return search


def lead_down(search: SearchField, choices: ChoiceList) -> None:
    """Down goes from the search to its matches."""
    down = QShortcut(
        QKeySequence("Down"), search, lambda: choices.setFocus(Qt.FocusReason.ShortcutFocusReason)
    )
    down.setContext(Qt.ShortcutContext.WidgetShortcut)


def searchable(choices: ChoiceList, prompt: str) -> QVBoxLayout:
    return column(search_over(choices, prompt), Grow(choices))


def _item(row: Line | str) -> QListWidgetItem:
    item = QListWidgetItem(row if isinstance(row, str) else row.text)
    if isinstance(row, str):
        item.setFlags(Qt.ItemFlag.NoItemFlags)
    elif (row.detail or row.barred) and not row.brief:
        item.setToolTip(as_tip("\n".join(filter(None, (row.name, row.detail, row.barred)))))
    return item


class _Painter(QStyledItemDelegate):
    def __init__(self, view: ChoiceList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._view.heights([self._view.rows[index.row()]])[0])

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, row = self._view, self._view.rows[index.row()]
        painter.save()
        if isinstance(row, str):
            lines.paint_heading(painter, option.rect, row)
        elif index == view.currentIndex() and (view.keeps_selection or view.hasFocus()):
            lines.paint_line(painter, option.rect, row, colours().selected)
        else:
            hovered = option.state & QStyle.StateFlag.State_MouseOver
            lines.paint_line(painter, option.rect, row, colours().hover if hovered else "")
        painter.restore()

"""A table of any kind of row, which sorts, filters and fits its columns to its width."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFontMetrics,
    QHelpEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QMenu,
    QTableView,
    QToolTip,
)

from ..theme import Space, Type, colours, font, icon
from . import cells
from .buttons import Commands, fill_menu
from .cells import Column
from .table_model import TableModel
from .text import as_tip

T = TypeVar("T")

_HEADER_HEIGHT = 30
_MEASURED_ROWS = 40  # from each end of a long table
_NARROWEST_STRETCH = 72


class Table(QTableView, Generic[T]):
    """`key` tells rows apart across refreshes: by default a row's `id`, or the row itself."""

    selection_changed = Signal(object)  # the row, or None; not sent by `set_rows`
    row_clicked = Signal(object)
    row_activated = Signal(object)  # by a double click or Enter

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[T]],
        rows: Iterable[T] = (),
        *,
        key: Callable[[T], Hashable] = lambda row: getattr(row, "id", row),
        fit: bool = False,
        sortable: bool = True,
        selectable: bool = True,
        compact: bool = False,
        empty: str = "",
        menu: Callable[[T], Commands] | None = None,
    ) -> None:
        super().__init__()
        self._key, self._fit, self._empty, self._menu = key, fit, empty, menu
        self._widths: list[int] = []
        self._arranging = False
        self.padding = Space.XS + 1 if compact else Space.S
        self.rows_model: TableModel[T] = TableModel(self)
        self.setAccessibleName(name)
        self.setModel(self.rows_model)
        self.setHorizontalHeader(_Header(self))
        self._set_up(row_height=28 if compact else 36, selectable=selectable)
        self.horizontalHeader().setSectionsClickable(sortable)
        self.horizontalHeader().sectionClicked.connect(self._heading_clicked)
        self.selectionModel().selectionChanged.connect(self._selected)
        self.clicked.connect(self._clicked)
        self.doubleClicked.connect(self._activated)
        self.rows_model.set_rows(list(rows))
        self.set_columns(columns)

    def _set_up(self, row_height: int, selectable: bool) -> None:
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(row_height)
        self.verticalHeader().setDefaultSectionSize(row_height)
        if not selectable:
            self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if self._fit:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def rows(self) -> list[T]:
        """As shown: filtered and sorted."""
        return self.rows_model.shown

    @property
    def selected(self) -> T | None:
        number = self._selected_number
        return None if number is None else self.rows[number]

    @property
    def _selected_number(self) -> int | None:
        ranges = self.selectionModel().selection()
        return None if ranges.isEmpty() else ranges.first().top()

    def set_rows(self, rows: Iterable[T]) -> None:
        """Keeps the selection, the order, the filter and the place scrolled to."""
        self.rows_model.set_rows(list(rows))
        self._arrange()
        self._measure()

    def set_columns(self, columns: Sequence[Column[T]], rows: Iterable[T] | None = None) -> None:
        model = self.rows_model
        if [one.heading for one in columns] != [one.heading for one in model.columns]:
            model.sorted_by = None
        model.columns = columns
        self.set_rows(model.all if rows is None else rows)

    def set_filter(self, text: str) -> None:
        """Shows the rows that have every word of the text in some cell."""
        before = self.selected
        self.rows_model.words = text.casefold().split()
        self._arrange()
        if before is not None and self.selected is None:
            self.selection_changed.emit(None)

    def sort_by(self, column: int | None, *, descending: bool = False) -> None:
        """None puts the rows back in the order given."""
        self.rows_model.sorted_by, self.rows_model.descending = column, descending
        self._arrange()

    def select(self, key: Hashable) -> bool:
        """Selects the row with that key, if it is shown."""
        number = next((n for n, row in enumerate(self.rows) if self._key(row) == key), None)
        if number is not None:
            self.setCurrentIndex(self.rows_model.index(number, 0))
        return number is not None

    def _arrange(self) -> None:
        kept, scrolled = self.selected, self.verticalScrollBar().value()
        self._arranging = True
        self.rows_model.arrange()
        if kept is not None:
            self.select(self._key(kept))
        self._arranging = False
        self.verticalScrollBar().setValue(scrolled)
        self._fit_height()

    def _measure(self) -> None:
        rows = self.rows_model.all
        sample = rows[:_MEASURED_ROWS] + rows[_MEASURED_ROWS:][-_MEASURED_ROWS:]
        heading = QFontMetrics(font(Type.SMALL)).horizontalAdvance
        self._widths = []
        for column in self.rows_model.columns:
            contents = map(cells.width_of, {column.content(row) for row in sample})
            self._widths.append(max([heading(column.heading) + 2, *contents]) + 2 * self.padding)
        self._fit_columns()

    def _fit_columns(self) -> None:
        shares = [column.stretch for column in self.rows_model.columns]
        for number, width in enumerate(_shared(self._widths, shares, self.viewport().width())):
            self.setColumnWidth(number, width)
        self._fit_height()

    def _fit_height(self) -> None:
        if self._fit:
            self.ensurePolished()  # the frame's width comes from the style sheet
            rows = max(len(self.rows), 1) * self.verticalHeader().defaultSectionSize()
            header = 0 if self.horizontalHeader().isHidden() else _HEADER_HEIGHT
            too_wide = self.horizontalHeader().length() > self.viewport().width()
            bar = self.horizontalScrollBar().sizeHint().height() if too_wide else 0
            self.setFixedHeight(rows + header + bar + 2 * self.frameWidth())

    def _heading_clicked(self, column: int) -> None:
        """Numbers start with the largest. A third click restores the order given."""
        model = self.rows_model
        first = model.aligns[column] != "left"
        if model.sorted_by != column:
            self.sort_by(column, descending=first)
        else:
            self.sort_by(column if model.descending == first else None, descending=not first)

    def _selected(self) -> None:
        if not self._arranging:
            self.selection_changed.emit(self.selected)

    def _clicked(self, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self.rows):
            self.row_clicked.emit(self.rows[index.row()])

    def _activated(self, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self.rows):
            self.row_activated.emit(self.rows[index.row()])

    def sizeHint(self) -> QSize:
        return QSize(sum(self._widths) + 2 * self.frameWidth(), super().sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.rows:
            self._activated(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._menu and (row := self.selected) is not None:
            menu = QMenu(self)
            fill_menu(menu, self._menu(row))
            menu.exec(event.globalPos())
            menu.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Row by row: Qt's own way calls into Python several times for each cell."""
        with QPainter(self.viewport()) as painter:
            if self.rows:
                self._paint_rows(painter, event.rect())
            else:
                text = "Nothing matches." if self.rows_model.all else self._empty
                painter.setPen(QColor(colours().muted))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, text)

    def _paint_rows(self, painter: QPainter, area: QRect) -> None:
        model, header = self.rows_model, self.horizontalHeader()
        spans = [
            (column, align, header.sectionViewportPosition(n), header.sectionSize(n))
            for n, (column, align) in enumerate(zip(model.columns, model.aligns, strict=True))
        ]
        first, last = self.rowAt(area.top()), self.rowAt(area.bottom())
        for number in range(first, last + 1 if last >= 0 else len(self.rows)) if first >= 0 else ():
            top, height = self.rowViewportPosition(number), self.rowHeight(number)
            self._paint_ground(
                painter, number, QRect(-header.offset(), top, header.length(), height)
            )
            for column, align, left, width in spans:
                if left <= area.right() and left + width > area.left():
                    inside = QRect(left + self.padding, top, width - 2 * self.padding, height)
                    cells.paint(painter, inside, column.content(self.rows[number]), align)

    def _paint_ground(self, painter: QPainter, number: int, rect: QRect) -> None:
        if number == self._selected_number:
            painter.fillRect(rect, QColor(colours().selected))
            painter.fillRect(rect.x(), rect.y(), 2, rect.height(), QColor(colours().fill))
        if number < len(self.rows) - 1:
            painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, QColor(colours().line))

    def viewportEvent(self, event: QEvent) -> bool:
        """A cell that is cut short shows the whole of its text."""
        if isinstance(event, QHelpEvent) and (index := self.indexAt(event.pos())).isValid():
            content = self.rows_model.content(index)
            cut = cells.width_of(content) > self.columnWidth(index.column()) - 2 * self.padding
            if cut and not cells.tip_of(content):
                QToolTip.showText(event.globalPos(), as_tip(cells.text_of(content)), self)
                return True
        return super().viewportEvent(event)


def _shared(widths: list[int], shares: list[int], room: int) -> list[int]:
    """Spare room goes out by shares. When it is short, the widest columns give way."""
    fitted, spare = list(widths), room - sum(widths)
    if spare >= 0 and widths:
        shares = shares if any(shares) else [1] * len(widths)
        fitted = [w + spare * share // sum(shares) for w, share in zip(widths, shares, strict=True)]
        fitted[shares.index(max(shares))] += room - sum(fitted)
        return fitted
    everyone = range(len(widths))
    for giving, floor in (
        ([n for n in everyone if shares[n]], 2 * _NARROWEST_STRETCH),
        (list(everyone), _NARROWEST_STRETCH),
    ):
        while giving and (lacking := sum(fitted) - room) > 0:
            widest = max(giving, key=fitted.__getitem__)
            if fitted[widest] <= floor:
                break
            fitted[widest] -= min(lacking, 4)
    return fitted


class _Header(QHeaderView):
    """Drawn here so that headings line up with their cells, however narrow."""

    def __init__(self, table: Table[Any]) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table
        self.setFixedHeight(_HEADER_HEIGHT)
        self.setMinimumSectionSize(Space.L)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        model, padding = self._table.rows_model, self._table.padding
        sorting = model.sorted_by == section
        painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, QColor(colours().line))
        painter.setFont(font(Type.SMALL))
        painter.setPen(QColor(colours().accent if sorting else colours().muted))
        inside, align = rect.adjusted(padding, 0, -padding, 0), model.aligns[section]
        metrics, heading = painter.fontMetrics(), model.columns[section].heading
        shown = metrics.elidedText(heading, Qt.TextElideMode.ElideRight, inside.width())
        painter.drawText(inside, cells.ALIGNMENTS[align], shown)
        if sorting:
            text = metrics.boundingRect(inside, cells.ALIGNMENTS[align].value, shown)
            x = text.left() - 10 if align == "right" else text.right() + 1
            arrow = icon("chevron-down" if model.descending else "chevron-up", "accent")
            arrow.paint(painter, QRect(x, rect.center().y() - 4, 10, 10))

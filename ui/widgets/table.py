"""A table of any kind of row, which sorts, filters and fits its columns to its width."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QModelIndex, QRect, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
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
    QSizePolicy,
    QTableView,
    QToolTip,
)

from ..theme import Space, Type, colours, font, icon
from . import cells
from .buttons import Command, Commands, fill_menu
from .cells import Column
from .lettering import width_in
from .table_model import TableModel
from .text import as_tip

T = TypeVar("T")

_HEADER_HEIGHT = 30
_MEASURED_ROWS = 40  # from each end of a long table
_WIDEST_GUTTER = 24
_LEAST_SPARE = 100  # below which a column that waits for room is not even measured
_TALL_WINDOW = 900  # from which rows are given more air


class Table(QTableView, Generic[T]):
    """`key` tells rows apart across refreshes: by default a row's `id`, or the row itself.

    With `fit` it is exactly as tall as its rows. With `hug` it is no taller, but can scroll.
    """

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
        hug: bool = False,
        sortable: bool = True,
        selectable: bool = True,
        compact: bool = False,
        two_lines: bool = False,
        empty: str = "",
        menu: Callable[[T], Commands] | None = None,
    ) -> None:
        super().__init__()
        self._key, self._fit, self._hug, self._empty, self._menu = key, fit, hug, empty, menu
        self._widths: dict[int, int] = {}  # that the columns need, as far as they are measured
        self._gutter = 0
        self._row_height = (44 if compact else 48) if two_lines else (28 if compact else 36)
        self._arranging = False
        self.padding = Space.XS + 1 if compact else Space.S
        self.rows_model: TableModel[T] = TableModel(self)
        self.setAccessibleName(name)
        self.setModel(self.rows_model)
        self.setHorizontalHeader(_Header(self))
        self._set_up(selectable)
        self.horizontalHeader().setSectionsClickable(sortable)
        self.horizontalHeader().sectionClicked.connect(self._heading_clicked)
        self.selectionModel().selectionChanged.connect(self._selected)
        self.clicked.connect(partial(self._send_row, self.row_clicked))
        self.doubleClicked.connect(partial(self._send_row, self.row_activated))
        self.rows_model.set_rows(list(rows))
        self.set_columns(columns)

    def _set_up(self, selectable: bool) -> None:
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(self._row_height)
        self.verticalHeader().setDefaultSectionSize(self._row_height)
        if not selectable:
            self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
            scrolls = Qt.FocusPolicy.NoFocus if self._fit else Qt.FocusPolicy.TabFocus
            self.setFocusPolicy(scrolls)
        if self._hug:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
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
        self._widths = {}
        self._fit_columns()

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

    def select_any(self) -> None:
        """The first row, unless one is selected. Either way, `selection_changed` is sent."""
        if self.selected is None and self.rows:
            self.setCurrentIndex(self.rows_model.index(0, 0))
        else:
            self.selection_changed.emit(self.selected)

    def _arrange(self) -> None:
        kept, scrolled = self.selected, self.verticalScrollBar().value()
        self._arranging = True
        self.rows_model.arrange()
        if kept is not None:
            self.select(self._key(kept))
        self._arranging = False
        self.verticalScrollBar().setValue(scrolled)
        self._fit_height()

    def _width(self, number: int) -> int:
        if number not in self._widths:
            rows, column = self.rows_model.all, self.rows_model.columns[number]
            sample = rows[:_MEASURED_ROWS] + rows[_MEASURED_ROWS:][-_MEASURED_ROWS:]
            contents = map(cells.width_of, {column.content(row) for row in sample})
            heading = width_in(font(Type.SMALL), column.heading) + 2
            self._widths[number] = max([heading, *contents]) + 2 * self.padding
        return self._widths[number]

    def _columns_within(self, room: int) -> dict[int, int]:
        """The widths that they need, by number."""
        columns = [(n, one) for n, one in enumerate(self.rows_model.columns) if not one.beneath]
        widths = {n: self._width(n) for n, column in columns if not column.if_room}
        for number in (n for n, column in columns if column.if_room):
            spare = room - sum(widths.values())
            if spare >= _LEAST_SPARE and spare >= self._width(number):
                widths[number] = self._width(number)
        return dict(sorted(widths.items()))

    def _fit_columns(self) -> None:
        """Up to half of the spare room keeps the columns apart, and the rest goes by shares."""
        columns, room = self.rows_model.columns, self.viewport().width()
        needed = self._columns_within(room)
        spare = max(room - sum(needed.values()), 0)
        self._gutter = min(spare // (2 * len(needed) or 1), _WIDEST_GUTTER)
        widths = [width + self._gutter * (n < len(columns) - 1) for n, width in needed.items()]
        fitted = cells.shared_out(widths, [columns[n].stretch for n in needed], room)
        for number in range(len(columns)):
            self.setColumnHidden(number, number not in needed)
        for number, width in zip(needed, fitted, strict=True):
            self.setColumnWidth(number, width)
        self._fit_height()

    def inside(self, column: int, cell: QRect) -> QRect:
        """The part of a cell, or of its heading, that is written in."""
        aligns = self.rows_model.aligns
        gutter = self._gutter if aligns[column] != "centre" and column < len(aligns) - 1 else 0
        return cell.adjusted(self.padding, 0, -self.padding - gutter, 0)

    def _fit_height(self) -> None:
        air = 6 if self.window().height() >= _TALL_WINDOW else 0
        if self.verticalHeader().defaultSectionSize() != self._row_height + air:
            self.verticalHeader().setDefaultSectionSize(self._row_height + air)
        if self._fit:
            self.setFixedHeight(self._height_of(len(self.rows)))
        elif self._hug:
            self.updateGeometry()

    def _height_of(self, rows: int) -> int:
        self.ensurePolished()  # the frame's width comes from the style sheet
        body = max(rows, 1) * self.verticalHeader().defaultSectionSize()
        header = 0 if self.horizontalHeader().isHidden() else _HEADER_HEIGHT
        too_wide = self.horizontalHeader().length() > self.viewport().width()
        bar = self.horizontalScrollBar().sizeHint().height() if too_wide else 0
        return body + header + bar + 2 * self.frameWidth()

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

    def _send_row(self, signal: SignalInstance, index: QModelIndex) -> None:
        if 0 <= index.row() < len(self.rows):
            signal.emit(self.rows[index.row()])

    def sizeHint(self) -> QSize:
        width = sum(self._columns_within(0).values()) + 2 * self.frameWidth()
        if self._hug:  # all of its rows, so that a search does not move the page about
            return QSize(width, self._height_of(min(len(self.rows_model.all), _MEASURED_ROWS)))
        return QSize(width, super().sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.selectionMode() == QAbstractItemView.SelectionMode.NoSelection:
            self.verticalScrollBar().keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.rows:
            self._send_row(self.row_activated, self.currentIndex())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if not (menu := self.context_menu()).isEmpty():
            menu.exec(event.globalPos())
        menu.deleteLater()

    def context_menu(self) -> QMenu:
        """It also sorts, since no key reaches the headings."""
        menu = QMenu(self)
        if self._menu and (row := self.selected) is not None:
            fill_menu(menu, self._menu(row))
        if self.horizontalHeader().sectionsClickable():
            menu.addSeparator()
            fill_menu(menu.addMenu("Sort by"), self._orders())
        return menu

    def _orders(self) -> Commands:
        for number, column in enumerate(self.rows_model.columns):
            if column.heading and not self.isColumnHidden(number):
                sort = partial(self._heading_clicked, number)
                yield Command(column.heading, sort, checked=number == self.rows_model.sorted_by)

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
        spans = []
        for n, (column, align) in enumerate(zip(model.columns, model.aligns, strict=True)):
            left, width = header.sectionViewportPosition(n), header.sectionSize(n)
            if width and left <= area.right() and left + width > area.left():
                spans.append((column, align, self.inside(n, QRect(left, 0, width, 0))))
        first, last = self.rowAt(area.top()), self.rowAt(area.bottom())
        for number in range(first, last + 1 if last >= 0 else len(self.rows)) if first >= 0 else ():
            top, height = self.rowViewportPosition(number), self.rowHeight(number)
            self._paint_ground(
                painter, number, QRect(-header.offset(), top, header.length(), height)
            )
            if beneath := [one.content(self.rows[number]) for one in model.columns if one.beneath]:
                top, height = top + Space.XS, height // 2 - Space.XS
                line = QRect(self.padding, top + height, header.length() - 2 * self.padding, height)
                cells.paint_in_turn(painter, line, beneath)
            for column, align, span in spans:
                inside = QRect(span.x(), top, span.width(), height)
                cells.paint(painter, inside, column.content(self.rows[number]), align)

    def _paint_ground(self, painter: QPainter, number: int, rect: QRect) -> None:
        if number == self._selected_number:
            painter.fillRect(rect, QColor(colours().selected))
            painter.fillRect(rect.x(), rect.y(), 2, rect.height(), QColor(colours().fill))
        elif self.property("ring") and number == self._row_at_the_keys:
            painter.fillRect(rect, QColor(colours().hover))
        if number < len(self.rows) - 1:
            painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, QColor(colours().line))

    @property
    def _row_at_the_keys(self) -> int | None:
        """Tab stops on a row without selecting it, and Enter would open that row."""
        selectable = self.selectionMode() != QAbstractItemView.SelectionMode.NoSelection
        return self.currentIndex().row() if selectable and self.hasFocus() else None

    def viewportEvent(self, event: QEvent) -> bool:
        """A cell that is cut short shows the whole of its text."""
        if isinstance(event, QHelpEvent) and (index := self.indexAt(event.pos())).isValid():
            row, columns = self.rows[index.row()], self.rows_model.columns
            beneath = [f"{c.heading}: {c.text(row)}" for c in columns if c.beneath and c.text(row)]
            if beneath and event.pos().y() > self.visualRect(index).center().y():
                QToolTip.showText(event.globalPos(), as_tip("\n".join(beneath)), self)
                return True
            content = self.rows_model.content(index)
            room = self.inside(index.column(), self.visualRect(index)).width()
            if cells.width_of(content) > room and not cells.tip_of(content):
                QToolTip.showText(event.globalPos(), as_tip(cells.text_of(content)), self)
                return True
        return super().viewportEvent(event)


class _Header(QHeaderView):
    """Drawn here so that headings line up with their cells, however narrow."""

    def __init__(self, table: Table[Any]) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table
        self.setFixedHeight(_HEADER_HEIGHT)
        self.setMinimumSectionSize(Space.L)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        model = self._table.rows_model
        sorting = model.sorted_by == section
        painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, QColor(colours().line))
        painter.setFont(font(Type.SMALL))
        painter.setPen(QColor(colours().accent if sorting else colours().muted))
        inside, align = self._table.inside(section, rect), model.aligns[section]
        metrics, heading = painter.fontMetrics(), model.columns[section].heading
        shown = metrics.elidedText(heading, Qt.TextElideMode.ElideRight, inside.width())
        painter.drawText(inside, cells.ALIGNMENTS[align], shown)
        if sorting:
            text = metrics.boundingRect(inside, cells.ALIGNMENTS[align].value, shown)
            x = text.left() - 10 if align == "right" else text.right() + 1
            arrow = icon("chevron-down" if model.descending else "chevron-up", "accent")
            arrow.paint(painter, QRect(x, rect.center().y() - 4, 10, 10))

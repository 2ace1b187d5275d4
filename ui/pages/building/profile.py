"""Rows of characteristics under their headings, drawn small enough for a side pane."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from campaign.rules.army import Stats

from ...theme import Space, Type, colours, font

_LINE = 19


class ProfileGrid(QWidget):
    """Several rows are each given their name. A value that differs from the book's is marked."""

    def __init__(self, columns: Sequence[str], rows: Sequence[Stats] = ()) -> None:
        super().__init__()
        self._columns = columns
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set(rows)

    def set(self, rows: Sequence[Stats]) -> None:
        self._rows = rows
        spoken = (", ".join(" ".join(pair) for pair in row.values.items()) for row in rows)
        self.setAccessibleName(f"Profile: {'; '.join(spoken)}")
        self.setFixedHeight(_LINE * (1 + len(rows) * (2 if len(rows) > 1 else 1)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(sum(self._widths()) + Space.M * len(self._columns), self.height())

    def _widths(self) -> list[int]:
        width = QFontMetrics(font(Type.SMALL, strong=True)).horizontalAdvance
        return [
            max(Space.L, *map(width, (head, *(row.values.get(head, "") for row in self._rows))))
            for head in self._columns
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint_row(painter, 0, None)
            y = _LINE
            for row in self._rows:
                if len(self._rows) > 1:
                    painter.setFont(font(Type.SMALL))
                    painter.setPen(QColor(colours().muted))
                    place = QRect(0, y, self.width(), _LINE)
                    painter.drawText(place, Qt.AlignmentFlag.AlignBottom, row.name)
                    y += _LINE
                self._paint_row(painter, y, row)
                y += _LINE
            painter.fillRect(0, _LINE - 1, self.width(), 1, QColor(colours().line))

    def _paint_row(self, painter: QPainter, y: int, row: Stats | None) -> None:
        widths, x = self._widths(), 0.0
        if max(widths) * len(widths) <= self.width():  # so that one unit lines up with the next
            widths = [max(widths)] * len(widths)
        gap = (self.width() - sum(widths)) / len(widths)
        for head, width in zip(self._columns, widths, strict=True):
            text = row.values.get(head, "") if row else head
            changed = row is not None and head in row.changed
            ink = "accent" if changed else "text" if row and text != "?" else "muted"
            marked = QFont(font(Type.SMALL, strong=row is not None))  # the original is shared
            marked.setUnderline(changed)
            painter.setFont(marked)
            painter.setPen(QColor(colours().ink(ink)))
            place = QRect(round(x), y, round(width + gap), _LINE)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, text)
            x += width + gap

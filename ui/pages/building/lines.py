"""One line of a builder's list of choices, and how it is drawn."""

from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from ...theme import Space, Type, colours, font, icon

HEIGHT = 30
_STEP = 22  # the width of each of a counter's three parts
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_WRAPPED = Qt.AlignmentFlag.AlignTop.value | Qt.TextFlag.TextWordWrap.value


@dataclass(frozen=True)
class Line:
    """With `held` it has a tick box, or a counter if `most` is more than one."""

    key: Any  # tells lines apart, and is the caller's own
    name: str
    group: str = ""
    figure: str = ""  # at the right, such as a price
    _: KW_ONLY
    detail: str = ""
    barred: str = ""  # greys the line, and is shown in place of the detail
    changed: str = ""  # the overlay's source, if it touched this
    held: int | None = None
    most: int = 1

    @property
    def is_counter(self) -> bool:
        return self.held is not None and self.most > 1

    @property
    def small_print(self) -> str:
        mark = f"{self.changed.capitalize()}. " if self.changed else ""
        return (mark + (self.barred or self.detail)).strip()

    @property
    def text(self) -> str:
        return " | ".join(filter(None, (self.name, self.figure, self.small_print)))


def price(points: int | None) -> str:
    return "?" if points is None else f"{points:,}"


def height_of(line: Line, width: int) -> int:
    """Small print gets two lines at most, and the tooltip has the rest."""
    if not line.small_print:
        return HEIGHT
    across, down = _small_size(line.small_print)
    return HEIGHT + down * (1 + (across > width - _indent(line) - Space.S))


@lru_cache(maxsize=2048)
def _small_size(text: str) -> tuple[int, int]:
    metrics = QFontMetrics(font(Type.SMALL))
    return metrics.horizontalAdvance(text), metrics.lineSpacing()


def is_minus(line: Line, rect: QRect, x: int) -> bool:
    return line.is_counter and x < rect.x() + Space.XS + _STEP * 3 // 2


def paint_heading(painter: QPainter, rect: QRect, text: str) -> None:
    painter.setFont(font(Type.SMALL, strong=True))
    painter.setPen(QColor(colours().muted))
    _write(painter, rect.adjusted(Space.S, Space.S, -Space.S, 0), text)


def paint_line(painter: QPainter, rect: QRect, line: Line, ground: str = "") -> None:
    if ground:
        _tile(painter, rect, ground, ground)
    if line.is_counter:
        _paint_counter(painter, rect, line)
    elif line.held is not None:
        _paint_tick_box(painter, QRect(rect.x() + Space.S, rect.y() + 7, 16, 16), line)
    words = rect.adjusted(_indent(line), 0, -Space.S, 0)
    top = QRect(words.x(), words.y(), words.width(), HEIGHT)
    painter.setFont(font(figures=True))
    painter.setPen(QColor(colours().accent if line.changed else colours().muted))
    painter.drawText(top, _RIGHT, line.figure)
    top.setRight(top.right() - painter.fontMetrics().horizontalAdvance(line.figure) - Space.S)
    painter.setFont(font(strong=bool(line.held)))
    painter.setPen(QColor(colours().muted if line.barred else colours().text))
    _write(painter, top, line.name)
    if line.small_print:
        painter.setFont(font(Type.SMALL))
        painter.setPen(QColor(colours().muted))
        room = 2 * words.width() - Space.XXL
        text = painter.fontMetrics().elidedText(line.small_print, Qt.TextElideMode.ElideRight, room)
        painter.drawText(words.adjusted(0, HEIGHT - 6, 0, -4), _WRAPPED, text)


def _indent(line: Line) -> int:
    control = 3 * _STEP + Space.XS if line.is_counter else 0 if line.held is None else 24
    return Space.S + control


def _write(painter: QPainter, rect: QRect, text: str) -> None:
    """Cut in the middle, since neighbours often differ only in their last word."""
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, rect.width())
    painter.drawText(rect, _LEFT, shown)


def _tile(painter: QPainter, rect: QRect, fill: str, edge: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(edge))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)


def _paint_tick_box(painter: QPainter, box: QRect, line: Line) -> None:
    if line.held:
        _tile(painter, box, colours().fill, colours().fill)
        icon("tick", "on_fill").paint(painter, box.adjusted(2, 2, -2, -2))
    else:
        _tile(painter, box, colours().field, colours().line if line.barred else colours().muted)


def _paint_counter(painter: QPainter, rect: QRect, line: Line) -> None:
    less, count, more = (
        QRect(rect.x() + Space.XS + _STEP * n, rect.y() + 4, _STEP, _STEP) for n in range(3)
    )
    for place, name in ((less, "minus"), (more, "add")):
        _tile(painter, place, colours().control, colours().edge)
        icon(name).paint(painter, place.adjusted(5, 5, -5, -5))
    painter.setFont(font(strong=bool(line.held), figures=True))
    painter.setPen(QColor(colours().text if line.held else colours().muted))
    painter.drawText(count, Qt.AlignmentFlag.AlignCenter, str(line.held))

"""One line of text, drawn quickly. Shaping is most of a table's cost, so measures are kept."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QFontMetricsF, QPainter


@lru_cache(maxsize=8192)
def width_in(font: QFont, text: str) -> int:
    return QFontMetrics(font).horizontalAdvance(text)


def write(painter: QPainter, rect: QRect, font: QFont, colour: str, text: str) -> int:
    """From the left, and cut short if need be. Gives the width used."""
    if not text:
        return 0
    if width_in(font, text) >= rect.width():
        text = _elided(font, text, rect.width())
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(QPointF(rect.x(), rect.y() + _baseline(font, rect.height())), text)
    return width_in(font, text)


@lru_cache(maxsize=1024)
def _elided(font: QFont, text: str, width: int) -> str:
    return QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, width)


@lru_cache(maxsize=64)
def _baseline(font: QFont, height: int) -> float:
    metrics = QFontMetricsF(font)
    return (height - metrics.height()) / 2 + metrics.ascent()

"""Text, measured and drawn quickly. Shaping is most of its cost, so measures are kept."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QFontMetricsF, QPainter, QStaticText

WRAPPED = Qt.TextFlag.TextWordWrap.value

_ENDLESS = 1 << 20
_RAGGED = 40  # the room that breaking a line may waste


@lru_cache(maxsize=8192)
def width_in(font: QFont, text: str) -> int:
    return QFontMetrics(font).horizontalAdvance(text)


def height_in(font: QFont, text: str, width: int) -> int:
    """When wrapped to the width."""
    fits = "\n" not in text and width_in(font, text) < width
    return line_height(font) if fits else _wrapped_height(font, text, width)


def line_height(font: QFont) -> int:
    return _wrapped_height(font, "x", _ENDLESS)


def write(
    painter: QPainter,
    rect: QRect,
    font: QFont,
    colour: str,
    text: str,
    cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight,
) -> int:
    """One line from the left, cut short if need be. Gives the width used."""
    if not text:
        return 0
    if width_in(font, text) >= rect.width():
        text = _elided(font, text, rect.width(), cut)
    painter.setFont(font)
    painter.setPen(colour)
    top = rect.y() + _headroom(font, rect.height())
    painter.drawStaticText(QPointF(rect.x(), top), _shaped(font, text))
    return width_in(font, text)


def write_two_lines(painter: QPainter, rect: QRect, font: QFont, colour: str, text: str) -> None:
    """From the top, and cut short if need be."""
    safe, width = 2 * rect.width() - _RAGGED, width_in(font, text)
    close = safe < width < 2 * rect.width()
    if not close or height_in(font, text, rect.width()) > height_in(font, "x\nx", _ENDLESS):
        text = _elided(font, text, safe, Qt.TextElideMode.ElideRight)
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawStaticText(rect.topLeft(), _shaped(font, text, rect.width()))
    painter.restore()


@lru_cache(maxsize=1024)
def _shaped(font: QFont, text: str, wrap_at: int = -1) -> QStaticText:
    """It keeps its glyphs once drawn, for as long as it is drawn in the same font."""
    shaped = QStaticText(text)
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    shaped.setTextWidth(wrap_at)
    return shaped


@lru_cache(maxsize=4096)
def _wrapped_height(font: QFont, text: str, width: int) -> int:
    return QFontMetrics(font).boundingRect(0, 0, width, _ENDLESS, WRAPPED, text).height()


@lru_cache(maxsize=1024)
def _elided(font: QFont, text: str, width: int, cut: Qt.TextElideMode) -> str:
    return QFontMetrics(font).elidedText(text, cut, width)


@lru_cache(maxsize=64)
def _headroom(font: QFont, height: int) -> float:
    return (height - QFontMetricsF(font).height()) / 2

"""Small things that show a state: chips, meters and glyphs."""

from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ..theme import Space, Tone, Type, colours, font, icon
from .text import set_tip

CHIP_HEIGHT = 20


@dataclass(frozen=True)
class Tag:
    """What a chip says. A table's cell can hold these."""

    text: str
    tone: Tone = "neutral"
    tip: str = ""

    @property
    def width(self) -> int:
        return max(CHIP_HEIGHT, QFontMetrics(_chip_font()).horizontalAdvance(self.text) + 14)

    def paint(self, painter: QPainter, rect: QRect) -> None:
        _pill(painter, QRectF(rect), colours().tint(self.tone), 6)
        painter.setFont(_chip_font())
        painter.setPen(QColor(colours().ink(self.tone)))
        shown = painter.fontMetrics().elidedText(
            self.text, Qt.TextElideMode.ElideRight, rect.width() - Space.S
        )
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, shown)


def _chip_font() -> QFont:
    return font(Type.SMALL - 1, strong=True)


def _pill(painter: QPainter, rect: QRectF, colour: str, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(rect, radius, radius)


class Chip(QLabel):
    """A status in words, so that colour is never the only sign of it."""

    def __init__(self, text: str, tone: Tone = "neutral", tip: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.set(text, tone, tip)

    def set(self, text: str, tone: Tone = "neutral", tip: str = "") -> None:
        self.tag = Tag(text, tone, tip)
        self.setText(text)
        set_tip(self, tip)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.tag.width, CHIP_HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(120, CHIP_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.tag.paint(painter, self.rect())


@dataclass(frozen=True)
class Gauge:
    """What a meter shows: a pip for each of a few, or a bar. A table's cell can hold one."""

    value: int
    most: int
    tone: Tone = "accent"

    @property
    def text(self) -> str:
        return f"{self.value:,}/{self.most:,}"

    def paint(self, painter: QPainter, rect: QRect) -> None:
        painter.setFont(font(strong=True, figures=True))
        widest = f"{max(self.value, self.most):,}/{self.most:,}"
        width = rect.width() - painter.fontMetrics().horizontalAdvance(widest) - Space.S
        painter.setPen(QColor(colours().text))
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(rect, right, self.text)
        track = QRectF(rect.x(), rect.center().y() - 3, width, 8)
        full, empty = colours().ink(self.tone.replace("accent", "fill")), colours().neutral_tint
        if 0 < self.most <= 30 and width >= 5 * self.most:
            pitch = width / self.most
            for pip in range(self.most):
                place = QRectF(round(track.x() + pip * pitch), track.y(), int(pitch) - 2, 8)
                _pill(painter, place, full if pip < self.value else empty, 2)
            return
        _pill(painter, track, empty, 4)
        if self.value > 0:
            track.setWidth(max(8, width * min(1, self.value / max(self.most, 1))))
            _pill(painter, track, full, 4)


class Meter(QWidget):
    """Progress towards a target, such as 6/15 caches."""

    def __init__(self, value: int, most: int, name: str = "Caches", tone: Tone = "accent") -> None:
        super().__init__()
        self._name = name
        self.setMinimumWidth(120)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set(value, most, tone)

    def set(self, value: int, most: int, tone: Tone = "accent") -> None:
        self.gauge = Gauge(value, most, tone)
        self.setAccessibleName(f"{self._name}: {value:,} of {most:,}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(220, CHIP_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.gauge.paint(painter, self.rect())


class Glyph(QWidget):
    """An icon by itself, or as a badge on a tinted tile."""

    def __init__(
        self, name: str, tone: Tone | None = None, size: int = 16, *, badge: bool = False
    ) -> None:
        super().__init__()
        self._icon = icon(name, tone or "muted")
        self._tile: Tone | None = (tone or "neutral") if badge else None
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = self.width() // 4 if self._tile else 0
        with QPainter(self) as painter:
            if self._tile:
                _pill(painter, QRectF(self.rect()), colours().tint(self._tile), inset * 1.1)
            self._icon.paint(painter, self.rect().adjusted(inset, inset, -inset, -inset))

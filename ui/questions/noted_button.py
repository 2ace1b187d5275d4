"""An answer's button with a smaller second line, such as a fighter's type and weapon."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle, QStyleOptionButton

from campaign.rules.questions import Option

from ..theme import Space
from ..widgets import Button
from ..widgets.lettering import width_in
from ..widgets.text import literal

_HEIGHT = 42
_NOTE_HEIGHT = 14
_WIDEST_NOTE = 164


class NotedButton(Button):
    def __init__(self, option: Option, on_click: Callable[[], object]) -> None:
        super().__init__(option.label, on_click, tip=option.detail or option.note, elide=True)
        self._option = option

    def sizeHint(self) -> QSize:
        note = min(width_in(self._small_font(), self._option.note), _WIDEST_NOTE)
        least = QSize(note + 2 * Space.S + 2, _HEIGHT)
        return super().sizeHint().expandedTo(least)

    def _small_font(self) -> QFont:
        font = self.font()
        font.setPixelSize(_NOTE_HEIGHT - 3)
        return font

    def paintEvent(self, event: QPaintEvent) -> None:
        look = QStyleOptionButton()
        self.initStyleOption(look)
        label = self.rect().adjusted(0, 2, 0, -_NOTE_HEIGHT)
        note = self.rect().adjusted(0, label.bottom() - Space.XS, 0, -Space.XS)
        draw, parts = self.style().drawControl, QStyle.ControlElement
        with QPainter(self) as painter:
            draw(parts.CE_PushButtonBevel, look, painter, self)
            for text, place, font, opacity in (
                (self._option.label, label, self.font(), 1.0),
                (self._option.note, note, self._small_font(), 0.8),
            ):
                room = self.width() - 2 * Space.S
                fitting = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, room)
                look.text, look.rect = literal(fitting), place
                painter.setFont(font)
                painter.setOpacity(opacity)
                draw(parts.CE_PushButtonLabel, look, painter, self)

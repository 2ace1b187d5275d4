"""A list's slots, used and free, as chips that wrap."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from campaign.rules.army import Slot

from ...theme import Space
from ...widgets import Tag, set_tip
from ...widgets.status import CHIP_HEIGHT


class SlotBar(QWidget):
    """Drawn as one widget, because it changes with nearly every edit."""

    def __init__(self, slots: Sequence[Slot] = ()) -> None:
        super().__init__()
        self.set(slots)

    def set(self, slots: Sequence[Slot]) -> None:
        self._tags = [(tag, tag.width) for tag in map(_tag, slots)]
        self.setAccessibleName(f"Slots: {', '.join(tag.text for tag, _ in self._tags)}")
        set_tip(self, "\n".join(tag.tip for tag, _ in self._tags))
        self._fit_height()
        self.update()

    def _places(self) -> Iterator[tuple[Tag, QRect]]:
        x = y = 0
        for tag, width in self._tags:
            if x and x + width > self.width():
                x, y = 0, y + CHIP_HEIGHT + Space.XS
            yield tag, QRect(x, y, width, CHIP_HEIGHT)
            x += width + Space.XS

    def _fit_height(self) -> None:
        self.setFixedHeight(max((place.bottom() + 1 for _, place in self._places()), default=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for tag, place in self._places():
                tag.paint(painter, place)


def _tag(slot: Slot) -> Tag:
    free = slot.allowed - slot.used
    tip = f"{slot.name}: {slot.used:,} used, {abs(free):,} {'too many' if free < 0 else 'free'}"
    text = f"{slot.name} {slot.used:,}/{slot.allowed:,}"
    return Tag(text, "danger" if free < 0 else "info" if free else "neutral", tip)

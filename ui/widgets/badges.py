"""A force's badge, painted, as a widget and as an icon."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import (
    QColor,
    QIcon,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from campaign.rules.badges import SIDE, Badge, Outline

from ..theme import Space
from .text import set_tip

BESIDE_TEXT = 20
BADGE_ROOM = BESIDE_TEXT + Space.S

_ICON_SIDE = 96


@cache
def _path(outlines: tuple[Outline, ...]) -> QPainterPath:
    path = QPainterPath()
    for outline in outlines:
        path.addPolygon(QPolygonF([QPointF(*corner) for corner in outline]))
        path.closeSubpath()
    return path


def paint_badge(painter: QPainter, rect: QRect, badge: Badge, side: int = BESIDE_TEXT) -> None:
    """At the left of the rectangle, and half way down it."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.x(), rect.y() + (rect.height() - side) // 2)
    painter.scale(side / SIDE, side / SIDE)
    for ink, outlines in badge.layers:
        painter.fillPath(_path(outlines), QColor(ink))
    painter.restore()


def badge_icon(badge: Badge | None) -> QIcon:
    if badge is None:
        return QIcon()
    picture = QPixmap(_ICON_SIDE, _ICON_SIDE)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_badge(painter, picture.rect(), badge, _ICON_SIDE)
    return QIcon(picture)


class BadgeView(QWidget):
    """With no badge to show, it takes no room."""

    def __init__(self, badge: Badge | None = None, side: int = BESIDE_TEXT) -> None:
        super().__init__()
        self.setFixedSize(side, side)
        self._clicked: Callable[[], object] | None = None
        self.set(badge)

    def set(self, badge: Badge | None) -> None:
        self.badge = badge
        self.setAccessibleName(f"Badge: {badge.name}" if badge else "")
        if badge is None or self.parentWidget():  # shown with no parent, it would be a window
            self.setVisible(badge is not None)
        self.update()

    def on_click(self, action: Callable[[], object] | None, tip: str) -> None:
        """A short cut for the mouse, to something that a menu also offers."""
        self._clicked = action
        set_tip(self, tip if action else "")
        self.setCursor(Qt.CursorShape.PointingHandCursor if action else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._clicked and event.button() == Qt.MouseButton.LeftButton:
            self._clicked()
        else:
            super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.badge:
            with QPainter(self) as painter:
                paint_badge(painter, self.rect(), self.badge, self.width())

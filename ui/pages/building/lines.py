"""One line of a builder's list of choices, and how it is drawn."""

from dataclasses import KW_ONLY, dataclass
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from campaign.rules.badges import Badge

from ...theme import Space, Type, colours, font, icon
from ...widgets.badges import BADGE_ROOM, paint_badge
from ...widgets.lettering import width_in, write, write_two_lines
from ...widgets.status import tile

HEIGHT = 30
_SECOND_LINE = 17  # what it adds to the height
_STEP = 22  # the width of each of a counter's three parts
_CUT = Qt.TextElideMode.ElideMiddle  # since neighbours often differ only in their last word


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
    badge: Badge | None = None
    brief: bool = False  # keeps to one line of small print, since a preview has the rest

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
    named = HEIGHT + _SECOND_LINE * (len(_name_lines(line, width)) - 1)
    if line.brief:  # whatever it says, so that no line moves as reasons come and go
        return named + QFontMetrics(font(Type.SMALL)).lineSpacing()
    if not line.small_print:
        return named
    wraps = width_in(font(Type.SMALL), line.small_print) >= width - _indent(line) - Space.S
    return named + QFontMetrics(font(Type.SMALL)).lineSpacing() * (2 if wraps else 1)


def _name_lines(line: Line, width: int) -> tuple[str, ...]:
    """Cut short, "Men-at-Arms Swordsmen (Regiment)" would read the same as the Spearmen."""
    room = width - _indent(line) - width_in(font(figures=True), line.figure) - 2 * Space.S
    start, _, last_word = line.name.rpartition(" ")
    fits = width_in(font(strong=line.held is not None), line.name) < room
    return (line.name,) if fits or not start else (start, last_word)


def is_minus(line: Line, rect: QRect, x: int) -> bool:
    return line.is_counter and x < rect.x() + Space.XS + _STEP * 3 // 2


def paint_heading(painter: QPainter, rect: QRect, text: str) -> None:
    inside = rect.adjusted(Space.S, Space.S, -Space.S, 0)
    write(painter, inside, font(Type.SMALL, strong=True), colours().muted, text, _CUT)


def paint_line(painter: QPainter, rect: QRect, line: Line, ground: str = "") -> None:
    if ground:
        tile(painter, rect, ground, ground)
    if line.is_counter:
        _paint_counter(painter, rect, line)
    elif line.held is not None:
        _paint_tick_box(painter, QRect(rect.x() + Space.S, rect.y() + 7, 16, 16), line)
    elif line.badge:
        paint_badge(painter, rect.adjusted(Space.S, 0, 0, 0), line.badge)
    words = rect.adjusted(_indent(line), 0, -Space.S, 0)
    ink, figures = colours(), font(figures=True)
    room = words.width() - width_in(figures, line.figure)
    figure = QRect(words.x() + room, words.y(), words.width(), HEIGHT)
    write(painter, figure, figures, ink.accent if line.changed else ink.muted, line.figure)
    name, face = QRect(words.x(), words.y(), room - Space.S, HEIGHT), font(strong=bool(line.held))
    for number, part in enumerate(_name_lines(line, rect.width())):
        name.moveTop(words.y() + number * _SECOND_LINE)
        write(painter, name, face, ink.muted if line.barred else ink.text, part, _CUT)
    if line.small_print:
        under = words.adjusted(0, name.y() - words.y() + HEIGHT - 6, 0, -4)
        writer = write if line.brief else write_two_lines
        writer(painter, under, font(Type.SMALL), ink.muted, line.small_print)


def _indent(line: Line) -> int:
    control = 3 * _STEP + Space.XS if line.is_counter else 0 if line.held is None else 24
    return Space.S + control + BADGE_ROOM * bool(line.badge)


def _paint_tick_box(painter: QPainter, box: QRect, line: Line) -> None:
    if line.held:
        tile(painter, box, colours().fill, colours().fill)
        icon("tick", "on_fill").paint(painter, box.adjusted(2, 2, -2, -2))
    else:
        tile(painter, box, colours().field, colours().line if line.barred else colours().muted)


def _paint_counter(painter: QPainter, rect: QRect, line: Line) -> None:
    less, count, more = (
        QRect(rect.x() + Space.XS + _STEP * n, rect.y() + 4, _STEP, _STEP) for n in range(3)
    )
    for place, name in ((less, "minus"), (more, "add")):
        tile(painter, place, colours().control, colours().edge)
        icon(name).paint(painter, place.adjusted(5, 5, -5, -5))
    painter.setFont(font(strong=bool(line.held), figures=True))
    painter.setPen(QColor(colours().text if line.held else colours().muted))
    painter.drawText(count, Qt.AlignmentFlag.AlignCenter, str(line.held))

"""A knockout's bracket, painted."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from campaign.club.league.bracket import Bracket
from campaign.club.league.telling import Seat, seats_of
from campaign.club.season import Season

from ...theme import Space, Type, colours, font
from ...widgets import Card, Grow, Reader
from ...widgets.badges import paint_badge
from ...widgets.lettering import width_in, write

_LINE, _HEAD, _GAP = 30, 28, 36
_WIDEST, _TALLEST = 280, 150  # a tie's box, and the room for one in the first stage


class BracketView(Card):
    def __init__(self) -> None:
        self._drawing = _Drawing()
        super().__init__(Grow(Reader("The bracket", Grow(self._drawing))))

    def show_bracket(self, season: Season, bracket: Bracket) -> None:
        stages = {
            s.name: [seats_of(season, bracket, tie) for tie in s.ties] for s in bracket.stages
        }
        self._drawing.set_stages(
            stages, season.name_of(bracket.champion) if bracket.champion else ""
        )


class _Drawing(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._stages: dict[str, list[list[Seat]]] = {}
        self._champion = ""

    def set_stages(self, stages: dict[str, list[list[Seat]]], champion: str) -> None:
        self._stages, self._champion = stages, champion
        self.setMinimumHeight(
            _HEAD + max(map(len, stages.values()), default=0) * (2 * _LINE + Space.M)
        )
        ties = (
            (name, [" v ".join(s.name for s in tie) for tie in own]) for name, own in stages.items()
        )
        self.setAccessibleName(" ".join(f"{name}: {'; '.join(own)}." for name, own in ties))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        columns = len(self._stages) + 1  # the last is for whoever wins
        each = min((self.width() + _GAP) // columns - _GAP - 1, _WIDEST)
        height = min(
            self.height() - _HEAD, _TALLEST * max(map(len, self._stages.values()), default=0)
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (name, ties) in enumerate(self._stages.items()):
                left, pitch = number * (each + _GAP), height / len(ties)
                write(
                    painter, QRect(left, 0, each, _HEAD), font(strong=True), colours().muted, name
                )
                for place, seats in enumerate(ties):
                    middle = round(_HEAD + pitch * (place + 0.5))
                    onward = middle + round(pitch * (0.5 - place % 2)) * (len(ties) > 1)
                    _paint_tie(painter, QRect(left, middle - _LINE, each, 2 * _LINE), seats, onward)
            last = QRect(
                len(self._stages) * (each + _GAP) + Space.S,
                _HEAD + height // 2 - _LINE,
                each - Space.S,
                2 * _LINE,
            )
            ink = colours().accent if self._champion else colours().muted
            write(painter, last, font(Type.HEADING, strong=True), ink, self._champion or "Winner")


def _paint_tie(painter: QPainter, area: QRect, seats: list[Seat], onward: int) -> None:
    box, bend = QRectF(area).translated(0.5, 0.5), area.right() + _GAP / 2 + 1.5
    middle = box.center().y()
    painter.setPen(QColor(colours().edge))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    corners = (
        (box.right(), middle),
        (bend, middle),
        (bend, onward + 0.5),
        (bend + _GAP / 2, onward + 0.5),
    )
    painter.drawPolyline([QPointF(*one) for one in corners])
    painter.setBrush(QColor(colours().field))
    painter.drawRoundedRect(box, 6, 6)
    painter.fillRect(
        QRectF(box.left() + 1, middle - 0.5, box.width() - 2, 1), QColor(colours().line)
    )
    for line, seat in enumerate(seats):
        words = QRect(
            area.left() + Space.S, area.top() + line * _LINE, area.width() - 2 * Space.S, _LINE
        )
        ink = colours().ink(
            "accent" if seat.won else "text" if seat.force and not seat.lost else "muted"
        )
        face, score = font(strong=seat.won), f"{'✓' * seat.won} {seat.score}".strip()
        taken = width_in(face, score) + 1
        write(painter, words, font(Type.SMALL), colours().muted, seat.seed)
        if seat.badge:
            paint_badge(painter, words.adjusted(18, 0, 0, 0), seat.badge, 16)
        write(painter, words.adjusted(40, 0, -taken - Space.XS, 0), face, ink, seat.name)
        write(painter, words.adjusted(words.width() - taken, 0, 0, 0), face, ink, score)

"""The race, painted directly: the first page drawn cannot wait for ReportLab."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from campaign.club.league.race import Point, Race, Runner

from ...theme import Space, Type, colours, font
from ...widgets.badges import BESIDE_TEXT, paint_badge
from ...widgets.lettering import line_height, width_in, write, write_two_lines

_KEY_ROW = 24
_KEY_TWO_LINES = 34
_KEY_SHARE = 0.45  # of the chart's width, at most
_END_BADGE = 16
_KEY_TRIM = 92  # beside each name: its line, its badge, its figure and the gaps
_MOST_LINES = 16  # any more are only a blur behind the leaders
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_TABBED = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter


class RaceChart(QWidget):
    """The leaders are named in a key. Pointing at a name, or the arrows, pick out its line."""

    def __init__(self) -> None:
        super().__init__()
        self.picked: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumSize(320, 170)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.set_race(Race("", 0, None, ()))

    def set_race(self, race: Race) -> None:
        self.race, self._ticks = race, race.figure_ticks
        face = font(Type.SMALL, strong=True)
        widths = (width_in(face, one.name) for one in race.runners[:_MOST_LINES])
        self._key_width = max(widths, default=0) + _KEY_TRIM
        self.setAccessibleName(race.headline())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(520, 240)

    @property
    def _plot(self) -> QRectF:
        key = min(self._key_width, _KEY_SHARE * self.width())
        return QRectF(self.rect()).adjusted(34, _KEY_ROW / 2, -key, -38)

    @property
    def _key_pitch(self) -> int:
        return _KEY_TWO_LINES if self._key_width > _KEY_SHARE * self.width() else _KEY_ROW

    @property
    def _named(self) -> tuple[Runner, ...]:
        return self.race.runners[: min(_MOST_LINES, self.height() // self._key_pitch)]

    def key_row(self, place: int) -> QRectF:
        left, pitch = self._plot.right() + Space.L, self._key_pitch
        return QRectF(left, place * pitch, self.width() - left, pitch)

    def _placed(self, points: Iterable[Point]) -> list[QPointF]:
        plot, low, high = self._plot, self._ticks[0], self._ticks[-1]
        left, bottom = plot.left(), plot.bottom()
        across, up = plot.width() / max(self.race.games, 1), plot.height() / (high - low)
        return [QPointF(left + across * game, bottom - up * (one - low)) for game, one in points]

    def _at(self, game: int, figure: int) -> QPointF:
        return self._placed([(game, figure)])[0]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        places = range(len(self._named))
        self._pick(next((n for n in places if self.key_row(n).contains(event.position())), None))

    def leaveEvent(self, event: QEvent) -> None:
        self._pick(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := _STEPS.get(event.key())) and self._named:
            self._pick(((self.picked or 0) + step) % len(self._named))
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._pick(0 if event.reason() in _TABBED else None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._pick(None)

    def _pick(self, place: int | None) -> None:
        if place != self.picked:
            self.picked = place
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        runners = list(enumerate(self.race.runners[:_MOST_LINES]))
        named = len(self._named)
        with QPainter(self) as painter:
            self._paint_axes(painter)
            # Or a line would seem to run on into whichever name is level with its end.
            edge = QRectF(self._plot.right() + Space.S + 1, 0, 1, self._plot.bottom())
            painter.fillRect(edge, QColor(colours().edge))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, runner in sorted(runners, key=lambda one: (one[0] == self.picked, -one[0])):
                leading, picked = place < named, place == self.picked
                colour = QColor(runner.badge.ink)
                if place < named:
                    self._paint_key(painter, place, runner, colour)
                colour.setAlphaF(1 if picked or (leading and self.picked is None) else 0.3)
                self._paint_line(painter, runner, colour, 2 if leading or picked else 1)
                if picked:  # on every line, they would hide each other
                    self._paint_end(painter, runner)

    def _paint_end(self, painter: QPainter, runner: Runner) -> None:
        place = QRect(0, 0, _END_BADGE, _END_BADGE)
        place.moveCenter(self._at(*runner.points[-1]).toPoint())
        paint_badge(painter, place, runner.badge, _END_BADGE)

    def _paint_axes(self, painter: QPainter) -> None:
        plot = self._plot
        painter.setFont(font(Type.SMALL - 1, figures=True))
        for tick in self._ticks:
            y = round(self._at(0, tick).y())
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), QColor(colours().line))
            painter.setPen(QColor(colours().muted))
            painter.drawText(QRectF(0, y - 8, plot.left() - 6, 16), _RIGHT, str(tick))
        for tick in self.race.game_ticks:
            place = QRectF(self._at(tick, 0).x() - 30, plot.bottom() + 6, 60, 16)
            painter.drawText(place, _CENTRE, str(tick))
        painter.drawText(
            QRectF(plot.left(), plot.bottom() + 22, plot.width(), 16), _CENTRE, self.race.axis
        )
        if target := self.race.target:
            y = round(self._at(0, target).y())
            painter.setPen(QPen(QColor(colours().accent), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.drawText(QRectF(plot.left() + 2, y + 2, 120, 16), _LEFT, f"Target: {target}")

    def _paint_line(self, painter: QPainter, runner: Runner, colour: QColor, width: int) -> None:
        points = self._placed(runner.points)
        pen = _pen(runner, colour, width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPolyline(points)
        painter.setBrush(colour)
        painter.setPen(QPen(colour, width))
        painter.drawEllipse(points[-1], width, width)

    def _paint_key(self, painter: QPainter, place: int, runner: Runner, colour: QColor) -> None:
        area, picked = self.key_row(place).toRect(), place == self.picked
        if picked and self.hasFocus():
            painter.setPen(QColor(colours().fill))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(area).adjusted(-5.5, 0.5, -0.5, -0.5), 4, 4)
        area.adjust(0, 0, -Space.XS, 0)
        painter.setPen(_pen(runner, colour, 2))
        painter.drawLine(
            area.left(), area.center().y() + 1, area.left() + 14, area.center().y() + 1
        )
        face, figure = font(Type.SMALL, strong=True, figures=True), str(runner.figure)
        taken = width_in(face, figure) + 1
        write(painter, area.adjusted(area.width() - taken, 0, 0, 0), face, colours().text, figure)
        area.adjust(14 + Space.XS, 0, -taken - Space.XS, 0)
        paint_badge(painter, area, runner.badge, BESIDE_TEXT - 2)
        area.adjust(BESIDE_TEXT + Space.XS, 0, 0, 0)
        face = font(Type.SMALL, strong=picked)
        if self._key_pitch == _KEY_ROW or width_in(face, runner.name) < area.width():
            write(painter, area, face, colours().text, runner.name)
        else:
            area.adjust(0, area.height() // 2 - line_height(face), 0, 0)
            write_two_lines(painter, area, face, colours().text, runner.name)


def _pen(runner: Runner, colour: QColor, width: int) -> QPen:
    return QPen(colour, width, _DASHES[runner.dashes % len(_DASHES)])

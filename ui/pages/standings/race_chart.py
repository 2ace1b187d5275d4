"""The race, painted directly: the first page drawn cannot wait for ReportLab."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from campaign.club.league.race import Point, Race, Runner

from ...theme import Space, Type, colours, font

_KEY_ROW = 24
_KEY_TRIM = 64  # beside each name: its swatch, its figure and the gaps
_MOST_LINES = 16  # any more are only a blur behind the leaders
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter


class RaceChart(QWidget):
    """The leaders are named in a key. Pointing at a name picks out its line."""

    def __init__(self) -> None:
        super().__init__()
        self.picked: int | None = None
        self.setMouseTracking(True)
        self.setMinimumSize(320, 170)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.set_race(Race("", 0, None, ()))

    def set_race(self, race: Race) -> None:
        self.race, self._ticks = race, race.figure_ticks
        names = (one.name for one in race.runners[: len(colours().series)])
        measure = QFontMetrics(font(Type.SMALL, strong=True)).horizontalAdvance
        self._key_width = max(map(measure, names), default=0) + _KEY_TRIM
        self.setAccessibleName(race.headline())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(520, 240)

    @property
    def _plot(self) -> QRectF:
        key = min(self._key_width, 0.45 * self.width())
        return QRectF(self.rect()).adjusted(34, _KEY_ROW / 2, -key, -22)

    @property
    def _named(self) -> tuple[Runner, ...]:
        return self.race.runners[: min(len(colours().series), self.height() // _KEY_ROW)]

    def key_row(self, place: int) -> QRectF:
        left = self._plot.right() + Space.L
        return QRectF(left, place * _KEY_ROW, self.width() - left, _KEY_ROW)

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

    def _pick(self, place: int | None) -> None:
        if place != self.picked:
            self.picked = place
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        named = list(enumerate(self._named))
        with QPainter(self) as painter:
            self._paint_axes(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for runner in self.race.runners[len(named) : _MOST_LINES]:
                self._paint_line(painter, runner, QColor(colours().disabled), 1)
            for place, runner in sorted(named, key=lambda one: (one[0] == self.picked, -one[0])):
                colour = QColor(colours().series[place])
                self._paint_key(painter, place, runner, colour)
                colour.setAlphaF(1 if self.picked in (None, place) else 0.2)
                self._paint_line(painter, runner, colour, 2)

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
            painter.drawText(place, _CENTRE, str(tick) if tick else "Game")
        if target := self.race.target:
            y = round(self._at(0, target).y())
            painter.setPen(QPen(QColor(colours().accent), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.drawText(QRectF(plot.left() + 2, y + 2, 120, 16), _LEFT, f"Target: {target}")

    def _paint_line(self, painter: QPainter, runner: Runner, colour: QColor, width: int) -> None:
        points = self._placed(runner.points)
        pen = QPen(colour, width)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPolyline(points)
        painter.setBrush(colour)
        painter.drawEllipse(points[-1], width, width)

    def _paint_key(self, painter: QPainter, place: int, runner: Runner, colour: QColor) -> None:
        area = self.key_row(place)
        painter.fillRect(QRectF(area.left(), area.center().y() - 1, 12, 3), colour)
        painter.setPen(QColor(colours().text))
        painter.setFont(font(Type.SMALL, strong=True, figures=True))
        painter.drawText(area, _RIGHT, str(runner.figure))
        figure = painter.fontMetrics().horizontalAdvance(str(runner.figure))
        area.adjust(12 + Space.S, 0, -figure - Space.S, 0)
        painter.setFont(font(Type.SMALL, strong=place == self.picked))
        metrics = painter.fontMetrics()
        name = metrics.elidedText(runner.name, Qt.TextElideMode.ElideRight, int(area.width()))
        painter.drawText(area, _LEFT, name)

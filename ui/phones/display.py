"""Tonight's tables and the standings, large enough to read across a hall."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from campaign.app.tonight import fixtures
from campaign.club.badges import badges
from campaign.club.league.telling import title_of
from campaign.club.league.view import LeagueView
from campaign.rules.badges import Badge

from ..session import Session
from ..theme import Space, font
from ..widgets import STRETCH, BadgeView, Card, Grow, Label, column, refill, row
from .code import Code
from .host import Host

_MOST_ROWS = 14  # more take turns
_TURN_EVERY = 10_000  # milliseconds

Rows = Sequence[Sequence[str | Badge]]


def open_display(session: Session) -> None:
    """On another screen if there is one, so that the window can still be used."""
    display = session.window.findChild(Display) or Display(session)
    own = session.window.screen()
    screen = next((one for one in QGuiApplication.screens() if one is not own), own)
    display.setGeometry(screen.geometry())
    display.showFullScreen()


class Display(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__(session.window, Qt.WindowType.Window)
        self.setWindowTitle("Display")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._host, self._turn = session, Host.of(session), 0
        self._shown: object = None
        self._body = column(spacing=Space.L, margins=Space.XL)
        self.setLayout(self._body)
        for signal in (session.changed, session.drafts_changed, session.progressed):
            signal.connect(self._refresh)
        self._host.changed.connect(self._refresh)
        session.switched.connect(self.close)
        session.closing.connect(self.close)
        self.timer = QTimer(self, interval=_TURN_EVERY)
        self.timer.timeout.connect(self._turn_over)
        self.timer.start()

    def _turn_over(self) -> None:
        self._turn += 1
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        app, season = self._session.app, self._session.season
        tables = [
            (str(one.number), " v ".join(map(season.name_of, one.pair)), one.status)
            for one in fixtures(app)
        ]
        league = LeagueView(season)
        figures = [league.ranking, *(one for one in league.columns if one.breaks_ties)]
        worn = badges(season)
        rows: Rows = [
            (r.place, worn[r.force.id], r.force.name, str(r.record), *(f.text(r) for f in figures))
            for r in league.rows
        ]
        title = f"Standings: won-drawn-lost, {', '.join(one.title or one.key for one in figures)}"
        present = league.schedule.present()
        when = title_of(league.schedule, present) if present else "Tonight"
        shown = (
            self._page_of(tables),
            self._page_of(rows),
            self._host.invitation,
            self.height(),
            when,
            title,
        )
        if shown == self._shown:
            return
        self._shown, code = shown, Code(self.height() // 4)
        tonight = self._list(when, shown[0] or [("", "There are no pairings yet.")])
        join = self._text("Scan to join" * bool(self._host.invitation), 1.2, strong=True)
        heading = self._text(season.info.name, 1.5, strong=True)
        refill(
            self._body,
            row(Grow(heading), Label("Esc or a click closes this", "small")),
            Grow(
                row(
                    Grow(column(Grow(tonight), row(code, Grow(join), spacing=Space.L)), 5),
                    Grow(self._list(title, shown[1]), 4),
                    spacing=Space.XL,
                )
            ),
        )
        code.show_address(self._host.invitation)

    def _page_of(self, rows: Rows) -> Rows:
        start = self._turn % (ceil(len(rows) / _MOST_ROWS) or 1) * _MOST_ROWS
        return rows[start : start + _MOST_ROWS]

    def _list(self, title: str, rows: Rows) -> Card:
        grid = QGridLayout()
        grid.setHorizontalSpacing(Space.L)
        grid.setVerticalSpacing(self.height() // 90)
        for place, cells in enumerate(rows):
            name = 1 + isinstance(cells[1], Badge)
            grid.setColumnStretch(name, 1)
            for across, cell in enumerate(cells):
                if isinstance(cell, Badge):
                    grid.addWidget(BadgeView(cell, self.height() // 30), place, across)
                else:
                    grid.addWidget(self._text(cell, 1, strong=across == name), place, across)
        return Card(self._text(title, 0.8), grid, STRETCH, spacing=Space.M)

    def _text(self, text: str, scale: float, *, strong: bool = False) -> Label:
        label = Label(text, "body" if strong else "muted", elide=strong)
        label.setFont(font(int(self.height() / 36 * scale), strong=strong))
        return label

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        QTimer.singleShot(0, self, self._refresh)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()

    def mouseReleaseEvent(self, _: QMouseEvent) -> None:
        self.close()

"""The first page drawn: the race, the top of the table, the latest games and what is waiting."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout

from campaign.club.league.columns import Figure, key_to_mark, unusual_order
from campaign.club.league.standings import Standing
from campaign.club.league.telling import result_of
from campaign.club.season import Season
from campaign.rules.campaign import Played
from campaign.rules.dates import day_and_month, long_date
from campaign.rules.game import Waiting
from campaign.rules.wording import counted

from ..places import Place
from ..session import Session
from ..theme import Space
from ..widgets import (
    STRETCH,
    Button,
    Card,
    Column,
    EmptyState,
    Grow,
    Label,
    PageHeader,
    Scroll,
    Table,
    add,
    box,
    column,
    refill,
    row,
)
from .league_actions import follow
from .log_game.after_game import AfterGame
from .page import Page
from .standings import columns
from .standings.figures import figures_of
from .standings.forces_wanted import forces_wanted
from .standings.race_chart import RaceChart
from .victory import victory_card

_LATEST_GAMES = 16
_GAMES_HEIGHT = 142  # five rows, unless the victor's card needs the room
_WAITING_AT_FIRST = 12
_LINE_HEIGHT = 26


class OverviewPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chart = RaceChart()
        begin = Button("Log the first game", session.log_game)
        self._first_game = EmptyState("No games yet", "", begin, icon="dice")
        self._top: Table[Standing] = Table(
            "Top of the table", [], key=columns.force_key, hug=True, compact=True
        )
        self._top.row_activated.connect(lambda one: session.go(Place.FORCES, one.force.id))
        self._key = Label(role="small", elide=True)
        self._games = self._games_table()
        self._waiting = _WaitingList(session)
        title = f"The race for {session.season.tally_word or 'league points'}"
        # In each column one card is as tall as its lines, and the other takes what is left.
        left = column(
            Grow(Card(Grow(self._chart), self._first_game, title=title)),
            Card(self._waiting, title="Waiting"),
            spacing=Space.M,
        )
        right = column(
            self._card("Top of the table", self._top, "Standings", Place.STANDINGS, self._key),
            Grow(self._card("Latest games", self._games, "All games", Place.GAMES)),
            spacing=Space.M,
        )
        self._cards = box(row(Grow(left), Grow(right), spacing=Space.M))
        self._beginning = column()
        self._victory = column()
        self._after_game = AfterGame(session)
        self._header = PageHeader("")
        add(self.body, self._header, self._victory, self._after_game)
        add(self.body, Grow(self._cards), self._beginning)

    def _card(
        self,
        title: str,
        table: Table[Standing] | Table[Played],
        link: str,
        place: Place,
        key: Label | None = None,
    ) -> Card:
        more = Button(link, partial(self.session.go, place), kind="link")
        return Card(Grow(table), key, title=title, actions=(more,))

    def _games_table(self) -> Table[Played]:
        shown: list[Column[Played]] = [
            Column("Date", lambda game: day_and_month(game.date), muted=True),
            Column("Result", lambda game: result_of(game, self.session.season), stretch=1),
            Column("Mission", lambda game: game.mission, if_room=True, muted=True),
        ]
        empty = "Results appear here as they are logged."
        table = Table("Latest games", shown, compact=True, sortable=False, empty=empty)
        table.horizontalHeader().hide()
        table.row_activated.connect(lambda game: self.session.go(Place.GAMES, game.id))
        return table

    def refresh(self) -> None:
        figures = figures_of(self.session)
        season = figures.season
        self._header.set(season.info.name, _summary(season))
        victors = (one for one in figures.rows if one.victor)
        refill(self._victory, *(victory_card(self.session, one) for one in victors))
        self._after_game.refresh()
        self._cards.setVisible(bool(season.forces))
        if not season.forces:
            refill(self._beginning, forces_wanted(self.session, "Begin the campaign", "flag"))
            return
        refill(self._beginning)
        self._chart.set_race(figures.race)
        self._chart.setVisible(bool(season.games))
        self._first_game.setVisible(not season.games)
        self._top.set_columns(_top_columns(season, figures.league.columns), figures.rows)
        self._key.setText(f"{unusual_order(season)} {key_to_mark(figures.rows)}".strip())
        self._key.setVisible(bool(self._key.text()))
        self._games.set_rows(islice(reversed(season.games.values()), _LATEST_GAMES))
        self._games.setMinimumHeight(0 if season.victor else _GAMES_HEIGHT)
        self._waiting.refresh()

    def print_subject(self) -> tuple[str, str]:
        return "poster", ""


class _WaitingList(Scroll):
    """Asks for the height of its lines."""

    def __init__(self, session: Session) -> None:
        super().__init__(spacing=Space.XS)
        self._session = session
        self._listed: list[Waiting] | None = None

    def refresh(self) -> None:
        if (waiting := self._session.app.waiting()) != self._listed:
            self._listed = waiting
            self._list(waiting, _WAITING_AT_FIRST)

    def sizeHint(self) -> QSize:
        return QSize(0, self.body.totalHeightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        return QSize(super().minimumSizeHint().width(), _LINE_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()

    def _list(self, waiting: list[Waiting], most: int | None) -> None:
        lines = [self._line(one) for one in waiting[:most]]
        if hidden := len(waiting) - len(lines):
            more = Button(f"Show {hidden} more", partial(self._list, waiting, None), kind="link")
            lines.append(row(more, STRETCH))
        nothing = None if lines else Label("Nothing is waiting.", "muted", wrap=True)
        refill(self.body, *lines, nothing)
        self.updateGeometry()

    def _line(self, waiting: Waiting) -> QLayout:
        link = waiting.link
        text = Label(waiting.text, "body" if link else "strong", wrap=True)
        text.setMinimumHeight(_LINE_HEIGHT)
        button = None
        if link:
            button = Button(link.label, partial(follow, self._session, link), kind="link")
            button.setAccessibleDescription(waiting.text)
        return row(Grow(text), button, margins=(0, 0, Space.XS, 0))


def _top_columns(season: Season, figures: Sequence[Figure]) -> list[Column[Standing]]:
    return [
        columns.PLACE,
        columns.name_column(season),
        Column("Player", lambda one: one.player.name, stretch=2, if_room=True, muted=True),
        replace(columns.record_column(lambda one: one.record, muted=True), if_room=True),
        columns.ranking_column(season),
        *(columns.figure_column(one) for one in figures if one.breaks_ties),
    ]


def _summary(season: Season) -> str:
    info = season.info
    dates = " to ".join(long_date(day) for day in (info.starts, info.ends) if day)
    parts = (
        season.game.title,
        dates if info.ends or not dates else f"since {dates}",
        counted(len(season.games), "game"),
    )
    return "  ·  ".join(filter(None, parts))

"""Every game of the campaign, the open ones first, with the chosen one's report."""

import datetime
from dataclasses import dataclass
from functools import cache, partial

from campaign.club.history.report import Report, report
from campaign.club.history.timeline import Timeline
from campaign.club.journal import Draft
from campaign.club.league.telling import result_of, scores_of
from campaign.club.season import Season
from campaign.rules.campaign import Played
from campaign.rules.dates import day_and_month, long_date
from campaign.rules.wording import dotted

from ...families import family_of
from ...session import Session
from ...theme import Space
from ...undoing import abandon
from ...widgets import (
    Banner,
    Button,
    Cell,
    Column,
    Command,
    Commands,
    EmptyState,
    Grow,
    MenuButton,
    PageHeader,
    Scroll,
    SearchField,
    Table,
    add,
    box,
    refill,
    row,
)
from ..history.correcting import commands, correct_entry
from ..page import Page
from .report_view import ReportView
from .rosters import RostersDialog

_OPEN_GAMES_IN_VIEW = 2.5
_BANNER_HEIGHT = 54


@dataclass
class Listed:
    id: str
    number: int
    game: Played
    season: Season
    battle: bool

    @property
    def result(self) -> Cell:
        below = dotted(self.game.mission, scores_of(self.game)) if self.battle else ""
        return Cell(result_of(self.game, self.season), below=below)


@cache  # a search words every game's date, and few are different
def _day(date: datetime.date) -> Cell:
    return Cell(day_and_month(date), ink="muted", tip=long_date(date))


class GamesPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._head = -1
        self._timeline: Timeline | None = None
        self._report: Report | None = None
        self._scored = scored = family_of(session.game).scores_listed
        columns: list[Column[Listed]] = [
            Column("#", lambda one: one.number, muted=True),
            Column(
                "Date",
                lambda one: _day(one.game.date),
                sort=lambda one: (one.game.date, one.number),
            ),
            Column("Result", lambda one: one.result, stretch=3),
        ]
        if not scored:
            columns.append(Column("Mission", lambda one: one.game.mission, stretch=1))
        self._table = Table("Games", columns, two_lines=scored, menu=lambda _: self._commands())
        self._table.selection_changed.connect(self._show_game)
        self._correct = Button("Correct", self._correct_game, icon="edit")
        rosters = Button(
            f"{session.game.roster_word.capitalize()}s", self._show_rosters, kind="quiet"
        )
        self._view = ReportView(session, rosters, self._correct, MenuButton("", self._commands))
        self._games = box(row(Grow(self._table, 12), Grow(self._view, 11), spacing=Space.L))
        self._open = Scroll(spacing=Space.XS)
        self._search = SearchField("Search games", self._filter)
        self._logging = MenuButton("Log just a result", self._other_ways)
        self._header = PageHeader("Games", "", self._search, self._logging)
        self._first = Button("Log the first game", session.log_game, kind="primary")
        text = "Each game's report appears here, with its dice."
        self._empty = EmptyState("No games yet", text, self._first, icon="games")
        add(self.body, self._header, self._open, Grow(self._games), Grow(self._empty))

    def refresh(self) -> None:
        session, season = self.session, self.session.season
        games = season.games
        self._list_open_games()
        for button in (self._logging, self._correct, self._first):
            button.setVisible(not session.read_only)
        if self._head == session.club.head:  # only a draft has changed
            return
        self._head, self._timeline = session.club.head, Timeline(session.club, session.campaign_id)
        self._header.set("Games", f"{len(games):,} played" if games else "")
        listed = [
            Listed(game.id, number, game, season, self._scored)
            for number, game in enumerate(games.values(), 1)
        ]
        if self._table.rows and self._table.selected is self._table.rows[0]:
            self._table.clearSelection()  # so that it moves up to any newer game
        self._table.set_rows(reversed(listed))
        self._games.setVisible(bool(games))
        self._search.setVisible(bool(games))
        self._empty.setVisible(not games)
        self._table.select_any()

    def show_subject(self, subject: str) -> None:
        self._search.clear()
        self._table.select(subject)

    def print_subject(self) -> tuple[str, str]:
        return ("game-sheet", self._report.game.id) if self._report else ("chronicle", "")

    def _filter(self, text: str) -> None:
        self._table.set_filter(text)
        if self._table.selected is None and self._table.rows:
            self._table.select(self._table.rows[0].id)

    def _show_game(self, listed: Listed | None) -> None:
        club, campaign = self.session.club, self.session.campaign_id
        self._report = report(club, campaign, listed.id, self._timeline) if listed else None
        self._view.setVisible(self._report is not None)
        if self._report:
            self._view.show_report(self._report)

    def _list_open_games(self) -> None:
        games = [] if self.session.read_only else self.session.app.open_games()
        refill(self._open.body, *map(self._open_game, games))
        self._open.setFixedHeight(int(min(len(games), _OPEN_GAMES_IN_VIEW) * _BANNER_HEIGHT))
        self._open.setVisible(bool(games))

    def _open_game(self, draft: Draft) -> Banner:
        sides = " v ".join(self.session.club.preview(draft).sides) or "sides not yet chosen"
        return Banner(
            f"Still open: {sides}",
            Button("Abandon", partial(abandon, self.session, draft.id), kind="quiet"),
            Button("Resume", partial(self.session.resume, draft.id)),
            icon="draft",
        )

    def _other_ways(self) -> Commands:
        club, campaign = self.session.club, self.session.campaign_id
        for kind in ("result", "concession", "forfeit", "bye"):
            yield Command(club.procedure_name(campaign, kind), partial(self.session.start, kind))

    def _commands(self) -> Commands:
        if self._report:
            yield from commands(self.session, self._report.event.entry)
            yield Command("Print", self.open_print_dialog, "print")

    def _correct_game(self) -> None:
        if self._report:
            correct_entry(self.session, self._report.game.id)

    def _show_rosters(self) -> None:
        if self._report:
            RostersDialog(self.session, self._report).run()

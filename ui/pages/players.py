"""Every player's all-time record, across campaigns and games."""

from functools import partial

from campaign.club.badges import badge_of
from campaign.club.league.careers import FIRST_RATING, Career, Command, careers
from campaign.club.league.honours import CHAMPION, Honour, hall_of_fame
from campaign.club.league.meetings import Record
from campaign.club.view import ClubView
from campaign.rules.game import GAMES

from ..places import Place
from ..session import Session
from ..theme import Space
from ..widgets import (
    STRETCH,
    Button,
    Cell,
    Column,
    EmptyState,
    Grow,
    Label,
    PageHeader,
    Reader,
    SearchField,
    Segmented,
    StatTile,
    Table,
    add,
    box,
    column,
    grid,
    row,
)
from .page import Page
from .standings.columns import record_column, record_columns, win_rate_column

_FAME = "Hall of fame"
_ELO = f"Everyone starts at {FIRST_RATING}, and gains most by beating those rated higher"


class PlayersPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        columns: list[Column[Career]] = [
            Column("Player", lambda one: one.player.name, stretch=1, strong=True),
            Column("Elo", lambda one: str(one.rating), align="right", strong=True, tip=_ELO),
            *record_columns(lambda one: one.record),
            win_rate_column(lambda one: one.record),
        ]
        self._table = Table("Players", columns, key=lambda one: one.player.id, hug=True)
        self._career = _CareerPanel(session)
        self._table.selection_changed.connect(self._career.show_career)
        everyone = column(self._table, STRETCH)
        self._players = box(row(Grow(everyone, 6), Grow(self._career, 5), spacing=Space.L))
        add_player = partial(session.start, "add-player")
        self._empty = EmptyState(
            "No players yet",
            f"Add them here, or just type a new name when adding their {session.game.force_word}.",
            Button("Add the first player", add_player, kind="primary"),
            icon="players",
        )
        won: list[Column[Honour]] = [
            Column("Campaign", lambda one: one.season.info.name, stretch=1, muted=True),
            Column(
                "Award",
                lambda one: Cell(
                    one.title, strong=True, ink="accent" if one.title == CHAMPION else "text"
                ),
                stretch=1,
            ),
            Column("Player", lambda one: one.player.name, stretch=1),
            Column("Force", lambda one: one.winner, stretch=1),
            Column("For", lambda one: one.citation, stretch=2, muted=True),
        ]
        self._fame = Table("Hall of fame", won, hug=True)
        self._hall = box(column(self._fame, STRETCH))
        self._view = Segmented(
            "View", {one: one for one in ("Players", _FAME)}, lambda _: self.refresh()
        )
        header = PageHeader(
            "Players",
            "All-time records, across every campaign and game",
            self._view,
            SearchField("Search players", self._filter),
            Button("Add a player", add_player, icon="add"),
        )
        add(self.body, header, Grow(self._players), Grow(self._hall), Grow(self._empty))

    def refresh(self) -> None:
        club, table = self.session.club, self._table
        table.set_rows(careers(club))
        self._fame.set_rows(fame := hall_of_fame(club))
        in_hall = bool(fame) and self._view.value == _FAME
        self._view.setVisible(bool(fame))
        self._hall.setVisible(in_hall)
        self._players.setVisible(bool(club.state.players) and not in_hall)
        self._empty.setVisible(not club.state.players)
        table.select_any()

    def _filter(self, text: str) -> None:
        self._table.set_filter(text)
        self._fame.set_filter(text)

    def show_subject(self, subject: str) -> None:
        self._table.select(self.session.club.state.player(subject).id)


class _CareerPanel(Reader):
    def __init__(self, session: Session) -> None:
        super().__init__("Career")
        self._session = session
        self._player = ""
        self._name = Label(role="heading", elide=True)
        self._tiles = StatTile("Elo rating"), StatTile("Record"), StatTile("Campaigns won")
        led: list[Column[Command]] = [
            Column("Force", partial(_force_cell, session.club), stretch=1),
            Column("Campaign", _campaign_cell, stretch=1),
            record_column(lambda one: one.record),
        ]
        met: list[Column[tuple[str, Record]]] = [
            Column("Opponent", lambda one: session.club.state.player(one[0]).name, stretch=1),
            Column("Played", lambda one: one[1].played),
            record_column(lambda one: one[1]),
        ]
        self._forces = Table("Forces led", led, key=id, fit=True, compact=True, empty="None yet.")
        self._forces.row_activated.connect(self._open)
        self._opponents = Table(
            "Opponents", met, fit=True, compact=True, selectable=False, empty="None yet."
        )
        earned: list[Column[Honour]] = [
            Column("Award", lambda one: one.title, stretch=1),
            Column("Campaign", lambda one: one.season.info.name, stretch=1, muted=True),
        ]
        self._honours = Table("Honours", earned, fit=True, compact=True, selectable=False)
        rename = Button("Rename", partial(self._start, "rename-player"))
        self._merge = Button("Merge", partial(self._start, "merge-players"))
        self._details = box(
            column(
                row(Grow(self._name), rename, self._merge),
                grid(*self._tiles, columns=3, spacing=Space.S),
                self._honours,
                self._forces,
                self._opponents,
                spacing=Space.M,
            )
        )
        add(self.body, self._details, STRETCH)

    def show_career(self, career: Career | None) -> None:
        self._details.setVisible(career is not None)
        if career is None:
            return
        self._player = career.player.id
        self._name.setText(career.player.name)
        self._merge.bar(
            "" if len(self._session.club.state.players) > 1 else "There is no one else."
        )
        rating, record, titles = self._tiles
        rating.set(str(career.rating), f"Best {career.best_rating}")
        record.set(str(career.record), "Won-drawn-lost")
        titles.set(career.titles, f"of {len({one.campaign.id for one in career.commands})} entered")
        self._honours.set_rows(reversed(career.honours))
        self._honours.setVisible(bool(career.honours))
        self._forces.set_rows(reversed(career.commands))
        self._opponents.set_rows(sorted(career.opponents.items(), key=lambda one: -one[1].played))

    def _start(self, kind: str) -> None:
        self._session.start(kind, {"player": self._player})

    def _open(self, command: Command) -> None:
        session = self._session
        session.switch_to(command.campaign.id)
        session.go(Place.FORCES, command.force.id)


def _force_cell(club: ClubView, command: Command) -> Cell:
    badge = badge_of(club.season(command.campaign.id), command.force.id)
    return Cell(command.force.name, note="Victor" if command.victor else "", badge=badge)


def _campaign_cell(command: Command) -> Cell:
    return Cell(command.campaign.name, ink="muted", tip=GAMES[command.campaign.game].title)

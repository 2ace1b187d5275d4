"""The Standings page."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget

from campaign.club.league.standings import Row

from ...places import Place
from ...session import Session
from ...widgets import (
    STRETCH,
    Button,
    Card,
    Command,
    Commands,
    Grow,
    Label,
    MenuButton,
    PageHeader,
    SearchField,
    Segmented,
    Table,
    add,
    box,
    column,
    row,
)
from ..page import Page
from .beginning import forces_wanted
from .figures import figures_of
from .race_chart import RaceChart
from .views import VIEWS

_RACE = "Race"


class StandingsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._table: Table[object] = Table(
            "Standings", [], key=_key, empty="No games yet.", menu=self._row_commands
        )
        self._table.row_activated.connect(self._open)
        self._chart = RaceChart()
        self._race = Card(self._chart)
        self._shown = QStackedWidget()
        self._shown.addWidget(self._table)
        self._shown.addWidget(self._race)
        first, *others = VIEWS
        views = {name: name for name in (first, _RACE, *others)}
        views["Missions"] = f"{session.game.mission_word.capitalize()}s"
        self._view = Segmented("View", views, self._view_changed)
        self._search = SearchField("Search", self._table.set_filter)
        self._note = Label(role="small", wrap=True)
        choices = row(self._view, STRETCH, self._search)
        self._league = box(column(choices, Grow(self._shown), self._note, spacing=12))
        self._empty = forces_wanted(session, "Nobody is in the table yet", "standings")
        self._editing = box(
            row(
                Button("Log just a result", partial(session.start, "result"), tip="Only who won."),
                Button("League rules", partial(session.start, "league-rules")),
                MenuButton("", self._commands),
            )
        )
        poster = Button("Print poster", self.open_print_dialog, icon="print")
        self._header = PageHeader("Standings", "", poster, self._editing)
        add(self.body, self._header, Grow(self._league), Grow(self._empty))

    def refresh(self) -> None:
        figures = figures_of(self.session)
        season, view = figures.season, self._view.value
        self._header.set("Standings", season.info.name)
        self._editing.setVisible(not self.session.read_only)
        self._league.setVisible(bool(season.forces))
        self._empty.setVisible(not season.forces)
        self._search.setEnabled(view != _RACE)
        self._shown.setCurrentWidget(self._race if view == _RACE else self._table)
        if view == _RACE:
            self._chart.set_race(figures.race)
            measure = figures.race.measure
            self._note.setText(f"{measure} after each game. Point at a name to pick out its line.")
        else:
            shown = VIEWS[view](figures)
            self._table.set_columns(shown.columns, shown.rows)
            self._note.setText(shown.note)

    def print_subject(self) -> tuple[str, str]:
        return "poster", ""

    def _view_changed(self, _view: str) -> None:
        self._search.clear()
        self.refresh()

    def _open(self, chosen: object) -> None:
        if isinstance(chosen, Row):
            self.session.go(Place.FORCES, chosen.force.id)

    def _commands(self) -> Commands:
        roster = self.session.game.roster_word
        yield Command(f"Add a paper {roster}", partial(self.session.start, "paper-force"))
        yield None
        yield from self._row_commands(self._table.selected)

    def _row_commands(self, chosen: object) -> Commands:
        force = chosen.force.id if isinstance(chosen, Row) else None
        for kind, key in (("concession", "force:0"), ("bye", "force"), ("adjust-points", "force")):
            name = self.session.club.procedure(self.session.campaign_id, kind).name
            start = partial(self.session.start, kind, {key: force} if force else {})
            yield Command(name, start, enabled=not self.session.read_only)


def _key(shown: object) -> object:
    return shown.force.id if isinstance(shown, Row) else id(shown)

"""The Standings page."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from campaign.club.league.standings import Standing
from campaign.exchange.notices import Notice, standings_notice

from ...places import Place
from ...session import Session
from ...theme import Space
from ...widgets import (
    STRETCH,
    Button,
    Card,
    Command,
    Commands,
    Grow,
    Item,
    Label,
    MenuButton,
    PageHeader,
    SearchField,
    Segmented,
    Select,
    Table,
    add,
    box,
    column,
    row,
)
from ..league_actions import HONOURS, close_season
from ..page import Page
from ..telling import copy_buttons
from .bracket import BracketView
from .figures import Figures, figures_of
from .forces_wanted import forces_wanted
from .honours import HonoursView
from .race_chart import RaceChart
from .views import VIEWS

_RACE, _BRACKET, _POINTS = "Race", "Bracket", "Points"
_ROOM_FOR_THE_RACE = 420  # with the page's heading, choices and note


class StandingsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._table: Table[object] = Table(
            "Standings", [], key=_key, hug=True, empty="No games yet.", menu=self._row_commands
        )
        self._table.row_activated.connect(self._open)
        self._chart = RaceChart()
        self._race = Card(self._chart)
        first, *others = VIEWS
        self._bracket, self._honours = BracketView(), HonoursView(session)
        views = {name: name for name in (first, _BRACKET, _RACE, *others, HONOURS)}
        views["Missions"] = f"{session.game.mission_word.capitalize()}s"
        self._view = Segmented("View", views, self._view_changed)
        self._search = SearchField("Search", self._table.set_filter)
        self._note = Label(role="small", wrap=True)
        choices = row(self._view, STRETCH, self._search)
        self._phase = Select("Phase", {}, self._phase_changed)
        copying = copy_buttons(session, "Standings", self._notice)
        self._foot = box(row(Grow(self._note), Space.L, copying))
        drawn = (Grow(one, 100) for one in (self._race, self._bracket, self._honours))
        shown: tuple[Item, ...] = (choices, self._table, self._foot, *drawn, STRETCH)
        self._league = box(column(*shown, spacing=Space.M))
        self._empty = forces_wanted(session, "Nobody is in the table yet", "standings")
        self._editing = box(
            row(
                Button("Log just a result", partial(session.start, "result"), tip="Only who won."),
                Button("League rules", partial(session.start, "league-rules")),
                MenuButton("", self._commands),
            )
        )
        poster = Button("Print poster", self.open_print_dialog, icon="print")
        self._header = PageHeader("Standings", "", self._phase, poster, self._editing)
        add(self.body, self._header, Grow(self._league), Grow(self._empty))

    def refresh(self) -> None:
        season = self.session.season
        self._phase.set_options(
            {"": "Whole league"} | {k: p.name for k, p in season.phases.items()}
        )
        self._phase.setVisible(len(season.phases) > 1)
        figures = self._figures
        self._header.set("Standings", season.info.name)
        self._editing.setVisible(not self.session.read_only)
        self._league.setVisible(bool(season.forces))
        self._empty.setVisible(not season.forces)
        view = self._offer_views(figures)
        self._search.setEnabled(view in VIEWS)
        self._table.setVisible(view in VIEWS)
        self._foot.setVisible(view in (*VIEWS, _RACE))
        self._bracket.setVisible(view == _BRACKET)
        self._honours.setVisible(view == HONOURS)
        if view == _RACE:
            measure = figures.race.measure
            self._note.setText(
                f"{measure}: each line joins up its own games. Point at a name to pick it out."
            )
        elif view == _BRACKET:
            self._bracket.show_bracket(season, figures.league.brackets[-1][1])
        elif view == HONOURS:
            self._honours.refresh()
        else:
            shown = VIEWS[view](figures)
            self._table.set_columns(shown.columns, shown.rows)
            self._note.setText(shown.note)
        self._show_race()

    @property
    def _figures(self) -> Figures:
        return figures_of(self.session, self._phase.value)

    def _offer_views(self, figures: Figures) -> str:
        """Only those that the league has use for. Gives the one to show."""
        season = figures.season
        useful = {
            _BRACKET: figures.league.brackets,
            "Sides": season.sides,
            HONOURS: season.victor or season.awards or self._view.value == HONOURS,
        }
        for name, is_useful in useful.items():
            self._view.buttons[name].setVisible(bool(is_useful))
        if not useful.get(self._view.value, True):
            self._view.set_value("Table")
        return self._view.value

    def show_subject(self, subject: str) -> None:
        if subject in self._view.buttons:
            self._view.set_value(subject)
            self._view_changed(subject)

    def _show_points(self, name: str) -> None:
        self.show_subject(_POINTS)
        self._search.setText(name)

    def _phase_changed(self, phase: str) -> None:
        self.show_subject(_BRACKET if phase and self._figures.league.brackets else self._view.value)

    def _notice(self) -> Notice:
        return standings_notice(self.session.season, self._figures.league.phase)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_race()

    def _show_race(self) -> None:
        """In its own view, and also under the league table where that leaves room."""
        spare = self.height() - self._table.sizeHint().height()
        is_whole = self._view.value == "Table" and not self._phase.value
        beneath = is_whole and spare >= _ROOM_FOR_THE_RACE
        wanted = self._view.value == _RACE or (beneath and bool(self.session.season.games))
        if wanted:
            self._chart.set_race(figures_of(self.session).race)
        self._race.setVisible(wanted)

    def print_subject(self) -> tuple[str, str]:
        return "poster", ""

    def _view_changed(self, _view: str) -> None:
        self._search.clear()
        self.refresh()

    def _open(self, chosen: object) -> None:
        if isinstance(chosen, Standing):
            self.session.go(Place.FORCES, chosen.force.id)

    def _commands(self) -> Commands:
        roster = self.session.game.roster_word
        yield Command(f"Add a paper {roster}", partial(self.session.start, "paper-force"))
        yield None
        yield from self._row_commands(self._table.selected)
        yield None
        yield Command(
            "Phases, bonuses and packs", partial(self.session.go, Place.SETTINGS, "league")
        )
        yield Command("Awards", partial(self.show_subject, HONOURS))
        closed = "It is closed already." if self.session.season.ending else ""
        yield Command("Close the season…", partial(close_season, self.session), barred=closed)

    def _row_commands(self, chosen: object) -> Commands:
        force = chosen.force.id if isinstance(chosen, Standing) else None
        if isinstance(chosen, Standing):
            yield Command("How its points came", partial(self._show_points, chosen.force.name))
        for kind in ("concession", "bye", "adjust-points", "opening"):
            key = "force:0" if kind == "concession" else "force"
            name = self.session.club.procedure_name(self.session.campaign_id, kind)
            start = partial(self.session.start, kind, {key: force} if force else {})
            yield Command(name, start, enabled=not self.session.read_only)


def _key(shown: object) -> object:
    return shown.force.id if isinstance(shown, Standing) else id(shown)

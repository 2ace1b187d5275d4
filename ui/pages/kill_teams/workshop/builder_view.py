"""The builder itself, whether on a page or in a dialog."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.app.kill_teams.builder import TeamBuilder, still_to_do
from campaign.club.season import Season
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.building.workbench import Resupplying
from campaign.rules.shadow_war.introductions import introductions
from campaign.rules.shadow_war.team import team_of

from ....theme import Space
from ....widgets import (
    Button,
    EmptyState,
    Grow,
    PageHeader,
    column,
    refill,
)
from ...building.factions import introduced_tiles
from ...building.keys import finish_by_key
from ...building.overruling import ask_overrule
from ...building.panes import three_panes
from .choices import Choices
from .details import SupplyDetails, TeamDetails
from .fighter_pane import FighterPane
from .roster_pane import RosterPane
from .tally import Tally
from .veterans import pick_veteran


class TeamBuilderView(QWidget):
    """Call `show_builder` after each change."""

    def __init__(
        self, confirm: Callable[[], None], buttons: Sequence[QWidget], verb: str = ""
    ) -> None:
        super().__init__()
        self._confirm, self._verb = confirm, verb
        self._panes: _Panes | None = None
        self._veteran = Button("Add a veteran", self._add_veteran, icon="star")
        self._accept = Button("", self._finish, kind="primary")
        self._header = PageHeader("", "", *buttons, self._veteran, self._accept)
        finish_by_key(self, self._accept)
        self._body = column()
        self.setLayout(column(self._header, Grow(self._body), spacing=Space.M))

    def show_builder(self, builder: TeamBuilder) -> None:
        self._builder, editor, progress = builder, builder.editor, builder.editor.progress
        enlisting = editor.draft.kind == "enlist"
        force = team_of(editor.state, editor.answers.get("force", ""))
        title = "New kill team" if enlisting else "Resupply"
        self._header.set(f"{'Roster' if enlisting else title}: {force.name}" if force else title)
        self._veteran.setVisible(builder.has_roster and enlisting)
        self._accept.setVisible(builder.has_roster)
        joining = "Keep this list" if force and force.fighters else "Enlist"
        self._accept.set_text(self._verb or (joining if enlisting else "Finish Resupply"))
        self._accept.bar(" ".join((progress.refusal, *still_to_do(progress))).strip())
        if not builder.has_roster:
            self._panes = None
            stuck = partial(EmptyState, "There is nothing to do here", progress.obstacle)
            self._show(_factions(builder) if builder.needs_faction else stuck(icon="crate"))
            return
        if self._panes is None or self._panes.work is not builder:
            self._panes = _Panes(builder, named=force is not None)
            self._show(self._panes)
        self._panes.refresh()

    def _show(self, body: QWidget) -> None:
        refill(self._body, Grow(body))
        body.show()
        body.setFocus()

    def _finish(self) -> None:
        if problems := self._builder.editor.progress.problems:
            if not (note := ask_overrule(self, problems)):
                return
            self._builder.editor.set("overrule", note)
        self._confirm()

    def _add_veteran(self) -> None:
        if fighter := pick_veteran(self, self._builder.editor.club, self._builder.bench):
            self._builder.add(fighter)


class _Panes(QWidget):
    def __init__(self, work: TeamBuilder, *, named: bool) -> None:
        super().__init__()
        self.work = work
        self._shown: object = None  # typing the team's name need not redraw its roster
        self._listed: list[str] = []
        resupplying = isinstance(work.bench, Resupplying)
        self._details = (
            SupplyDetails(work) if resupplying else TeamDetails(work, work.choose_faction)
        )
        self._choices, self._roster = Choices(work), RosterPane(work)
        self._tally, self._fighter = Tally(work), FighterPane(work)
        self._roster.picked.connect(self._show_fighter)
        self._roster.renaming.connect(self._fighter.start_renaming)
        self._tally.problems.chosen.connect(self._roster.select)
        self.setFocusProxy(self._choices if named else self._details)
        panes = three_panes(self._choices, column(Grow(self._roster), self._tally), self._fighter)
        self.setLayout(column(self._details, Grow(panes), spacing=Space.M))

    def refresh(self) -> None:
        work, bench, editor = self.work, self.work.bench, self.work.editor
        earlier, self._listed = self._listed, [fighter.id for fighter in bench.roster.fighters]
        shown = (bench.roster, bench.book, bench.points, work.selected)
        unchanged, self._shown = self._shown == shown, shown
        if work.fighter is None and (fighters := bench.roster.fighters):
            place = earlier.index(work.selected) if work.selected in earlier else 0
            work.selected = fighters[min(place, len(fighters) - 1)].id
        if isinstance(self._details, TeamDetails):
            self._details.refresh(editor.state, editor.answers)
        elif isinstance(bench, Resupplying):
            self._details.refresh(bench)
        self._tally.refresh(editor.progress)
        if not unchanged or isinstance(bench, Resupplying):
            self._roster.refresh()
            self._show_fighter()

    def _show_fighter(self) -> None:
        self._choices.refresh()
        self._fighter.refresh()


def _factions(builder: TeamBuilder) -> QWidget:
    season: Season = builder.editor.state
    return introduced_tiles(introductions(book_for(season.overlay)), builder.choose_faction)

"""The builder itself, whether on a page or in a dialog."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from campaign.club.season import Season
from campaign.rules.codec import Json, to_json
from campaign.rules.interview import Progress
from campaign.rules.problems import Problem, Refusal
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.building.editing import first_draft
from campaign.rules.shadow_war.building.workbench import Resupplying, Workbench, workbench

from ....session import Session
from ....theme import Space
from ....widgets import (
    Button,
    EmptyState,
    Grow,
    PageHeader,
    column,
    refill,
)
from ...building.factions import faction_tiles
from ...building.keys import finish_by_key
from ...building.overruling import ask_overrule
from ...building.panes import three_panes
from .choices import Choices
from .details import SupplyDetails, TeamDetails
from .fighter_pane import FighterPane
from .roster_pane import RosterPane
from .tally import Tally, still_to_do
from .veterans import pick_veteran
from .work import DICE, Change, Work


class Workshop(QWidget):
    """Holds no draft: it asks for each change, and is then shown the result."""

    def __init__(
        self,
        session: Session,
        change: Change,
        confirm: Callable[[], None],
        buttons: Sequence[QWidget],
        verb: str = "",
    ) -> None:
        super().__init__()
        self._session, self._change, self._confirm, self._verb = session, change, confirm, verb
        self._panes: _Panes | None = None
        self._problems: tuple[Problem, ...] = ()
        self._veteran = Button("Add a veteran", self._add_veteran, icon="star")
        self._accept = Button("", self._finish, kind="primary")
        self._header = PageHeader("", "", *buttons, self._veteran, self._accept)
        finish_by_key(self, self._accept)
        self._body = column()
        self.setLayout(column(self._header, Grow(self._body), spacing=Space.M))

    @property
    def bench(self) -> Workbench | None:
        return self._panes.work.bench if self._panes else None

    def reset(self) -> None:
        self._panes = None

    def show_draft(
        self,
        season: Season,
        kind: str,
        answers: Mapping[str, Json],
        progress: Progress[Any],
        reserved: int = 0,
    ) -> None:
        enlisting, force = kind == "enlist", season.forces.get(answers.get("force", ""))
        title = "New kill team" if enlisting else "Resupply"
        self._header.set(f"{'Roster' if enlisting else title}: {force.name}" if force else title)
        try:
            bench = workbench(season, kind, answers, reserved)
        except (Refusal, ValueError):
            bench, enlisting = None, False  # the procedure says why
        self._veteran.setVisible(bench is not None and enlisting)
        self._accept.setVisible(bench is not None)
        self._accept.set_text(self._verb or ("Enlist" if enlisting else "Finish Resupply"))
        self._accept.bar(" ".join((progress.refusal, *still_to_do(progress))).strip())
        self._problems = progress.problems
        choose = partial(self._choose_faction, season, force is not None)
        if bench is None:
            self._panes = None
            stuck = partial(EmptyState, "There is nothing to do here", progress.obstacle)
            self._show(_factions(season, choose) if enlisting else stuck(icon="crate"))
            return
        if self._panes is None:
            self._panes = _Panes(Work(bench, self._change), choose, named=force is not None)
            self._show(self._panes)
        self._panes.show_bench(bench, season, answers, progress)

    def _show(self, body: QWidget) -> None:
        refill(self._body, Grow(body))
        body.show()
        body.setFocus()

    def _choose_faction(self, season: Season, on_paper: bool, faction: str) -> None:
        """A team that has been playing on paper is taken to be mid-campaign."""
        under_way = self.bench.roster.mid_campaign if self.bench else on_paper
        book = self.bench.book if self.bench else book_for(season.overlay)
        roster = replace(first_draft(book, faction, DICE), mid_campaign=under_way)
        self._change({"roster": to_json(roster), "overrule": None}, False)

    def _finish(self) -> None:
        if self._problems:
            if not (note := ask_overrule(self, self._problems)):
                return
            self._change({"overrule": note}, False)
        self._confirm()

    def _add_veteran(self) -> None:
        work = self._panes.work if self._panes else None
        if work and (fighter := pick_veteran(self, self._session.club, work.bench)):
            work.add(fighter)


class _Panes(QWidget):
    def __init__(self, work: Work, choose_faction: Callable[[str], None], *, named: bool) -> None:
        super().__init__()
        self.work = work
        self._shown: object = None  # typing the team's name need not redraw its roster
        resupplying = isinstance(work.bench, Resupplying)
        self._details = SupplyDetails(work) if resupplying else TeamDetails(work, choose_faction)
        self._choices, self._roster = Choices(work), RosterPane(work)
        self._tally, self._fighter = Tally(work), FighterPane(work)
        self._roster.picked.connect(self._show_fighter)
        self._roster.renaming.connect(self._fighter.start_renaming)
        self._tally.problems.chosen.connect(self._roster.select)
        self.setFocusProxy(self._choices if named else self._details)
        panes = three_panes(self._choices, column(Grow(self._roster), self._tally), self._fighter)
        self.setLayout(column(self._details, Grow(panes), spacing=Space.M))

    def show_bench(
        self, bench: Workbench, season: Season, answers: Mapping[str, Json], progress: Progress[Any]
    ) -> None:
        work = self.work
        earlier = [fighter.id for fighter in work.roster.fighters]
        unchanged = self._shown == (
            shown := (bench.roster, bench.book, bench.points, work.selected)
        )
        bench.keep_cards_of(work.bench)
        work.bench, self._shown = bench, shown
        if work.fighter is None and (fighters := bench.roster.fighters):
            place = earlier.index(work.selected) if work.selected in earlier else 0
            work.selected = fighters[min(place, len(fighters) - 1)].id
        if isinstance(self._details, TeamDetails):
            self._details.refresh(season, answers)
        elif isinstance(bench, Resupplying):
            self._details.refresh(bench)
        self._tally.refresh(progress)
        if not unchanged or isinstance(bench, Resupplying):
            self._roster.refresh()
            self._show_fighter()

    def _show_fighter(self) -> None:
        self._choices.refresh()
        self._fighter.refresh()


def _factions(season: Season, choose: Callable[[str], None]) -> QWidget:
    factions = book_for(season.overlay).factions.factions
    return faction_tiles({key: one.name for key, one in factions.items()}, choose)

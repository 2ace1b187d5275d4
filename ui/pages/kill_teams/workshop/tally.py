"""Points left and problems, which stay in view under the roster."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from campaign.app.kill_teams.builder import TeamBuilder, still_to_do
from campaign.rules.interview import Progress
from campaign.rules.problems import Problem
from campaign.rules.shadow_war.building.workbench import Resupplying
from campaign.rules.wording import counted

from ....theme import Space
from ....widgets import Button, Card, Label, column
from ...building.verdict import PointsLeft, ProblemList


class Tally(QWidget):
    def __init__(self, work: TeamBuilder) -> None:
        super().__init__()
        self._work = work
        self._points = PointsLeft()
        self._value = Label(role="heading")
        self.problems = ProblemList()
        self._mend = Button("Drop what no longer holds", self._drop_stale, kind="link")
        self._misgivings = Label(tone="warning", wrap=True)
        lines = (self._points, self._value, self._misgivings, self.problems, self._mend)
        self.setLayout(column(Card(*lines, margins=Space.M)))

    def refresh(self, progress: Progress[Any]) -> None:
        bench = self._work.bench
        refused = (Problem(progress.refusal),) if progress.refusal else ()
        remarks = [*bench.verdict.cautions, *still_to_do(progress)]
        remarks += [*self._work.earnings, *bench.house_rules]
        if note := progress.answers.get("overrule"):
            remarks.append(f"Allowed by the organiser: {note}")
        if isinstance(bench, Resupplying):
            remarks += bench.changes() or ["Nothing has changed yet. Points not spent are lost."]
        problems = (*refused, *bench.verdict.problems)
        verdict = replace(bench.verdict, problems=problems, cautions=tuple(remarks))
        self.problems.set(verdict)
        self._points.set(verdict, bench.points or 0)
        self._points.setVisible(bool(bench.points))
        self._value.setText(f"Worth {counted(verdict.total, 'point')}, with no limit")
        self._value.setVisible(bench.points is None)
        misgivings = bench.misgivings() if progress.done else []
        self._misgivings.setText("\n".join(misgivings))
        self._misgivings.setVisible(bool(misgivings))
        self._mend.setVisible(
            isinstance(bench, Resupplying) and bool(bench.without_stale_changes())
        )

    def _drop_stale(self) -> None:
        if isinstance(bench := self._work.bench, Resupplying):
            self._work.editor.update(bench.without_stale_changes())

"""One game's report: what came of it, and the dice."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from campaign.club.badges import badge_of
from campaign.club.history.report import Aftermath, Line, Report
from campaign.exchange.notices import Notice, report_notice
from campaign.rules.campaign import Side
from campaign.rules.wording import dotted

from ...families import family_of
from ...places import Place
from ...session import Session
from ...theme import Space
from ...widgets import (
    STRETCH,
    BadgeView,
    Button,
    Card,
    Chip,
    Divider,
    Grow,
    Item,
    Label,
    Passage,
    Passages,
    Reader,
    Segmented,
    box,
    column,
    grid,
    refill,
    row,
)
from ..history.marks import mark_chip
from ..telling import copy_buttons


class ReportView(Card):
    """`actions` go beside the choice of view."""

    def __init__(self, session: Session, *actions: Item) -> None:
        self._session = session
        self._report: Report | None = None
        self._about = Label(role="muted", elide=True)
        self._headline = Label(role="heading", wrap=True)
        views = {"outcome": "Outcome", "dice": family_of(session.game).answers_view}
        self._view = Segmented("Report", views, lambda _: self._show_body())
        self._scroll = Reader("The report", spacing=Space.M, margins=(0, 0, Space.XS, 0))
        super().__init__(
            column(self._about, self._headline, spacing=2),
            row(self._view, STRETCH, *actions, spacing=Space.XS),
            Grow(self._scroll),
            row(STRETCH, copy_buttons(session, "Report", self._notice)),
            spacing=Space.M,
        )

    def show_report(self, report: Report) -> None:
        self._report, event = report, report.event
        paper = "Result only" if report.game.kind == "result" else ""
        self._about.setText(dotted(event.heading, event.when, paper))
        self._headline.setText(report.headline)
        self._show_body()

    def _notice(self) -> Notice:
        assert self._report
        return report_notice(self._session.season, self._report)

    def _show_body(self) -> None:
        if report := self._report:
            items = self._outcome(report) if self._view.value == "outcome" else _dice(report)
            refill(self._scroll.body, *items, STRETCH)
            self._scroll.verticalScrollBar().setValue(0)

    def _outcome(self, report: Report) -> Iterator[Item]:
        if chip := mark_chip(report.event.mark):
            yield row(chip, Grow(Label(report.event.reason, "muted", wrap=True)))
        sides = map(self._side, report.game.sides, report.sides)
        yield grid(*sides, columns=2, spacing=Space.L)
        yield from (Label(remark, wrap=True) for remark in report.remarks)
        if report.event.entered:
            yield Label(report.event.entered, "small", wrap=True)
        if report.game.notes:
            yield column(Label("Notes", "caption"), Label(report.game.notes, wrap=True), spacing=2)

    def _side(self, played: Side, side: Aftermath) -> QWidget:
        badge = BadgeView(badge_of(self._session.season, side.force))
        name = row(badge, Grow(Label(side.name, "strong", wrap=True)))
        result = Chip(side.result, "good" if played.outcome == "won" else "neutral")
        link = None
        if side.force in self._session.season.forces:
            link = Button(
                "History", partial(self._session.go, Place.HISTORY, side.force), kind="link"
            )
        told = Passages(Passage(sentence, gap=6) for sentence in side.sentences)
        points = (
            Label(f"League points: {side.working}", "small", wrap=True) if side.working else None
        )
        return box(
            column(name, row(result, STRETCH, link), points, Divider(), told, STRETCH, spacing=6)
        )


def _dice(report: Report) -> Iterator[Item]:
    names = [side.name for side in report.sides]
    if not report.lines:
        yield Label("No dice were recorded for this game.", "muted")
    for step, lines in report.steps.items():
        yield column(Label(step, "strong", tone="accent"), Divider(), spacing=2) if step else None
        for sided, run in groupby(lines, key=lambda line: bool(line.side)):
            block = list(run)
            if sided:
                own = ([line for line in block if line.side == name] for name in names)
                yield grid(*map(_rolls, own), columns=2, spacing=Space.L)
            else:
                yield _rolls(block)


def _rolls(lines: Sequence[Line]) -> QWidget:
    side = Label(lines[0].side, "caption", elide=True) if lines and lines[0].side else None
    return box(column(side, Passages(_asked_and_answered(lines)), STRETCH, spacing=6))


def _asked_and_answered(lines: Sequence[Line]) -> Iterator[Passage]:
    for line in lines:
        yield Passage(dotted(line.prompt, line.by), "small", gap=6)
        yield Passage(line.answer, "strong" if line.dice else "body")

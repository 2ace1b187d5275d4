"""The Club night page."""

import datetime
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QWidget

from campaign.club.league.phases import present_phase
from campaign.club.league.schedule import Schedule
from campaign.club.league.waiting import league_waiting
from campaign.club.league.wording import describe_phase
from campaign.rules.game import Waiting

from ... import first_use
from ...session import Session
from ...theme import Space
from ...widgets import Banner, Button, Grow, PageHeader, Segmented, add, column, refill
from ..league_actions import follow
from ..log_game.after_game import AfterGame
from ..page import Page
from ..standings.bracket import BracketView
from ..standings.forces_wanted import forces_wanted
from .tonight import TonightView

ROUNDS, BRACKET, PHONES = "Rounds", "Bracket", "Phones"

_MOST_BANNERS = 2


class ClubNightPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._rounds, self._bracket = TonightView(session), BracketView()
        self._phones: QWidget | None = None
        views = {one: one for one in (ROUNDS, BRACKET, PHONES)}
        self._view = Segmented("View", views, lambda _: self.refresh())
        self._empty = forces_wanted(session, "It takes two to be paired", "club-night")
        tip = "With the next pairings."
        poster = Button("Print poster", self.open_print_dialog, icon="print", tip=tip)
        display = Button("Display", lambda: first_use.open_display(session), tip="For a projector.")
        self._header = PageHeader("Club night", "", self._view, display, poster)
        self._after_game = AfterGame(session)
        self._waiting = column(spacing=Space.XS)
        self.body.setSpacing(Space.M)
        add(self.body, self._header, self._after_game, self._waiting)
        add(self.body, Grow(self._rounds), Grow(self._bracket), Grow(self._empty))

    def refresh(self) -> None:
        session, season, today = self.session, self.session.season, datetime.date.today()
        phase = present_phase(season, today)
        about = f"{phase.name}: {describe_phase(season, phase)}" if season.has_phases else ""
        self._header.set("Club night", about or "Who plays whom")
        self._after_game.refresh()
        bracket = next(reversed(Schedule(season).brackets.values()), None)
        self._view.buttons[BRACKET].setVisible(bracket is not None)
        if self._view.value == BRACKET and not bracket:
            self._view.set_value(ROUNDS)
        view, enough = self._view.value, len(season.forces) > 1
        waiting = league_waiting(season, today) if view != PHONES and not session.read_only else ()
        refill(self._waiting, *map(self._banner, islice(waiting, _MOST_BANNERS)))
        self._empty.setVisible(view == ROUNDS and not enough)
        if view == ROUNDS and enough:
            self._rounds.refresh()
        self._rounds.setVisible(view == ROUNDS and enough)
        if bracket:
            self._bracket.show_bracket(season, bracket)
        self._bracket.setVisible(view == BRACKET)
        if view == PHONES and not self._phones:
            self._phones = first_use.phones_view(session)
            add(self.body, Grow(self._phones))
        if self._phones:
            self._phones.setVisible(view == PHONES)

    def _banner(self, waiting: Waiting) -> Banner:
        link = waiting.link
        button = Button(link.label, partial(follow, self.session, link)) if link else None
        return Banner(waiting.text, button)

    def drafts_progressed(self) -> None:
        self._rounds.show_progress()

    def show_subject(self, subject: str) -> None:
        self._view.set_value(subject if subject in self._view.buttons else ROUNDS)
        self.refresh()

    def visit(self, subject: str) -> None:
        """Enter then does whatever the evening needs next."""
        super().visit(subject)
        self.drafts_progressed()
        if not self._after_game.focus_errand() and not self._rounds.isHidden():
            self._rounds.take_focus()

    def print_subject(self) -> tuple[str, str]:
        return "poster", ""

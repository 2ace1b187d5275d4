"""One round at a time, beside the list of who came."""

import datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.app import rounds
from campaign.club.league.pairing import swapped
from campaign.club.league.phases import present_phase, taking_part
from campaign.club.league.records import NO_ROUND, Round
from campaign.club.league.rounds import round_answers
from campaign.club.league.running import cannot_pair, paired_again
from campaign.club.league.schedule import Schedule
from campaign.club.league.waiting import is_over
from campaign.exchange.notices import digest_notice, pairings_notice
from campaign.rules.dates import long_date
from campaign.rules.wording import dotted

from ... import first_use
from ...session import Session
from ...theme import Space, restyle
from ...widgets import (
    STRETCH,
    Banner,
    Button,
    Card,
    Command,
    Commands,
    EmptyState,
    Grow,
    Label,
    MenuButton,
    Select,
    box,
    column,
    fixed,
    row,
)
from ..league_actions import close_round
from ..telling import copy_buttons
from .attendance import WIDTH, Attendance
from .board import Board
from .results_grid import ResultsGrid


class TonightView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._present_round = ""  # the view turns to it whenever it changes
        self._paired: set[str] | None = None
        self._checked_in: set[str] = set()
        self._attendance = Attendance()
        self._attendance.changed.connect(self._ticks_changed)
        self._pair = Button("Pair", self._new_round, kind="primary", elide=True)
        self._register = fixed(WIDTH, box(column(Grow(self._attendance), self._pair)))
        self._round = self._round_card()
        self._other_ways = box(
            row(
                Button("Draw a round robin", partial(session.start, "round-robin")),
                Button("Date a round ahead", partial(session.start, "plan-round")),
            )
        )
        self._empty = EmptyState(
            "Tick who came, then pair them",
            "Near ranks meet, rematches are avoided, and the bye goes round.",
            self._other_ways,
            icon="club-night",
        )
        self._undrawn = EmptyState("The draw has yet to be made", icon="club-night")
        shown = map(Grow, (self._round, self._empty, self._undrawn))
        self.setLayout(row(self._register, *shown, spacing=Space.L))

    def _round_card(self) -> Card:
        session = self._session
        self._choice = Select("Round", {}, lambda _: self.refresh())
        tip = "Change the date or the mission."
        self._when = Button("", self._plan, kind="link", elide=True, tip=tip)
        self._results = Button("Enter results", self._enter_results, tip="The whole round at once.")
        self._more = MenuButton("", self._commands)
        self._more.setAccessibleName("The round's other commands")
        self._board = Board(session, self._swap)
        self._hint = Label(role="small", elide=True)
        self._latecomers = Banner(
            "Who came has changed. Redoing moves as few tables as it can.",
            Button("Redo the pairings", self._redo),
        )
        pairings = copy_buttons(
            session, "Pairings", lambda: pairings_notice(session.season, self._shown)
        )
        digest = copy_buttons(
            session, "Night's digest", lambda: digest_notice(session.club, session.season)
        )
        return Card(
            row(self._choice, self._when, STRETCH, self._results, self._more),
            self._latecomers,
            Grow(self._board),
            row(Grow(self._hint), pairings, Space.S, digest),
            spacing=Space.M,
        )

    @property
    def _shown(self) -> Round:
        return self._session.season.rounds.get(self._choice.value, NO_ROUND)

    def refresh(self) -> None:
        session, season = self._session, self._session.season
        schedule = Schedule(season, session.app.drafts())
        phase, present = present_phase(season, datetime.date.today()), schedule.present()
        self._choice.set_options({one.id: schedule.name_of(one) for one in schedule.rounds})
        if present and present.id != self._present_round:
            self._choice.set_value(present.id)
        self._present_round = present.id if present else ""
        can_pair = not cannot_pair(season, phase)
        self._register.setVisible(can_pair and not session.read_only)
        self._other_ways.setVisible(not session.read_only and phase.format == "open")
        self._round.setVisible(bool(schedule.rounds))
        self._empty.setVisible(can_pair and not schedule.rounds)
        self._undrawn.setVisible(not (can_pair or schedule.rounds))
        free = taking_part(season, phase)
        self._attendance.show_forces(season, free)
        latest = self._latest
        paired = set(latest.forces) & {one.id for one in free}
        if paired != self._paired:
            everyone = {one.id for one in free} if phase.format == "swiss" else set()
            self._paired = paired
            self._attendance.tick(paired or self._attendance.present or everyone)
        self.show_progress()
        if schedule.rounds:
            self._show_round(schedule, self._shown)

    @property
    def _latest(self) -> Round:
        """The last to have been paired."""
        every = reversed(self._session.season.rounds.values())
        return next((one for one in every if one.kind == "paired" and one.pairs), NO_ROUND)

    def _show_round(self, schedule: Schedule, round_: Round) -> None:
        session, tables = self._session, schedule.tables(round_)
        self._when.set_text(
            dotted(long_date(round_.date) if round_.date else "No date", round_.mission)
        )
        self._when.setEnabled(not session.read_only)
        for editing in (self._results, self._more):
            editing.setVisible(not session.read_only)
        free = any(not one.started for one in tables)
        self._results.bar("" if free else "No table is waiting for a result.")
        played = f"{sum(bool(one.game) for one in tables)} of {len(tables)} played" * bool(tables)
        swapping = "Click a name to swap it" * (free and round_.kind != "knockout")
        self._hint.setText(dotted(played, "Closed" if round_.closed else swapping))
        self._board.show_tables(schedule, round_)

    def show_progress(self) -> None:
        """Checking in ticks a force once, so the organiser can still untick it."""
        was, now = self._checked_in, self._session.checked_in
        self._checked_in = set(now)
        self._attendance.tick((self._attendance.present | (now - was)) - (was - now))
        self._board.show_progress()

    def take_focus(self) -> None:
        if self._round.isHidden() or not self._board.focus_next_table():
            (self._choice if self._register.isHidden() else self._attendance).setFocus()

    def _ticks_changed(self) -> None:
        present, latest = self._attendance.present, self._latest
        again = "a new round of " if latest.pairs else ""
        self._pair.set_text(f"Pair {again}{len(present)}" if len(present) > 1 else "Pair")
        self._pair.bar("" if len(present) > 1 else "Tick at least two.")
        schedule, today = Schedule(self._session.season), datetime.date.today()
        unfinished = not latest.closed and bool(schedule.unplayed(latest))
        is_due = not (unfinished or is_over(schedule, present_phase(schedule.season, today), today))
        restyle(self._pair, kind="primary" if is_due else "normal")
        has_room = unfinished or (bool(latest.sitting_out) and not latest.closed)
        is_on_show = latest.id == self._choice.value and not self._register.isHidden()
        self._latecomers.setVisible(has_room and is_on_show and present != self._paired)

    def _commands(self) -> Commands:
        session, round_, season = self._session, self._shown, self._session.season
        phase = present_phase(season, datetime.date.today())
        sheets = partial(first_use.open_print_dialog, session, "game-sheet", round_.id)
        yield Command("Date and mission…", self._plan)
        yield Command("Print its game sheets…", sheets)
        close = partial(close_round, session, round_.id)
        yield Command("Close the round", close, barred=_cannot_close(round_))
        yield None
        if not cannot_pair(season, phase):
            yield Command("Date a round ahead…", self._plan_ahead)
            yield Command("Draw a round robin…", partial(session.start, "round-robin"))
            if any(one.kind == "fixtures" for one in season.rounds.values()):
                yield Command("Clear the round robin", partial(session.do, "clear-fixtures", {}))
        if "lock-lists" in session.game.club_kinds:
            yield Command(
                "Lock the lists…", partial(session.start, "lock-lists", {"phase": phase.id})
            )

    def _turn_to(self, round_id: str) -> None:
        self._choice.set_value(round_id)
        self.refresh()

    def _plan(self) -> None:
        self._session.start("plan-round", {"round": self._shown.id})

    def _plan_ahead(self) -> None:
        if (entry := self._session.start("plan-round")) and entry.id in self._session.season.rounds:
            self._turn_to(entry.id)

    def _enter_results(self) -> None:
        ResultsGrid(self._session, self._shown).run()

    def _new_round(self) -> None:
        session = self._session
        if session.record(lambda: rounds.pair(session.app, self._attendance.present)):
            self._turn_to(self._latest.id)
            self.take_focus()

    def _redo(self) -> None:
        session, present = self._session, self._attendance.present
        again = paired_again(session.season, self._shown, present, session.app.drafts())
        session.do("round", round_answers(again))

    def _swap(self, first: str, second: str) -> None:
        self._session.do("round", round_answers(swapped(self._shown, first, second)))


def _cannot_close(round_: Round) -> str:
    if round_.kind == "knockout":
        return "A knockout's round ends when each table has a winner."
    if round_.closed:
        return "It is closed already."
    return "" if round_.pairs else "Pair it first."

"""A whole round's results, typed into one grid."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from campaign.app.rounds import TableResult, by_the_scores, log_results
from campaign.club.league.phases import phase_of_round
from campaign.club.league.points import routed_doubt
from campaign.club.league.records import Round
from campaign.club.league.schedule import RoundTable, Schedule
from campaign.club.league.telling import title_of, with_player
from campaign.club.season import Season
from campaign.rules.campaign import Outcome

from ...session import Session
from ...theme import Space, note_keys
from ...widgets import (
    STRETCH,
    Check,
    Dialog,
    Divider,
    Grow,
    Label,
    Scroll,
    Segmented,
    add,
    box,
    column,
    confirm,
    fixed,
    row,
    scroll_to,
)

_DRAW = "d"
_FIELD, _WINNER, _NUMBER = 62, 168, 22  # widths
_ROW, _MOST_IN_VIEW = 57, 7
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class _Figures(QWidget):
    """One for each seat. Blank means not given."""

    changed = Signal()

    def __init__(self, what: str, names: Sequence[str]) -> None:
        super().__init__()
        self.what, self.fields = what, [fixed(_FIELD, QLineEdit()) for _ in names]
        for field, name in zip(self.fields, names, strict=True):
            field.setAccessibleName(f"{what}: {name}")
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,5}"), field))
            field.textEdited.connect(self.changed)
        self.setLayout(row(*self.fields, spacing=Space.XS))

    @property
    def values(self) -> list[int | None]:
        texts = ("" if self.isHidden() else field.text() for field in self.fields)
        return [int(text) if text else None for text in texts]

    @property
    def is_begun(self) -> bool:
        return any(one is not None for one in self.values)


class _Line(QWidget):
    changed = Signal()
    answered = Signal()

    def __init__(self, season: Season, table: RoundTable) -> None:
        super().__init__()
        self.table, self._season = table, season
        self._names = [season.name_of(force) for force in table.pair]
        self.scores = _Figures(season.score_word.capitalize(), self._names)
        self.routed = _Figures("Points routed", self._names)
        seats = {str(seat): str(seat) for seat in range(1, len(table.pair) + 1)}
        draw = {} if table.round.kind == "knockout" else {_DRAW: "Draw"}
        self.winner = fixed(
            _WINNER, Segmented(f"Winner of table {table.number}", seats | draw, self._chosen)
        )
        self._is_chosen = False  # by hand, and so no longer following the scores
        self._labels = [Label(role="strong", elide=True) for _ in table.pair]
        for figures in (self.scores, self.routed):
            figures.changed.connect(self.follow_scores)
        names = Grow(column(*self._labels, spacing=0))
        number = fixed(_NUMBER, Label(str(table.number), "muted"))
        self.setLayout(row(number, names, self.scores, self.routed, self.winner, spacing=Space.L))
        self.follow_scores()

    @property
    def stops(self) -> list[QWidget]:
        """Where Enter goes, which is past a winner whom the scores have settled."""
        fields = [f for one in (self.scores, self.routed) if not one.isHidden() for f in one.fields]
        is_open = self._is_chosen or not self.winner.value
        return [*fields, *[self.winner.buttons[self.winner.value or "1"]] * is_open]

    @property
    def is_begun(self) -> bool:
        return bool(self.winner.value) or self.scores.is_begun or self.routed.is_begun

    @property
    def lack(self) -> str:
        league, blank = self._season.league, "or type 0"
        needs = (_needs_scores(self._season, self.table.round), league.uses_routed)
        for figures, is_needed in zip((self.scores, self.routed), needs, strict=True):
            if (is_needed or figures.is_begun) and None in figures.values:
                return f"Table {self.table.number} needs its {figures.what.lower()}, {blank}."
        return "" if self.winner.value else f"Table {self.table.number} needs its winner."

    @property
    def doubt(self) -> str:
        scores, winner = [one or 0 for one in self.scores.values], self.winner.value
        is_lower = winner.isdecimal() and scores[int(winner) - 1] < max(scores)
        season, round_ = self._season, self.table.round
        doubt = routed_doubt(phase_of_round(season, round_), self.routed.values)
        doubt = doubt or "the winner has the lower score" * is_lower
        return doubt and f"At table {self.table.number}, {doubt}."

    @property
    def result(self) -> TableResult:
        winner = self.winner.value
        outcomes: list[Outcome] = [
            "drawn" if winner == _DRAW else "won" if winner == str(seat) else "lost"
            for seat in range(1, len(self._names) + 1)
        ]
        return TableResult(self.table, outcomes, self.scores.values, self.routed.values)

    def follow_scores(self) -> None:
        if not self._is_chosen:
            ruled = by_the_scores(
                self._season, self.table.round, self.scores.values, self.routed.values
            )
            self.winner.set_value(
                str(ruled.index("won") + 1) if "won" in ruled else _DRAW * bool(ruled)
            )
        self._show_winner()

    def _chosen(self, _winner: str) -> None:
        self._is_chosen = True
        self._show_winner()

    def _show_winner(self) -> None:
        for seat, (label, force) in enumerate(zip(self._labels, self.table.pair, strict=True), 1):
            label.setText(f"{seat}   {with_player(self._season, force)}")
            label.set_tone("accent" if self.winner.value == str(seat) else None)
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only the winner's buttons let a digit through."""
        key = event.text().lower()
        if key in self.winner.buttons and self.winner.isAncestorOf(self.focusWidget()):
            self.winner.set_value(key)
            self._chosen(key)
            self.answered.emit()
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._is_chosen = False
            self.follow_scores()
        else:
            super().keyPressEvent(event)


def _heading(what: str) -> QWidget:
    seats = (Grow(Label(seat, "caption", centre=True)) for seat in "12")
    return box(column(Label(what, "caption", centre=True), row(*seats), spacing=0))


def _needs_scores(season: Season, round_: Round) -> bool:
    """Frozen rosters gain no caches."""
    if season.tally_name:
        return not phase_of_round(season, round_).frozen
    return bool(season.league.score_points)


class ResultsGrid(Dialog):
    """A table left blank stays open."""

    def __init__(self, session: Session, round_: Round) -> None:
        season, schedule = session.season, Schedule(session.season, session.app.drafts())
        super().__init__(session.front, f"Results: {title_of(schedule, round_)}", width=820)
        self._session = session
        self._lines = [_Line(season, one) for one in schedule.tables(round_) if not one.started]
        league, word = season.league, season.score_word.capitalize()
        self._scored = Check(
            word,
            self._show_columns,
            value=_needs_scores(season, round_) or (league.uses_score and not season.tally_name),
        )
        self._routed = Check("Points routed", self._show_columns, value=league.uses_routed)
        self._scored.setEnabled(not (season.tally_name or league.score_points))
        self._routed.setEnabled(not league.uses_routed)
        pair = 2 * _FIELD + Space.XS
        self._heads = [fixed(pair, _heading(one)) for one in (word, "Points routed")]
        winner = fixed(_WINNER, Label("Winner", "caption", centre=True))
        heads = row(STRETCH, *self._heads, winner, spacing=Space.L, margins=(0, 0, Space.M, 0))
        lines = (box(column(one, Divider(), spacing=Space.S)) for one in self._lines)
        grid = Scroll(*lines, STRETCH, spacing=Space.S, margins=(0, 0, Space.M, 0))
        grid.setMinimumHeight(_ROW * min(len(self._lines), _MOST_IN_VIEW))
        self._note = Label(role="small", elide=True)
        keys = "1 or 2" if round_.kind == "knockout" else "1, 2, or D for a draw"
        advice = f"Type each figure and press Enter. Only where that stops at Winner, press {keys}."
        add(self.body, Label(advice, "muted", wrap=True), heads, Grow(grid), self._note)
        if not season.tally_name:
            for place, check in enumerate((self._scored, self._routed)):
                self.buttons.insertWidget(place, check)
        self._save = self.add_buttons("Log the results", self._log)
        for line in self._lines:
            line.changed.connect(self._show_state)
            line.answered.connect(partial(self._move_past, line))
        self._show_columns()

    def _show_columns(self, _ticked: bool = False) -> None:
        scored, routed = self._scored.isChecked(), self._routed.isChecked()
        for head, is_shown in zip(self._heads, (scored, routed), strict=True):
            head.setVisible(is_shown)
        for line in self._lines:
            line.scores.setVisible(scored)
            line.routed.setVisible(routed)
            line.follow_scores()

    @property
    def _begun(self) -> list[_Line]:
        return [line for line in self._lines if line.is_begun]

    def _show_state(self) -> None:
        lack = next(filter(None, (line.lack for line in self._begun)), "")
        doubts = " ".join(filter(None, (line.doubt for line in self._begun)))
        self._save.bar(lack if self._begun else "Enter a result first.")
        self._note.setText(doubts or lack or f"{len(self._begun)} of {len(self._lines)} entered.")
        self._note.set_tone("warning" if doubts else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        here = self.focusWidget()
        line = next((one for one in self._lines if one.isAncestorOf(here)), None)
        if not (line and event.key() in _ENTER):
            super().keyPressEvent(event)
        elif here in line.stops[:-1]:
            self._go_to(line.stops[line.stops.index(here) + 1])
        else:
            self._move_past(line)

    def _move_past(self, line: _Line) -> None:
        later = self._lines[self._lines.index(line) + 1 :]
        lacking = [one for one in self._begun if one.lack]
        self._go_to(next((one.stops[0] for one in (*later, *lacking)), self._save))

    def _go_to(self, stop: QWidget) -> None:
        note_keys(self)
        stop.setFocus(Qt.FocusReason.TabFocusReason)
        scroll_to(stop)

    def _log(self) -> None:
        results, campaign = [line.result for line in self._begun], self._session.campaign_id
        if self._session.act(lambda batch: log_results(batch, campaign, results)):
            self.accept()

    def reject(self) -> None:
        text = "What you have typed has not been logged."
        if not self._begun or confirm(self, "Leave the results?", text, "Leave them", danger=True):
            super().reject()

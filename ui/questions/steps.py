"""A long procedure, one step at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from campaign.app.editor import Editor
from campaign.rules.interview import Asked
from campaign.rules.questions import Choice, Roll
from campaign.rules.steps import SUMMARY, Steps

from ..session import Session
from ..theme import Space
from ..widgets import STRETCH, Button, Card, Grow, Label, Scroll, box, column, refill, row
from .consequences import Consequences, sentences
from .field import is_roll_all
from .form import ProcedureForm
from .step_bar import StepBar
from .summary import Afterwards, summary

_DICE_KEYS = "Type each die, click the row that came up, or press R to have it rolled."
_GRID_KEYS = "Arrow to a row and type its answer's initial. PgDn changes sides. Enter goes on."
_CHOICE_KEYS = "Click an answer, or type its first letter and press Enter."
_LOSING_KEYS = "One answer here loses something, so choose with a click or the space bar."
_MUSTERED = "Not played yet? Leave it open, and come back with the result."
_SUMMED_UP = "Nothing counts until you confirm. Whatever follows the game can wait."


def _keys_for(asked: list[Asked]) -> str:
    waiting = [one.question for one in asked if one.value is None]
    if waiting and isinstance(waiting[0], Choice) and waiting[0].loses:
        return _LOSING_KEYS
    if waiting:
        return {Roll: _DICE_KEYS, Choice: _CHOICE_KEYS}.get(type(waiting[0]), "")
    rows = any(isinstance(one.question, Choice) and one.question.in_grid for one in asked)
    return _GRID_KEYS if rows else ""


def _more_below(scroll: Scroll) -> Button:
    """Next is lit as soon as nothing is needed, which can be with a whole team out of sight."""
    bar = scroll.verticalScrollBar()
    page_down = partial(bar.triggerAction, bar.SliderAction.SliderPageStepAdd)
    more = Button("More below", page_down, kind="link", icon="down")
    more.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def follow(*_: int) -> None:
        more.setVisible(bar.maximum() - bar.value() > Space.XL)

    bar.rangeChanged.connect(follow)
    bar.valueChanged.connect(follow)
    more.hide()
    return more


class GameSteps(QWidget):
    """Call `present` after each change to the source."""

    def __init__(
        self,
        session: Session,
        source: Editor,
        names: tuple[str, ...],
        on_confirm: Callable[[], object],
        *,
        confirm_text: str = "Confirm",
        afterwards: Afterwards = None,
    ) -> None:
        super().__init__()
        self._source, self._names = source, names
        self._on_confirm, self._confirm_text = on_confirm, confirm_text
        self._afterwards = afterwards
        self._step = ""
        self._was_open = self._just_finished = False
        self._bar = StepBar(self._steps.every)
        self._bar.chosen.connect(self._go)
        corner = column()
        self._form = ProcedureForm(session, follows_links=afterwards is not None, corner=corner)
        self._form.answered.connect(self._move_on)
        self._consequences = Consequences("Nothing counts until the summary is confirmed.")
        self._scroll = Scroll(self._form, STRETCH, spacing=0, margins=(Space.L, Space.M) * 2)
        self._so_far = Scroll(self._consequences, STRETCH)
        panel = Card(Grow(self._so_far), title="So far")
        panel.setMinimumWidth(236)
        questions = Card(self._scroll, margins=0)
        aside = column(corner, Grow(panel))
        self._asking = box(row(Grow(questions, 4), Grow(aside), spacing=Space.L))
        self._summary = Scroll()
        self._back = Button("Back", lambda: self._go(self._steps.before(self._step)), icon="back")
        self._next = Button("Next", self._onward, kind="primary")
        self._next.setMinimumWidth(110)
        self._keys = Label(role="small", elide=True, centre=True)
        tip = "Rolls everything that is waiting, up to the next decision (Shift+R)"
        self._roll_all = Button("Roll all", self._roll_outstanding, icon="dice", tip=tip)
        for button in (self._back, self._next, self._roll_all):
            button.refused.connect(self.take_focus)
        foot = row(
            self._next, _more_below(self._scroll), Grow(self._keys), self._roll_all, self._back
        )
        foot.setDirection(foot.Direction.RightToLeft)  # so that Tab comes to Next first
        self.setLayout(
            column(self._bar, Grow(self._asking), Grow(self._summary), foot, spacing=Space.M)
        )

    @property
    def _steps(self) -> Steps:
        return Steps(self._names, self._source.progress)

    def present(self) -> None:
        steps, progress = self._steps, self._source.progress
        earlier, self._step = self._step, steps.nearest(self._source.step or self._step)
        is_open = steps.furthest == self._step
        self._just_finished = self._was_open and not is_open and earlier == self._step
        self._was_open = is_open
        summing_up = self._step == SUMMARY
        self._bar.present(steps, self._step)
        self._form.present(self._source, self._step)
        self._consequences.present(sentences(progress))
        refill(self._summary.body, summary(progress, self._afterwards) if summing_up else None)
        self._summary.body.addStretch(1)
        self._asking.setVisible(not summing_up)
        self._summary.setVisible(summing_up)
        mustered = self._afterwards and self._step == self._names[0] and not is_open
        advice = _MUSTERED if mustered else _keys_for(steps.asked_in(self._step))
        self._keys.setText(_SUMMED_UP if summing_up and self._afterwards else advice)
        self._back.bar("" if steps.before(self._step) else "This is the first step.")
        self._roll_all.setVisible(not summing_up)
        can_roll = is_open and self._source.outstanding_rolls()
        self._roll_all.bar("" if can_roll else "No roll is waiting.")
        self._next.set_text(self._confirm_text if summing_up else "Next")
        self._next.bar(progress.obstacle if is_open else "")
        if earlier != self._step:
            self._scroll.verticalScrollBar().setValue(0)
            self.take_focus()

    def take_focus(self) -> None:
        found = self._form.focus_open_question() or self._form.focus_first_row()
        if not found and self._next.isEnabled():
            self._next.setFocus(Qt.FocusReason.TabFocusReason)

    def _move_on(self) -> None:
        if self._just_finished and self._steps.may_hurry_past(self._step):
            self._onward()
        else:
            self.take_focus()

    def _roll_outstanding(self) -> None:
        step = self._step
        self._source.roll_outstanding()
        if self._steps.may_hurry_past(step):
            self._go(self._steps.furthest)
        self.take_focus()
        if self._step == step and self._next.isEnabled():
            self._form.show_last_roll()

    def _onward(self) -> None:
        if self._step == SUMMARY:
            self._on_confirm()
        else:
            self._go(self._steps.after(self._step))

    def _go(self, step: str) -> None:
        if step and step != self._source.step:
            self._source.set_step(step)
        else:
            self.present()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_roll_all(event):
            self._roll_all.click()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self._next.isEnabled():
            self._onward()
        else:
            self.take_focus()

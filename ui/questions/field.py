"""What the widgets for all kinds of question have in common."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from campaign.app.chance import DICE
from campaign.rules.interview import Asked
from campaign.rules.questions import Question

from ..theme import Space, colours, note_keys
from ..widgets import STRETCH, Grow, Label, add, column, row
from ..widgets.layouts import Item
from ..widgets.lettering import width_in

Q = TypeVar("Q", bound=Question[Any])

_NARROWEST_PROMPT, _WIDEST_LEVEL_PROMPT = 110, 200


class Field(QWidget, Generic[Q]):
    """A prompt, a control, and a line for a hint or for why an answer does not hold."""

    answered = Signal(object, bool)  # the answer as stored, and whether more typing may follow

    def __init__(self, question: Q) -> None:
        super().__init__()
        self.question = question
        self.value: Any = None
        self.side: int | None = None
        self.pair: tuple[Label, QWidget] | None = None  # a prompt and the control beside it
        self.body = column(spacing=Space.XS + 2)
        self._note = Label(role="small", wrap=True)
        self.setLayout(column(self.body, self._note, spacing=Space.XS))
        self.setObjectName(question.key)

    def above(self, *control: Item) -> None:
        add(self.body, Label(self.question.prompt, "strong", wrap=True), *control)

    def beside(self, control: QWidget) -> None:
        control.setAccessibleName(self.question.prompt)
        prompt = Label(self.question.prompt, "strong", wrap=True)
        self.pair = prompt, control
        add(self.body, row(Grow(prompt, 100), control, STRETCH))
        self.setFocusProxy(control)

    def present(self, asked: Asked) -> None:
        self.value, self.side = asked.value, asked.side
        self.object_to(asked.misfit)
        self.show_value(asked)

    def object_to(self, misfit: str) -> None:
        """With nothing amiss, the hint is shown."""
        note = f"{misfit[:1].upper()}{misfit[1:]}." if misfit else self.hint()
        if note != self._note.text():
            self._note.setText(note)
            self._note.set_tone("danger" if misfit else None)
        self._note.setVisible(bool(note))

    def show_value(self, asked: Asked) -> None:
        """Puts the answer in the control, unless it is there already."""

    def hint(self) -> str:
        return self.question.hint

    def give(self, value: Any, *, typing: bool = False) -> None:
        self.answered.emit(None if value is None else self.question.write(value), typing)

    def roll(self) -> None:
        if (rolled := self.question.roll(DICE)) is not None:
            self.give(rolled)

    def take_digit(self, digit: int) -> None:
        """A number key, pressed while the field has the focus."""

    def take_letter(self, letter: str) -> None:
        if letter == "r":
            self.roll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        note_keys(self)
        plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if is_roll_all(event):
            event.ignore()  # it is for the whole page
        elif event.text().isdecimal():  # some keyboards need Shift for digits
            self.take_digit(int(event.text()))
        elif event.key() == Qt.Key.Key_R and plain:
            self.take_letter("r")
        elif event.text().isalpha():
            self.take_letter(event.text().casefold())
        else:
            super().keyPressEvent(event)


def is_roll_all(event: QKeyEvent) -> bool:
    return event.key() == Qt.Key.Key_R and event.modifiers() == Qt.KeyboardModifier.ShiftModifier


def line_up(column: Iterable[QWidget]) -> None:
    """Controls start level and near their prompts, bar one whose prompt is very long."""
    prompts = [one.pair[0] for one in column if isinstance(one, Field) and one.pair]
    needed = [width_in(one.font(), one.text()) + Space.S for one in prompts]
    level = max([_NARROWEST_PROMPT, *(one for one in needed if one <= _WIDEST_LEVEL_PROMPT)])
    for prompt, own in zip(prompts, needed, strict=True):
        prompt.setMinimumWidth(level)
        prompt.setMaximumWidth(max(level, own))


class FramedField(Field[Q]):
    """Its frame lights up while it is the question in hand, by mouse as well as by keyboard."""

    def __init__(self, question: Q) -> None:
        super().__init__(question)
        self.setContentsMargins(Space.S + 2, Space.S - 1, Space.S + 2, Space.S - 1)

    @property
    def in_hand(self) -> bool:
        focused = self.window().focusWidget()
        return focused is not None and (focused is self or self.isAncestorOf(focused))

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(ink.fill), 1.5) if self.in_hand else QColor(ink.line))
            painter.setBrush(QColor(ink.page))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)

"""Fields that pick among options."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from campaign.rules.interview import Asked
from campaign.rules.questions import Choice, Option, Picks, YesNo
from campaign.rules.wording import dotted

from ..theme import Space, restyle
from ..widgets import (
    STRETCH,
    Button,
    Check,
    Flow,
    Grow,
    Label,
    Segmented,
    Select,
    add,
    box,
    column,
    fixed,
    row,
)
from ..widgets.focus import as_one_stop
from ..widgets.lettering import width_in
from .field import Field, FramedField
from .noted_button import NotedButton

_MOST_BUTTONS = 24
_MOST_BUTTONS_ONCE_ANSWERED = 5
_BUTTON_HEIGHT = 32
_WIDEST_NAME = 280  # on a wide screen, a switch must stay nearer its own name than the next
_SHORT_LABEL = 20  # characters: leaves room for the prompt beside it
_LONG_DETAIL = 30  # characters: more than a word or two, so worth showing


def choice_field(question: Choice, *, answered: bool) -> type[Field[Choice]]:
    """A long row of buttons is quickest to answer, and then folds away to make room."""
    if question.in_grid:
        return GridChoice
    if any(option.within for option in question.options):
        return NestedChoice
    most = _MOST_BUTTONS_ONCE_ANSWERED if answered else _MOST_BUTTONS
    return DropDownChoice if question.compact or len(question.options) > most else ButtonChoice


def _option(option: Option, question: Choice | Picks, pick: Callable[[str], None]) -> Button:
    press = partial(pick, option.id)
    if option.note:
        button: Button = NotedButton(option, press)
    else:
        button = Button(option.label, press, tip=option.detail, elide=True)
    button.setCheckable(True)
    button.setAccessibleDescription(question.prompt)
    if option.barred:
        button.bar(f"Not on offer: {option.barred}.")
    return button


def _enter_at_first(field: QWidget, buttons: Iterable[Button]) -> None:
    as_one_stop(field)
    if first := next((button for button in buttons if button.isEnabled()), None):
        field.setFocusProxy(first)


def _focus_by_initial(buttons: Iterable[Button], letter: str) -> None:
    """The same letter again moves on to the next that starts with it."""
    fitting = [b for b in buttons if b.isEnabled() and b.text().casefold().startswith(letter)]
    here = next((number for number, button in enumerate(fitting) if button.hasFocus()), -1)
    if fitting:
        fitting[(here + 1) % len(fitting)].setFocus(Qt.FocusReason.ShortcutFocusReason)


class ButtonChoice(FramedField[Choice]):
    def __init__(self, question: Choice) -> None:
        super().__init__(question)
        self._buttons = {one.id: _option(one, question, self._pick) for one in question.options}
        self._lay_out(list(self._buttons.values()))

    def _lay_out(self, buttons: list[Button]) -> None:
        question = self.question
        if question.at_random:
            buttons.append(
                Button("Roll", self.roll, kind="quiet", icon="dice", tip="At random (R)")
            )
        if len(buttons) == 2 and any(len(o.detail) > _LONG_DETAIL for o in question.options):
            details = (Label(option.detail, "small", wrap=True) for option in question.options)
            pairs = (column(*pair, spacing=2) for pair in zip(buttons, details, strict=True))
            self.above(*pairs)
        elif len(buttons) == 1 and len(buttons[0].text()) < _SHORT_LABEL:
            add(self.body, row(Grow(Label(question.prompt, "strong", wrap=True)), *buttons))
        elif len(question.options) == 2 and len(question.prompt) < _SHORT_LABEL:
            prompt = Label(question.prompt, "strong")
            prompt.setMinimumHeight(_BUTTON_HEIGHT)
            add(self.body, Flow(prompt, *buttons))
        else:
            self.above(Flow(*buttons, spacing=Space.XS + 2))
        _enter_at_first(self, buttons)

    def _pick(self, key: str) -> None:
        self._buttons[key].setChecked(True)
        self.give(key)

    def take_letter(self, letter: str) -> None:
        if letter == "r" and self.question.at_random:
            self.roll()
        else:
            _focus_by_initial(self._buttons.values(), letter)

    def show_value(self, asked: Asked) -> None:
        for key, button in self._buttons.items():
            button.setChecked(key == self.value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        may_take = entered and not self.question.loses
        if may_take and isinstance(focused, Button) and not focused.isChecked():
            focused.click()
        else:
            super().keyPressEvent(event)


class NestedChoice(ButtonChoice):
    """Beside each option are its short cuts, which fold away once one is taken."""

    def _lay_out(self, buttons: list[Button]) -> None:
        self._links: dict[str, Button] = {}
        self._rows: dict[Option, QWidget] = {}
        widest = max(button.sizeHint().width() for button in buttons)
        for option, button in zip(self.question.options, buttons, strict=True):
            links = Flow(*map(self._link, option.within), spacing=Space.XS)
            self._rows[option] = box(row(fixed(widest, button), Grow(links)))
        self._change = Button("Change", partial(self.give, None), kind="link")
        prompt = row(Grow(Label(self.question.prompt, "strong", wrap=True)), self._change)
        add(self.body, prompt, *self._rows.values())
        _enter_at_first(self, buttons)

    def hint(self) -> str:
        return self.question.hint if self.value is None else ""

    def _link(self, option: Option) -> Button:
        link = Button(option.label, partial(self.give, option.id), kind="link", tip=option.detail)
        link.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if option.barred:
            link.bar(f"Not on offer: {option.barred}.")
        self._links[option.id] = link
        return link

    def show_value(self, asked: Asked) -> None:
        for option, line in self._rows.items():
            is_taken = self.value in (option.id, *(one.id for one in option.within))
            line.setVisible(is_taken or self.value is None)
            self._buttons[option.id].setChecked(is_taken)
        for key, link in self._links.items():
            link.setVisible(self.value in (None, key))
        self._change.setVisible(self.value is not None)


class DropDownChoice(Field[Choice]):
    def __init__(self, question: Choice) -> None:
        super().__init__(question)
        offered = {o.id: dotted(o.label, o.note) for o in question.options if not o.barred}
        self._select = Select(question.prompt, offered, lambda key: self.give(key, typing=True))
        self._select.setPlaceholderText("Choose")
        self._select.setMinimumWidth(160)
        self._select.setMaximumWidth(170 if any(one.note for one in question.options) else 240)
        widest = max((width_in(self._select.font(), one) for one in offered.values()), default=0)
        self._select.view().setMinimumWidth(widest + 2 * Space.XL)
        self.beside(self._select)

    def hint(self) -> str:
        """What the list shows beside the one chosen, which its box has no room for."""
        chosen = next((one for one in self.question.options if one.id == self.value), None)
        if chosen and chosen.note and chosen.detail:
            return f"{chosen.note}\n{chosen.detail}"
        return self.question.hint

    def show_value(self, asked: Asked) -> None:
        self._select.set_value("\0" if self.value is None else self.value)


class GridChoice(Field[Choice]):
    def __init__(self, question: Choice) -> None:
        super().__init__(question)
        options = {option.id: option.label for option in question.options}
        self._switch = Segmented(question.prompt, options, lambda key: self.give(key, typing=True))
        long = len(question.prompt) > _SHORT_LABEL  # like units differ only in their last words
        self._name = Label(question.prompt, wrap=long, elide=not long)
        note = Label(question.hint, "small", elide=True) if question.hint else None
        named = box(column(self._name, note, spacing=0))
        named.setMaximumWidth(_WIDEST_NAME)
        add(self.body, row(Grow(named, 100), self._switch, STRETCH))
        self.setFocusProxy(self._switch.buttons[question.options[0].id])

    def hint(self) -> str:
        """It is beside the switch already."""
        return ""

    def take_letter(self, letter: str) -> None:
        for option in self.question.options:
            if option.label.casefold().startswith(letter):
                self._switch.buttons[option.id].setFocus(Qt.FocusReason.ShortcutFocusReason)
                self.give(option.id, typing=True)
                return

    def show_value(self, asked: Asked) -> None:
        self._switch.set_value(self.value or "")
        if chosen := self._switch.buttons.get(self.value):
            self.setFocusProxy(chosen)
        marked = self.value != self.question.default
        if marked != bool(self._switch.buttons[self.question.options[0].id].property("marked")):
            self._name.set_tone("accent" if marked else None)
            for button in self._switch.buttons.values():
                restyle(button, marked=marked)


class PicksField(FramedField[Picks]):
    def __init__(self, question: Picks) -> None:
        super().__init__(question)
        self._picked: list[str] = []  # kept here too, since too few or too many is no answer
        self._buttons = {one.id: _option(one, question, self._toggle) for one in question.options}
        self.above(Flow(*self._buttons.values(), spacing=Space.XS + 2))
        _enter_at_first(self, self._buttons.values())

    def take_letter(self, letter: str) -> None:
        _focus_by_initial(self._buttons.values(), letter)

    def _toggle(self, key: str) -> None:
        kept = [one for one in self._picked if one != key]
        self._picked = kept if key in self._picked else [*kept, key]
        self.give(tuple(self._picked), typing=True)

    def show_value(self, asked: Asked) -> None:
        if not asked.misfit:
            self._picked = list(self.value or ())
        for key, button in self._buttons.items():
            button.setChecked(key in self._picked)


class TickField(Field[YesNo]):
    """For a question with a usual answer."""

    def __init__(self, question: YesNo) -> None:
        super().__init__(question)
        self._box = Check("")
        self._box.clicked.connect(lambda ticked: self.give(ticked, typing=True))
        self._box.setAccessibleName(question.prompt)
        words = Label(question.prompt, wrap=True)  # a check box's own text cannot wrap
        add(self.body, row(self._box, Grow(words), spacing=0))
        self.setFocusProxy(self._box)

    def mousePressEvent(self, event: object) -> None:
        self._box.click()

    def show_value(self, asked: Asked) -> None:
        self._box.setChecked(bool(self.value))


class YesNoField(Field[YesNo]):
    def __init__(self, question: YesNo) -> None:
        super().__init__(question)
        options = {"yes": "Yes", "no": "No"}
        self._switch = Segmented(question.prompt, options, lambda key: self.give(key == "yes"))
        self.beside(self._switch)
        self.setFocusProxy(self._switch.buttons["yes"])

    def take_letter(self, letter: str) -> None:
        if letter in ("y", "n"):
            self.give(letter == "y")

    def show_value(self, asked: Asked) -> None:
        self._switch.set_value({True: "yes", False: "no", None: ""}[self.value])
        for button in self._switch.buttons.values():
            restyle(button, waiting=self.value is None)

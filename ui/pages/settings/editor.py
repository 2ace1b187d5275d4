"""The dialog in which any rule is edited, with the book's value beside each that differs."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from campaign.club.house_rules.editing import Edit, Values, answers_for
from campaign.club.house_rules.effects import Amendment
from campaign.rules.amendable import EditableRule, RuleField
from campaign.rules.catalogue import INDEX

from ...session import Session
from ...theme import Space
from ...widgets import (
    STRETCH,
    Banner,
    Button,
    Dialog,
    Flow,
    Grow,
    Item,
    Label,
    Scroll,
    add,
    box,
    column,
    fixed,
    grid,
    row,
    set_tip,
)
from .controls import control_for
from .dice_table import DiceTableControl

_WIDTH = 940
_TALLEST = 500
_ROOM_FOR_A_LINK = 24
_LABEL_WIDTH = 130
_LONGEST_HEADING = 6  # characters that fit over a cell; longer ones need a gap after them
_LONGEST_VALUE = 40  # characters of the book's value that are shown beside the club's


def edit_rule(session: Session, edit: Edit) -> None:
    def save(values: Values) -> bool:
        amendments = edit.amendments(session.season, values)
        label = f"House rule: {amendments[0].words}" if edit.rule.own and amendments else ""
        return _record(session, "house-rules", amendments, label)

    RuleDialog(session.window, edit, save).run()


def edit_figures(session: Session, rule: EditableRule) -> None:
    edit = Edit(rule, {})

    def save(values: Values) -> bool:
        return _record(session, "book-figures", edit.amendments(session.season, values))

    note = "These serve every campaign of the club. Empty one to be asked for it again."
    RuleDialog(session.window, edit, save, note).run()


def _record(session: Session, kind: str, amendments: list[Amendment], label: str = "") -> bool:
    if not amendments:
        return True
    stream, answers = session.club.stream_for(kind, session.campaign_id), answers_for(amendments)
    return session.act(lambda batch: batch.do(stream, kind, answers), label) is not None


class RuleDialog(Dialog):
    """Stays open, with everything that was typed, until `save` succeeds."""

    def __init__(
        self, parent: QWidget, edit: Edit, save: Callable[[Values], bool], note: str = ""
    ) -> None:
        rule = edit.rule
        title = rule.title if edit.new_row is None else _adding(edit)
        super().__init__(parent, title, width=_WIDTH)
        self._edit, self._save = edit, save
        is_new, self._book = edit.new_row is not None, edit.book
        self._fields = [one for one in rule.fields if not (is_new and one.path[-1] == "retired")]
        self._controls = {
            field.path: DiceTableControl(field) if field.columns else control_for(field)
            for field in rule.fields
        }
        self._links: list[tuple[RuleField, Button]] = []
        self._fault = Banner("", tone="danger")
        self._restore = Button("All back to the book", self._restore_all, kind="quiet", icon="undo")

        scroll = Scroll(*self._rows(), STRETCH, spacing=Space.M, margins=(0, 0, Space.M, 0))
        note = note or rule.note
        add(self.body, Label(note, "muted", wrap=True) if note else None, Grow(scroll), self._fault)
        self._fault.hide()
        self.buttons.insertWidget(0, self._restore)
        self.add_buttons("Save", self._try_to_save)
        for control in self._controls.values():
            control.edited.connect(self._compare)
        self._compare()
        self.ensurePolished()
        needed = scroll.body.totalHeightForWidth(_WIDTH - 3 * Space.XL) + _ROOM_FOR_A_LINK
        scroll.setMinimumHeight(min(max(needed, scroll.body.minimumSize().height()), _TALLEST))
        next(iter(self._controls.values()), self).setFocus()

    def _rows(self) -> Iterator[Item]:
        for (line, form), group in groupby(self._fields, lambda one: (one.line, _pairs_as(one))):
            fields = list(group)
            if line:
                yield _labelled(line, Flow(*map(self._cell, fields), spacing=Space.XS))
            elif form == "switch" and len(fields) > 1:
                yield grid(*(box(self._linked(one)) for one in fields), columns=2, spacing=Space.XS)
            elif form == "number" and len(fields) > 1:
                rows = (box(self._number(field, 2 * _LABEL_WIDTH)) for field in fields)
                yield grid(*rows, columns=2, spacing=Space.XS)
            else:
                yield from map(self._whole_row, fields)

    def _number(self, field: RuleField, width: int) -> QLayout:
        return _labelled(field.label, self._linked(field), width)

    def _cell(self, field: RuleField) -> QWidget:
        parts = (Label(field.label, "small"), self._controls[field.path], self._link(field))
        wide = len(field.label) > _LONGEST_HEADING
        return box(column(*parts, STRETCH, spacing=2, margins=(0, 0, Space.M * wide, 0)))

    def _linked(self, field: RuleField) -> QLayout:
        return row(self._controls[field.path], self._link(field), STRETCH)

    def _whole_row(self, field: RuleField) -> Item:
        if field.form == "table":
            return column(self._controls[field.path], row(self._link(field), STRETCH))
        if field.form == "number":
            return self._number(field, _LABEL_WIDTH)
        hint = Label(field.hint, "small", wrap=True) if field.hint else None
        if field.form == "switch":
            return column(self._linked(field), hint, spacing=2)
        control, link = self._controls[field.path], self._link(field)
        return _labelled(field.label, column(control, hint, row(link, STRETCH), spacing=2))

    def _link(self, field: RuleField) -> Button | None:
        if field.path not in self._book:
            return None
        printed = self._book[field.path]
        told = field.tell(printed)
        short = told if len(told) <= _LONGEST_VALUE else f"{told[:_LONGEST_VALUE]}…"
        restore = partial(self._controls[field.path].set_value, printed)
        link = Button(f"Book: {short}", restore, kind="link")
        set_tip(link, f"Go back to the book’s value: {told}")
        link.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it appears between two fields, mid-typing
        link.hide()  # before it is laid out, or the dialog would be measured with every link
        self._links.append((field, link))
        return link

    def _compare(self) -> None:
        for field, link in self._links:
            link.setHidden(self._controls[field.path].value() == self._book[field.path])
        self._restore.setHidden(all(link.isHidden() for _, link in self._links))

    def _restore_all(self) -> None:
        for field, _ in self._links:
            self._controls[field.path].set_value(self._book[field.path])
        self._compare()

    def _try_to_save(self) -> None:
        values = {path: control.value() for path, control in self._controls.items()}
        for field in self._fields:
            if fault := self._edit.fault(field, values[field.path]):
                self._fault.say(f"{field.title} {fault}.")
                self._controls[field.path].setFocus()
                return
        if self._save(values):
            self.accept()


def _adding(edit: Edit) -> str:
    rule = edit.rule
    if rule.unit:
        return f"Add to {rule.unit.name}"
    return "Add a faction" if INDEX in rule.path else f"Add to {edit.group.lower() or 'the rules'}"


def _pairs_as(field: RuleField) -> str:
    """Numbers, and switches that need no explaining, go two to a row with others of their form."""
    small = field.form == "number" or (field.form == "switch" and not field.hint)
    return field.form if small and not field.line else ""


def _labelled(text: str, content: QLayout, width: int = _LABEL_WIDTH) -> QLayout:
    return row(fixed(width, Label(text, "muted", wrap=True)), Grow(content))

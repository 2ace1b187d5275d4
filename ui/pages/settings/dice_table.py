"""The control for a whole dice table: its rows on the left, and the one in hand on the right."""

from functools import partial

from campaign.rules.amendable import DICE, RuleField, first_gap, rows_of
from campaign.rules.catalogue import new_row_id
from campaign.rules.codec import Json

from ...theme import Space
from ...widgets import (
    STRETCH,
    Button,
    Column,
    Grow,
    Label,
    Select,
    Table,
    box,
    column,
    fixed,
    form,
    row,
)
from .controls import Control, control_for

_LOW = RuleField(("low",), "From", "number", None)
_HIGH = RuleField(("high",), "To", "number", None)
_LIST_WIDTH = 300
_HEIGHT = 400

Row = tuple[str, Json]


class DiceTableControl(Control):
    def __init__(self, field: RuleField) -> None:
        super().__init__()
        self._field = field
        self._rows: dict[str, Json] = {}
        self._in_hand = ""
        self._dice = Select("Dice", field.options, lambda _: self.edited.emit())
        columns: list[Column[Row]] = [
            Column("Roll", lambda one: field.tell_row(one[1])[0]),
            Column("Result", lambda one: field.tell_row(one[1])[1], stretch=1, strong=True),
        ]
        self._list = Table("Rows", columns, key=lambda one: one[0], sortable=False, compact=True)
        self._list.selection_changed.connect(self._take_up)
        self._cells = {one.path[0]: control_for(one) for one in (_LOW, _HIGH, *field.columns)}
        for key, cell in self._cells.items():
            cell.edited.connect(partial(self._cell_edited, key))
        span = row(self._cells["low"], Label("to", "muted"), self._cells["high"], STRETCH)
        others = ((one.label, self._cells[one.path[0]]) for one in field.columns)
        self._details = box(column(form(("On a roll of", span), *others), STRETCH))
        self._remove = Button("Remove row", self._remove_row, kind="quiet")
        buttons = row(Button("Add a row", self._add_row, icon="add"), self._remove, STRETCH)
        dice = row(Label("Rolled with", "muted"), self._dice, STRETCH)
        rows = fixed(_LIST_WIDTH, box(column(dice, Grow(self._list), buttons)))
        self.setLayout(row(rows, Grow(self._details, 100), STRETCH, spacing=Space.XL))
        self.setMinimumHeight(_HEIGHT)
        self.setFocusProxy(self._dice)
        self.set_value(field.value)

    def value(self) -> Json:
        return {DICE: self._dice.value, **self._rows}

    def set_value(self, value: Json) -> None:
        self._dice.set_value(value[DICE])
        self._rows = dict(rows_of(value))
        self._show(next(iter(self._rows), ""))

    def _show(self, key: str) -> None:
        self._in_hand = ""
        self._list.set_rows(rows_of(self._rows))
        self._list.select(key)
        self._take_up((key, self._rows[key]) if key else None)
        self.edited.emit()

    def _take_up(self, picked: Row | None) -> None:
        if picked and picked[0] == self._in_hand:
            return
        self._in_hand = ""  # so that filling in the cells is not taken for an edit
        for key, cell in self._cells.items():
            cell.set_value(self._rows.get(picked[0], {}).get(key, "") if picked else "")
        self._in_hand = picked[0] if picked else ""
        self._details.setEnabled(bool(picked))
        self._remove.bar("" if picked else "Select a row first.")

    def _cell_edited(self, key: str) -> None:
        if self._in_hand:
            cells = self._rows[self._in_hand] | {key: self._cells[key].value()}
            self._rows[self._in_hand] = {name: cell for name, cell in cells.items() if cell}
            self._list.set_rows(rows_of(self._rows))
            self.edited.emit()

    def _add_row(self) -> None:
        roll = first_gap(self.value())
        self._rows[key := new_row_id()] = {"low": roll, "high": roll}
        self._show(key)
        self._cells["low"].setFocus()

    def _remove_row(self) -> None:
        keys = [key for key, _ in rows_of(self._rows)]
        place = keys.index(self._in_hand)
        del self._rows[keys.pop(place)]
        self._show(keys[min(place, len(keys) - 1)] if keys else "")

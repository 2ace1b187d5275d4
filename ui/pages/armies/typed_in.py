"""Asks for a unit or an extra from outside the catalogue."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from campaign.club.armies.lists import MOST_POINTS
from campaign.rules.army import ArmyGame, TypedIn, Unit
from campaign.rules.names import tidy

from ...theme import Space
from ...widgets import STRETCH, Check, Dialog, Label, Select, SpinBox, add, form, row
from ..building.fields import captioned


class _TypedInDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, typed: TypedIn) -> None:
        super().__init__(parent, title, width=600)
        self._name, self._rules = QLineEdit(typed.name), QLineEdit(typed.rules)
        self._points = SpinBox("Points", 0, MOST_POINTS)
        self._points.setValue(typed.points)
        fields = form(
            ("Name", self._name), ("Points", self._points), ("Special rules", self._rules)
        )
        add(self.body, Label("It is taken at your word, and marked as typed in.", "muted"), fields)
        self.add_buttons("Save" if typed.name else "Add").require(self._name)

    @property
    def typed(self) -> TypedIn:
        return TypedIn(
            tidy(self._name.text()), self._points.value(), rules=tidy(self._rules.text())
        )


def ask_extra(parent: QWidget) -> TypedIn | None:
    dialog = _TypedInDialog(parent, "Type in an extra", TypedIn(""))
    return dialog.typed if dialog.run() else None


def ask_unit(parent: QWidget, game: ArmyGame, unit: Unit, *, has_allies: bool) -> Unit | None:
    typed = unit.typed or TypedIn("")
    dialog = _TypedInDialog(parent, "Type in a unit", typed)
    kind = Select("Kind", {"": "No kind"} | {one: one for one in game.unit_kinds}, value=typed.kind)
    size = Select("Size", {"": "No size"} | {one: one for one in game.unit_sizes}, value=unit.size)
    allied = Check("Allied", value=unit.allied)
    cells = {head: QLineEdit(typed.profile.get(head, "")) for head in game.profile_columns}
    for head, cell in cells.items():
        cell.setAccessibleName(head)
    place = row(kind, size, allied, STRETCH)
    profile = row(*map(captioned, cells.values()), spacing=Space.XS)
    add(
        dialog.body, Label("Optional: what it counts as, and its profile.", "muted"), place, profile
    )
    size.setVisible(bool(game.unit_sizes))
    allied.setVisible(has_allies or unit.allied)
    if not dialog.run():
        return None
    values = {head: tidy(cell.text()) for head, cell in cells.items() if cell.text().strip()}
    for head in game.rolled_columns:
        if values.get(head, "").isdecimal():
            values[head] += "+"
    typed = replace(dialog.typed, kind=kind.value, profile=values)
    return replace(unit, typed=typed, size=size.value, allied=allied.isChecked())

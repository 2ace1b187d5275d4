"""The builder's middle pane: the list, with its points, slots and problems always in view."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from campaign.club.armies.wording import bought, unit_name, unit_type
from campaign.rules.army import ArmySheet, UnitCard

from ...widgets import (
    Cell,
    Column,
    Command,
    Grow,
    IconButton,
    Label,
    Table,
    Tag,
    column,
    row,
    set_tip,
)
from ..building.keys import select_by_key
from ..building.verdict import PointsLeft, ProblemList
from .slots import SlotBar
from .view import points_of, source_of


class RosterPane(QWidget):
    """`commands` act on the selected unit. Each is a button, a line of its menu and a key."""

    def __init__(self, commands: dict[str, Command]) -> None:
        super().__init__()
        self._faults: dict[str, str] = {}
        self._points = PointsLeft()
        self._slots = SlotBar()
        self._details = Label(role="small", elide=True)
        self.problems = ProblemList()
        columns: list[Column[UnitCard]] = [
            Column("Unit", _described, stretch=1),
            Column("", self._tags),
            Column("Points", points_of, align="right"),
        ]
        self.table = Table(
            "Units",
            columns,
            key=lambda card: card.unit.id,
            sortable=False,
            compact=True,
            empty="Pick units on the left.",
            menu=lambda _: commands.values(),
        )
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._tools = list(map(_tool, commands.values(), commands))
        for keys, command in commands.items():
            shortcut = QShortcut(QKeySequence(keys), self.table, command.run)
            if keys == "Del":  # the others do no harm, so they work from every pane
                shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        select_by_key(self, self._select_neighbour)
        foot = row(row(*self._tools, spacing=0), Grow(self._details))
        self.setLayout(column(self._points, self._slots, Grow(self.table), foot, self.problems))

    def show_sheet(self, sheet: ArmySheet) -> None:
        self._faults = {one.subject: str(one) for one in reversed(sheet.verdict.problems)}
        self._points.set(sheet.verdict, sheet.limit)
        self._slots.set(sheet.slots)
        self.table.set_rows(sheet.units)
        for tool in self._tools:
            tool.bar("" if sheet.units else "Add a unit first.")
        self._details.setText(" · ".join(sheet.details))
        self.problems.set(sheet.verdict)

    def select_quietly(self, unit: str) -> None:
        """The problems may yet take room from the table, so it scrolls once they have."""
        with QSignalBlocker(self.table):
            self.table.select(unit)
        QTimer.singleShot(0, self, lambda: self.table.scrollTo(self.table.currentIndex()))

    def _select_neighbour(self, by: int) -> None:
        if cards := self.table.rows:
            self.table.select(cards[(self.table.currentIndex().row() + by) % len(cards)].unit.id)

    def _tags(self, card: UnitCard) -> list[Tag]:
        if fault := self._faults.get(card.unit.id):
            return [Tag("Problem", "danger", fault)]
        if source := source_of(card):
            return [Tag(source, "accent")]
        return [Tag("Allied")] if card.unit.allied else []


def _tool(command: Command, keys: str) -> IconButton:
    button = IconButton(command.icon, command.text, command.run)
    set_tip(button, f"{command.text} ({keys})")
    return button


def _described(card: UnitCard) -> Cell:
    note = [unit_type(card)] if card.unit.name else []
    return Cell(unit_name(card), strong=True, note=", ".join(note + bought(card)))

"""The builder's middle pane: the list, with its points, slots and problems always in view."""

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QWidget

from campaign.club.armies.wording import bought, size_words, unit_name, unit_type
from campaign.rules.army import ArmySheet, Group, UnitCard
from campaign.rules.wording import dotted

from ...widgets import (
    STRETCH,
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
from ...widgets.table_model import Index
from ..building.keys import select_by_key
from ..building.verdict import PointsLeft, ProblemList
from .slots import SlotBar
from .view import points_of, source_of

Row = Group | UnitCard

_HEADING_HEIGHT = 24
_Move = QAbstractItemView.CursorAction


class _GroupedTable(Table[Row]):
    """Units under headings, which the pointer and the arrow keys pass over."""

    def show_groups(self, groups: list[Group]) -> None:
        rows: list[Row] = []
        for group in groups:
            rows += [group, *group.units]
        self.set_rows(rows)
        self.verticalHeader().setMinimumSectionSize(_HEADING_HEIGHT)
        usual = self.verticalHeader().defaultSectionSize()
        for number in range(len(self.rows)):  # a row keeps its height through a reset
            self.setRowHeight(number, _HEADING_HEIGHT if self._is_heading(number) else usual)

    def _is_heading(self, number: int) -> bool:
        return 0 <= number < len(self.rows) and isinstance(self.rows[number], Group)

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        if self._is_heading(index.row()):
            return QItemSelectionModel.SelectionFlag.NoUpdate
        return super().selectionCommand(index, event)

    def moveCursor(self, action: _Move, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        index = super().moveCursor(action, modifiers)
        if not self._is_heading(number := index.row()):
            return index
        return index.siblingAtRow(number - 1 if action == _Move.MoveUp and number else number + 1)


class RosterPane(QWidget):
    """`commands` act on the selected unit. Each is a button, a line of its menu and a key."""

    def __init__(self, commands: dict[str, Command]) -> None:
        super().__init__()
        self._faults: dict[str, str] = {}
        self._points = PointsLeft()
        self._slots = SlotBar()
        self._size = Label(role="strong")
        self.problems = ProblemList()
        columns: list[Column[Row]] = [
            Column("Unit", _described, stretch=1),
            Column("", self._tags),
            Column("Points", _points, align="right"),
        ]
        self.table = _GroupedTable(
            "Units",
            columns,
            key=lambda row: row.name if isinstance(row, Group) else row.unit.id,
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
        self.table.horizontalHeader().hide()
        tools = row(row(*self._tools, spacing=0), STRETCH, self._size)
        self.foot = column(self.problems)
        # All that comes and goes is at the foot, so that the tools stay under the pointer.
        self.setLayout(column(self._points, self._slots, tools, Grow(self.table), self.foot))

    @property
    def selected(self) -> UnitCard | None:
        return card if isinstance(card := self.table.selected, UnitCard) else None

    @property
    def unit_ids(self) -> list[str]:
        """As shown."""
        return [row.unit.id for row in self.table.rows if isinstance(row, UnitCard)]

    @property
    def place(self) -> int:
        """Of the selected unit, among those."""
        return self.unit_ids.index(self.selected.unit.id) if self.selected else 0

    def show_sheet(self, sheet: ArmySheet) -> None:
        self._faults = {one.subject: str(one) for one in reversed(sheet.verdict.problems)}
        self._points.set(sheet.verdict, sheet.limit)
        self._slots.set(sheet.slots, sheet.shared_slots)
        self.table.show_groups(sheet.groups)
        for tool in self._tools:
            tool.bar("" if sheet.units else "Add a unit first.")
        self._size.setText(dotted(*size_words(sheet)))
        self.problems.set(sheet.verdict)

    def select_quietly(self, unit: str) -> None:
        """The problems may yet take room from the table, so it scrolls once they have."""
        with QSignalBlocker(self.table):
            self.table.select(unit)
        QTimer.singleShot(0, self, lambda: self.table.scrollTo(self.table.currentIndex()))

    def _select_neighbour(self, by: int) -> None:
        if ids := self.unit_ids:
            self.table.select(ids[(self.place + by) % len(ids)])

    def _tags(self, card: Row) -> list[Tag]:
        if isinstance(card, Group):
            return []
        if fault := self._faults.get(card.unit.id):
            return [Tag("Problem", "danger", fault)]
        return [Tag(source, "accent")] if (source := source_of(card)) else []


def _tool(command: Command, keys: str) -> IconButton:
    button = IconButton(command.icon, command.text, command.run)
    set_tip(button, f"{command.text} ({keys})")
    return button


def _points(row: Row) -> str:
    return "" if isinstance(row, Group) else points_of(row)


def _described(card: Row) -> Cell:
    if isinstance(card, Group):
        return Cell(card.name, ink="accent", strong=True)
    note, taken = [unit_type(card)] if card.unit.name else [], bought(card)
    if (models := sum(one.count for one in card.models)) > 1:  # first, where it is never cut off
        note, taken = [f"{models} models", *note], taken if taken[1:] else []
    return Cell(unit_name(card), strong=True, note=", ".join(note + taken))

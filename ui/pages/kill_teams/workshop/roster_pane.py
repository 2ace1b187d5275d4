"""The builder's middle pane: the fighters so far."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from campaign.rules.shadow_war.building import editing
from campaign.rules.shadow_war.building.equipment import gear_name, paid_for
from campaign.rules.shadow_war.building.limits import limits
from campaign.rules.shadow_war.building.workbench import Enlistment
from campaign.rules.shadow_war.cards import platform_card
from campaign.rules.shadow_war.team import Fighter

from ....theme import Space
from ....widgets import (
    STRETCH,
    Button,
    Card,
    Cell,
    Column,
    Command,
    Grow,
    IconButton,
    Item,
    Label,
    MenuButton,
    Table,
    Tag,
    column,
    refill,
    row,
)
from ..card_parts import chips
from .work import DICE, Work


class RosterPane(QWidget):
    picked = Signal()
    renaming = Signal()

    def __init__(self, work: Work) -> None:
        super().__init__()
        self._work = work
        columns: list[Column[Fighter]] = [
            Column("Fighter", self._name, stretch=1),
            Column("Equipment", self._equipment, stretch=1, muted=True),
            Column("Points", lambda one: work.bench.cards[one.id].value, align="right"),
        ]
        self._table = Table("Roster", columns, sortable=False, empty="Add a fighter to begin.")
        self._table.selection_changed.connect(self._pick)
        self._table.row_activated.connect(lambda _: self.renaming.emit())
        self._copy = Button("Duplicate", self._duplicate, icon="duplicate")
        self._drop = Button("Remove", self._remove, icon="remove")
        self._up = IconButton("up", "Move up", lambda: self._move(-1))
        self._down = IconButton("down", "Move down", lambda: self._move(1))
        self._counted: list[Tag] = []
        self._counts, self._platform = column(), column()
        add = MenuButton("Add", self._recruits)
        add.setAccessibleName("Add a fighter")
        tools = row(add, self._copy, self._drop, STRETCH, self._up, self._down, spacing=Space.XS)
        self.setLayout(column(tools, Grow(self._table), self._platform, self._counts))
        keys = {"Del": self._drop, "Ctrl+D": self._copy, "Alt+Up": self._up, "Alt+Down": self._down}
        for key, button in keys.items():
            shortcut = QShortcut(QKeySequence(key), self)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(button.click)

    def refresh(self) -> None:
        self._table.blockSignals(True)
        self._table.set_rows(self._work.roster.fighters)
        self._table.select(self._work.selected)
        self._table.blockSignals(False)
        if (counts := list(self._limits())) != self._counted:
            self._counted = counts
            refill(self._counts, chips(counts))
        refill(self._platform, self._platform_card())
        self._show_tools()

    def select(self, fighter: str) -> None:
        self._table.select(fighter)

    def _show_tools(self) -> None:
        bench, fighter = self._work.bench, self._work.fighter
        movable = isinstance(bench, Enlistment)
        for button, end in ((self._up, 0), (self._down, -1)):
            button.setVisible(movable)
            button.setEnabled(movable and bool(fighter) and fighter != bench.roster.fighters[end])
        if fighter is None:
            self._copy.bar("Nobody is selected.")
            self._drop.bar("Nobody is selected.")
            return
        alike = (one.barred for one in bench.candidates() if one.type == fighter.type)
        self._copy.bar(next(alike, "This type is no longer recruited."))
        self._drop.set_text("Remove" if bench.is_new(fighter) else "Dismiss")
        self._drop.bar(bench.removal_objection(fighter))

    def _recruits(self) -> Iterator[Command]:
        for one in self._work.bench.candidates():
            hire = partial(self._work.hire, one.type)
            yield Command(f"{one.name} ({one.cost})", hire, enabled=not one.barred)

    def _name(self, fighter: Fighter) -> Cell:
        bench = self._work.bench
        card = bench.cards[fighter.id]
        faults = "\n".join(str(p) for p in bench.verdict.problems if p.subject == fighter.id)
        name, ink = (f"! {card.name}", "danger") if faults else (card.name, "text")
        return Cell(name, ink=ink, strong=True, note=card.status or card.type_name, tip=faults)

    def _equipment(self, fighter: Fighter) -> str:
        codex = self._work.bench.codex
        return ", ".join(gear_name(codex, gear) for gear in fighter.gear if not gear.starting)

    def _limits(self) -> Iterator[Tag]:
        for key, limit in limits(self._work.bench.codex, self._work.roster.fighters).items():
            if key != "leader" and (limit.most or limit.used):
                text = f"{limit.label} {limit.used}/{limit.most}"
                yield Tag(text, "danger" if limit.excess > 0 else "neutral", limit.rule)

    def _platform_card(self) -> Item:
        work = self._work
        if (weapon := work.roster.platform) is None:
            return None

        def remove() -> None:
            work.save(replace(work.roster, platform=None, spare_platforms=()))

        name = Label(platform_card(work.bench.codex, weapon).name, "strong", elide=True)
        button = IconButton("close", "Remove the platform", remove)
        line = row(Grow(name), Label(str(paid_for([weapon]))), button)
        return Card(line, margins=(Space.M, Space.XS, Space.XS, Space.XS))

    def _pick(self, fighter: Fighter | None) -> None:
        if fighter:
            self._work.selected = fighter.id
            self._show_tools()
            self.picked.emit()

    def _duplicate(self) -> None:
        work = self._work
        if fighter := work.fighter:
            name = editing.suggest_name(work.roster, DICE)
            work.add(editing.duplicate(work.bench.book, work.roster, fighter, name))

    def _remove(self) -> None:
        self._work.save(editing.remove_fighter(self._work.roster, self._work.selected))

    def _move(self, by: int) -> None:
        work = self._work
        if fighter := work.fighter:
            place = work.roster.fighters.index(fighter) + by
            work.save(editing.move_fighter(work.roster, fighter, place))

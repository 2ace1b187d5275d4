"""The builder's middle pane: the fighters so far."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from campaign.app.kill_teams.builder import TeamBuilder
from campaign.rules.shadow_war.building.equipment import full_name, paid_for
from campaign.rules.shadow_war.building.limits import limits
from campaign.rules.shadow_war.building.workbench import Enlistment
from campaign.rules.shadow_war.cards import platform_card
from campaign.rules.shadow_war.team import Fighter
from campaign.rules.wording import dotted

from ....theme import Space
from ....widgets import (
    STRETCH,
    Button,
    Card,
    Command,
    Grow,
    IconButton,
    Item,
    Label,
    MenuButton,
    Tag,
    column,
    refill,
    row,
)
from ...building.choices import ChoiceList
from ...building.keys import select_by_key
from ...building.lines import Line, price
from ..card_parts import chips


class RosterPane(QWidget):
    picked = Signal()
    renaming = Signal()

    def __init__(self, work: TeamBuilder) -> None:
        super().__init__()
        self._work = work
        self._list = ChoiceList("Roster", keeps_selection=True)
        self._list.picked.connect(lambda line: self.select(line.key))
        self._list.moved_to.connect(lambda line: self.select(line.key))
        self._copy = Button("Duplicate", work.duplicate, icon="duplicate")
        self._drop = Button("Remove", work.remove, icon="remove")
        self._up = IconButton("up", "Move up", lambda: work.move(-1))
        self._down = IconButton("down", "Move down", lambda: work.move(1))
        self._counts, self._platform = column(), column()
        add = MenuButton("Add", self._recruits)
        add.setAccessibleName("Add a fighter")
        tools = row(add, self._copy, self._drop, STRETCH, self._up, self._down, spacing=Space.XS)
        self.setLayout(column(tools, Grow(self._list), self._platform, self._counts))
        keys: dict[str, Callable[[], None]] = {
            "Del": self._drop.click,
            "Ctrl+D": self._copy.click,
            "Alt+Up": self._up.click,
            "Alt+Down": self._down.click,
            "F2": self.renaming.emit,
        }
        for key, action in keys.items():
            shortcut = QShortcut(QKeySequence(key), self, action)
            if key not in ("F2", "Ctrl+D"):  # the others mean something else in other panes
                shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        select_by_key(self, self._select_neighbour)

    def refresh(self) -> None:
        self._list.set_lines(map(self._line, self._work.roster.fighters))
        self._list.select(self._work.selected)
        # Once the problems have their room.
        QTimer.singleShot(0, self, lambda: self._list.scrollTo(self._list.currentIndex()))
        refill(self._counts, chips(self._limits()))
        refill(self._platform, self._platform_card())
        self._show_tools()

    def select(self, fighter: str) -> None:
        self._work.selected = fighter
        self._list.select(fighter)
        self._show_tools()
        self.picked.emit()

    def _select_neighbour(self, by: int) -> None:
        if fighter := self._work.fighter:
            fighters = self._work.roster.fighters
            self.select(fighters[(fighters.index(fighter) + by) % len(fighters)].id)

    def _show_tools(self) -> None:
        bench, fighter = self._work.bench, self._work.fighter
        movable = isinstance(bench, Enlistment)
        for button, end in ((self._up, 0), (self._down, -1)):
            button.setVisible(movable)
            can_move = fighter and fighter != bench.roster.fighters[end]
            button.bar("" if can_move else "Select a fighter who can move that way.")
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
            yield Command(f"{one.name} ({one.cost})", hire, barred=one.barred)

    def _line(self, fighter: Fighter) -> Line:
        """A fighter with a problem is greyed, with the problem in place of their equipment."""
        bench = self._work.bench
        card = bench.cards[fighter.id]
        gear = ", ".join(full_name(bench.codex, one) for one in fighter.gear if paid_for([one]))
        faults = (one.text for one in bench.verdict.problems if one.subject == fighter.id)
        detail = dotted(card.type_name, card.status, gear)
        return Line(
            fighter.id, card.name, "", price(card.value), detail=detail, barred=next(faults, "")
        )

    def _limits(self) -> Iterator[Tag]:
        for key, limit in limits(self._work.bench.codex, self._work.roster.fighters).items():
            if key != "leader" and (limit.most or limit.used):
                text = f"{limit.label} {limit.used}/{limit.most}"
                yield Tag(text, "danger" if limit.excess > 0 else "neutral", limit.rule)

    def _platform_card(self) -> Item:
        work = self._work
        if (weapon := work.roster.platform) is None:
            return None
        name = Label(platform_card(work.bench.codex, weapon).name, "strong", elide=True)
        button = IconButton("close", "Remove the platform", lambda: work.mount(None))
        line = row(Grow(name), Label(str(paid_for([weapon]))), button)
        return Card(line, margins=(Space.M, Space.XS, Space.XS, Space.XS))

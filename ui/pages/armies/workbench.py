"""Edits one army list. It keeps nothing: whoever holds the list hands it back after each edit."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from campaign.club.armies import editing
from campaign.club.armies.records import Army
from campaign.club.armies.wording import unit_name, unit_type
from campaign.rules.army import ArmyGame, ArmyList, ArmySheet, Offer, Unit
from campaign.rules.catalogue import BOOK, Overlay
from campaign.rules.problems import Verdict

from ...session import Session
from ...widgets import Banner, Button, Command, EmptyState, Grow, column
from ..building.choices import ChoiceList, searchable
from ..building.lines import Line, price
from ..building.panes import three_panes
from .figures import ask_figures
from .list_choices import ask_choices
from .roster_pane import RosterPane
from .typed_in import ask_unit
from .unit_pane import UnitPane
from .view import points_of


class Workbench(QWidget):
    edited = Signal(ArmyList, bool)  # the list, and whether a name is being typed

    def __init__(self, session: Session, game: ArmyGame) -> None:
        super().__init__()
        self._session, self._game = session, game
        self._roster, self._rules = ArmyList("", 0), BOOK
        self._army: Army | None = None
        self._sheet = ArmySheet("", 0, Verdict(0), ())
        self._offered: deque[tuple[ArmyList, Overlay, Sequence[Offer]]] = deque(maxlen=4)
        self._to_select = ""
        self._reserves: dict[str, Unit] = {}
        self._choices = ChoiceList("Units to add")
        self._whole_list = Button("", self._decide, icon="settings", elide=True)
        self._middle = RosterPane(self._commands())
        self._table = self._middle.table
        self._unit = UnitPane(game)
        self._no_unit = EmptyState("No unit yet", "Its profile and options go here.", icon="forces")
        self._unknowns = Banner("", Button("Type in", self._type_figures), tone="warning")
        left = searchable(self._choices, "Search units")
        left.addWidget(self._whole_list)
        left.addWidget(Button("Type in a unit", self._type_unit, icon="edit", elide=True))
        right = column(self._unknowns, Grow(self._unit), Grow(self._no_unit))
        self.setLayout(three_panes(left, self._middle, right))
        self._choices.picked.connect(self._take)
        self._table.selection_changed.connect(self._show_unit)
        self._table.row_activated.connect(self._rename)
        self._middle.problems.chosen.connect(self._table.select)
        self._unit.edited.connect(self._update)
        self._unit.renamed.connect(lambda unit: self._update(unit, typing=True))
        self._unit.retype.connect(self._retype_unit)

    def _commands(self) -> dict[str, Command]:
        return {
            "F2": Command("Rename", self._rename, "edit"),
            "Ctrl+D": Command("Duplicate", self._duplicate, "duplicate"),
            "Alt+Up": Command("Move up", lambda: self._move(-1), "up"),
            "Alt+Down": Command("Move down", lambda: self._move(1), "down"),
            "Del": Command("Remove", self._remove, "remove"),
        }

    def show_list(self, roster: ArmyList, rules: Overlay, army: Army | None) -> None:
        if (roster, rules, army) == (self._roster, self._rules, self._army):
            return
        place, selected = self._place, self._selected
        self._roster, self._rules, self._army = roster, rules, army
        self._sheet = self._game.sheet(roster, rules)
        self._choices.set_lines([*self._reserve_lines(), *self._offer_lines()])
        self._middle.show_sheet(self._sheet)
        self._show_list_choices()
        self._show_unknowns()
        ids = [unit.id for unit in roster.units]
        wanted = (self._to_select, selected and selected.id, *ids[place:], *ids[-1:])
        self._middle.select_quietly(next((one for one in wanted if one in ids), ""))
        self._show_unit()

    def _offers(self, roster: ArmyList) -> Sequence[Offer]:
        """A unit's sizes are judged by the list without it, which was usually seen a moment ago."""
        for earlier, rules, offers in self._offered:
            if (earlier, rules) == (roster, self._rules):
                return offers
        offers = self._game.offers(roster, self._rules)
        self._offered.append((roster, self._rules, offers))
        return offers

    def _offer_lines(self) -> list[Line]:
        offers, figures = self._offers(self._roster), self._session.club.state.figures
        printed = offers if self._rules == figures else self._game.offers(self._roster, figures)
        return list(map(_line, offers, editing.house_ruled(offers, printed)))

    def _reserve_lines(self) -> list[Line]:
        units = editing.reserves(self._army, self._roster) if self._army else []
        self._reserves = {unit.id: unit for unit in units}
        if not units:
            return []
        group = "Already in this army"
        return [
            Line(
                card.unit.id,
                unit_name(card),
                group,
                points_of(card),
                detail=unit_type(card) if card.unit.name else "",
            )
            for card in self._game.sheet(
                replace(self._roster, units=tuple(units)), self._rules
            ).units
        ]

    def _show_list_choices(self) -> None:
        prompts = [one.prompt for one in self._game.list_choices(self._roster, self._rules)]
        self._whole_list.setVisible(bool(prompts))
        if prompts:
            self._whole_list.set_text(prompts[0] + " and more" * (len(prompts) > 1))

    def _show_unknowns(self) -> None:
        self._unknowns.setVisible(bool(self._sheet.unknowns))
        provisional = self._sheet.verdict.provisional
        text = "prices are needed" if provisional else "profiles can be filled in"
        self._unknowns.label.setText(f"Some {text} from your book.")

    def _show_unit(self) -> None:
        card = self._table.selected
        self._unit.setVisible(card is not None)
        self._no_unit.setVisible(card is None)
        if card:
            roster = self._roster
            offers = self._offers(editing.remove_unit(roster, card.unit)) if card.unit.size else ()
            self._unit.show_unit(
                card,
                self._game.upgrades(roster, card.unit, self._rules),
                editing.sizes_of(card.unit, offers),
                [unit.name for unit in (*roster.units, *self._reserves.values())],
            )

    # Edits

    @property
    def _selected(self) -> Unit | None:
        return card.unit if (card := self._table.selected) else None

    @property
    def _place(self) -> int:
        return max(self._table.currentIndex().row(), 0)

    def _put(self, unit: Unit, place: int) -> None:
        self._to_select = unit.id
        self.edited.emit(editing.place_unit(self._roster, unit, place), False)
        self._to_select = ""

    def _update(self, unit: Unit, *, typing: bool = False) -> None:
        self.edited.emit(editing.update_unit(self._roster, unit), typing)

    def _take(self, line: Line) -> None:
        unit = editing.recruit(line.key) if isinstance(line.key, Unit) else self._reserves[line.key]
        self._put(unit, len(self._roster.units))

    def _duplicate(self) -> None:
        if unit := self._selected:
            self._put(editing.recruit(unit), self._place + 1)

    def _move(self, by: int) -> None:
        if unit := self._selected:
            self._put(unit, self._place + by)

    def _remove(self) -> None:
        if unit := self._selected:
            self.edited.emit(editing.remove_unit(self._roster, unit), False)

    def _rename(self) -> None:
        self._unit.name.start_editing()

    def _type_unit(self) -> None:
        if unit := self._ask_unit(editing.recruit(Unit(""))):
            self._put(unit, len(self._roster.units))

    def _retype_unit(self) -> None:
        if (selected := self._selected) and (unit := self._ask_unit(selected)):
            self._update(unit)

    def _ask_unit(self, unit: Unit) -> Unit | None:
        has_allies = any(offer.unit.allied for offer in self._offers(self._roster))
        return ask_unit(self, self._game, unit, has_allies=has_allies)

    def _decide(self) -> None:
        choices = list(self._game.list_choices(self._roster, self._rules))
        if roster := ask_choices(self, self._roster, choices):
            self.edited.emit(roster, False)

    def _type_figures(self) -> None:
        ask_figures(self, self._session, self._sheet.unknowns)


def _line(offer: Offer, house_ruled: bool) -> Line:
    name = f"{offer.name} ({offer.unit.size})" if offer.unit.size else offer.name
    return Line(
        offer.unit,
        name,
        offer.group,
        price(offer.points),
        detail=offer.detail,
        barred=offer.barred,
        changed="house rule" * house_ruled,
    )

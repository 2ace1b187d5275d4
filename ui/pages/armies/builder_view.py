"""The army builder's three panes, whether on a page or in a dialog."""

from itertools import starmap
from typing import cast

from PySide6.QtWidgets import QApplication, QStackedLayout, QWidget

from campaign.app.armies import ArmyBuilder
from campaign.club.armies.wording import unit_name, unit_type
from campaign.rules.army import ArmyGame, ArmySheet, Offer, Unit, UnitCard
from campaign.rules.problems import Verdict
from campaign.rules.wording import dotted

from ...session import Session
from ...widgets import Banner, Button, Command, EmptyState, Grow, Label, box, column
from ..building.choices import ChoiceList, search_over
from ..building.lines import Line, price
from ..building.panes import three_panes
from .figures import ask_figures, figures_wanted
from .list_choices import ask_choices
from .preview import UnitPreview
from .roster_pane import RosterPane
from .typed_in import ask_unit
from .unit_pane import UnitPane
from .view import points_of

_SPARE, _TAKEN_OUT = "The army's other units", "Taken out of this list"
_ADVICE = "Point at one on the left to see its profile, and click to add it."


class ArmyBuilderView(QWidget):
    """Call `show_builder` after each change."""

    def __init__(self, session: Session, game: ArmyGame) -> None:
        super().__init__()
        self._session, self._game = session, game
        self._shown: object = None
        self._spare: list[Unit] = []  # the army's units that the list lacked when it was opened
        self._sheet = ArmySheet("", 0, Verdict(0), ())
        self._choices = ChoiceList("Units to add")
        self._whole_list = Button("", self._decide, icon="settings", elide=True)
        self._middle = RosterPane(self._commands())
        self._table = self._middle.table
        self._unit = UnitPane(game)
        self._no_unit = EmptyState("No unit yet", _ADVICE, icon="forces")
        self._unknowns = Banner("", Button("Type in", self._type_figures), tone="warning")
        self._middle.foot.addWidget(self._unknowns)
        self._details = Label(role="small", wrap=True)
        self._preview = UnitPreview(game)
        self._search = search_over(self._choices, "Search units and their rules")
        left = column(self._search, Grow(self._choices))
        left.addWidget(self._details)
        left.addWidget(self._whole_list)
        left.addWidget(Button("Type in a unit", self._type_unit, icon="edit", elide=True))
        self.setLayout(three_panes(left, self._middle, self._right_pane()))
        self._choices.considered.connect(self._show_preview)
        self._choices.picked.connect(self._take)
        self._table.selection_changed.connect(self._show_unit)
        self._table.row_activated.connect(self._rename)
        self._middle.problems.chosen.connect(self._table.select)
        self._unit.edited.connect(lambda unit: self._builder.update(unit))
        self._unit.renamed.connect(lambda unit: self._builder.update(unit, typing=True))
        self._unit.retype.connect(self._retype_unit)

    def _right_pane(self) -> QWidget:
        """The preview covers the selected unit without hiding it, which would take its focus."""
        pane = QWidget()
        layers = QStackedLayout(pane)
        layers.setStackingMode(QStackedLayout.StackingMode.StackAll)
        layers.addWidget(box(column(Grow(self._unit), Grow(self._no_unit))))
        layers.addWidget(self._preview)
        self._preview.hide()
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._focus_moved)
        return pane

    def _commands(self) -> dict[str, Command]:
        return {
            "F2": Command("Rename", self._rename, "edit"),
            "Ctrl+D": Command("Duplicate", self._duplicate, "duplicate"),
            "Alt+Up": Command("Move up", lambda: self._move(-1), "up"),
            "Alt+Down": Command("Move down", lambda: self._move(1), "down"),
            "Del": Command("Remove", self._remove, "remove"),
        }

    def start_afresh(self) -> None:
        """Before it shows another list."""
        self._shown = None
        self._search.clear()
        self._choices.set_lines(())
        self._unit.forget_unit()

    def show_builder(self, builder: ArmyBuilder) -> None:
        self._builder, roster = builder, builder.roster
        if (shown := (roster, builder.rules, builder.army)) == self._shown:
            return
        place, selected = self._middle.place, self._selected
        earlier = {card.unit.id for card in self._sheet.units}
        if self._shown is None:
            self._spare = [card.unit for card in builder.reserves()]
        self._shown, self._sheet = shown, builder.sheet()
        self._choices.set_lines(self._lines())
        self._middle.show_sheet(self._sheet)
        self._show_list_choices()
        self._unknowns.say(figures_wanted(self._sheet))
        ids = self._middle.unit_ids
        added = [one for one in ids if one not in earlier]
        wanted = (*added * (len(added) == 1), selected and selected.id, *ids[place:], *ids[-1:])
        self._middle.select_quietly(next((one for one in wanted if one in ids), ""))
        self._show_unit()

    def _lines(self) -> list[Line]:
        """Lines come and go only at the foot, so that none moves under the pointer."""
        builder, offers = self._builder, self._builder.offers()
        fielded = {unit.id for unit in builder.roster.units}

        def own(card: UnitCard, group: str) -> Line:
            barred = "Already in this list." * (card.unit.id in fielded) or builder.objection(
                card, self._sheet.verdict.total, [offer for offer, _ in offers]
            )
            detail = dotted(unit_type(card) * bool(card.unit.name), *card.rules)
            name, points = unit_name(card), points_of(card)
            return Line(card.unit, name, group, points, detail=detail, barred=barred, brief=True)

        return [
            *(own(card, _SPARE) for card in builder.preview(*self._spare).units),
            *starmap(_line, offers),
            *(own(one, _TAKEN_OUT) for one in builder.reserves() if one.unit not in self._spare),
        ]

    def _show_list_choices(self) -> None:
        prompts = [one.prompt for one in self._builder.choices()]
        self._details.setText(dotted(*self._sheet.details))
        self._details.setVisible(bool(self._sheet.details))
        self._whole_list.setVisible(bool(prompts))
        if prompts:
            self._whole_list.set_text(prompts[0] + " and more" * (len(prompts) > 1))

    def _show_preview(self, line: Line | None) -> None:
        if line:
            self._preview.show_offer(self._builder.preview(line.key), line.barred)
            self._preview.raise_()
        self._preview.setVisible(line is not None)

    def _focus_moved(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused is not self._choices:
            self._preview.hide()

    def _show_unit(self) -> None:
        card = self._middle.selected
        self._preview.hide()
        self._unit.setVisible(card is not None)
        self._no_unit.setVisible(card is None)
        if card:
            builder, unit = self._builder, card.unit
            upgrades, sizes = builder.upgrades(unit), builder.sizes(unit)
            self._unit.show_unit(card, upgrades, sizes, builder.unit_names())

    # Edits

    @property
    def _selected(self) -> Unit | None:
        return card.unit if (card := self._middle.selected) else None

    def _take(self, line: Line) -> None:
        if line.group not in (_SPARE, _TAKEN_OUT):
            self._builder.recruit(line.key)
        elif not self._table.select(line.key.id):
            self._builder.place(line.key)

    def _duplicate(self) -> None:
        if unit := self._selected:
            self._builder.recruit(unit, self._builder.roster.units.index(unit) + 1)

    def _move(self, by: int) -> None:
        if unit := self._selected:
            self._builder.move(unit, by)

    def _remove(self) -> None:
        if unit := self._selected:
            self._builder.remove(unit)

    def _rename(self) -> None:
        self._unit.name.start_editing()

    def _type_unit(self) -> None:
        if unit := self._ask_unit(Unit("")):
            self._builder.recruit(unit)

    def _retype_unit(self) -> None:
        if (selected := self._selected) and (unit := self._ask_unit(selected)):
            self._builder.update(unit)

    def _ask_unit(self, unit: Unit) -> Unit | None:
        has_allies = any(offer.unit.allied for offer, _ in self._builder.offers())
        return ask_unit(self, self._game, unit, has_allies=has_allies)

    def _decide(self) -> None:
        if roster := ask_choices(self, self._builder.roster, list(self._builder.choices())):
            self._builder.save(roster)

    def _type_figures(self) -> None:
        rows = self._game.lost_rows(self._builder.roster, self._builder.rules)
        ask_figures(self, self._session, self._sheet.unknowns, rows)
        self.show_builder(self._builder)


def _line(offer: Offer, house_ruled: bool) -> Line:
    return Line(
        offer.unit,
        offer.title,
        offer.group,
        price(offer.points),
        detail=dotted(offer.detail, *offer.rules),
        barred=offer.barred,
        changed="house rule" * house_ruled,
        brief=True,
    )

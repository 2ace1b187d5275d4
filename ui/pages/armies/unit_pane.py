"""The builder's right-hand pane: the selected unit, and all that it can take."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent

from campaign.app.chance import DICE
from campaign.club.armies.editing import with_pick
from campaign.club.armies.suggestions import suggest_unit_name
from campaign.club.armies.wording import unit_type
from campaign.rules.army import ArmyGame, Offer, Unit, UnitCard, Upgrade
from campaign.rules.names import tidy

from ...theme import Space
from ...widgets import STRETCH, Button, Chip, Grow, Item, Label, Scroll, add, column, row, scroll_to
from ...widgets.layouts import Reader
from ..building.choices import ChoiceList, search_over
from ..building.fields import NameField
from ..building.lines import Line, price
from ..building.profile import ProfileGrid
from .typed_in import ask_extra
from .view import points_of, rules_line, source_of, type_line

_LONG_LIST = 12  # lines; more than this are worth a search field
_SPARE_LINE = 16
_NO_UNIT = UnitCard(Unit(""), "", "", 0, (), ())


class _Settled(Reader):
    """Keeps its height while one unit is edited, with a line to spare. More than that scrolls."""

    _width = 0

    def settle(self) -> None:
        self._width = self.width()
        self.setFixedHeight(self.body.totalHeightForWidth(self.width()) + _SPARE_LINE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.width() != self._width:
            self.settle()


class UnitPane(Scroll):
    """Taking an option never moves the options. So profiles that come and go are below them."""

    edited = Signal(Unit)
    renamed = Signal(Unit)  # at every key
    retype = Signal()

    def __init__(self, game: ArmyGame) -> None:
        self._card = _NO_UNIT
        self._upgrades: Sequence[Upgrade] = ()
        self._taken_names: list[str] = []
        self.name = NameField("Unit name", self._rename, self._suggest)
        self.name.setPlaceholderText("Name this unit")
        self._points = Label(role="heading")
        self._type = Label(role="strong", elide=True)
        self._kind = Label(role="small", elide=True)
        self._source = Chip("")
        self._kind.setFixedHeight(self._source.sizeHint().height())
        self._profile = ProfileGrid(game.profile_columns)
        self._rules = Label(role="small", wrap=True)
        self._choices = ChoiceList("Options", fit=game.buys_models)
        self._search = search_over(self._choices, "Search options")
        self._retype = Button("Edit the unit", lambda: self.retype.emit(), icon="edit")
        self._extra = Button("Type in an extra", self._add_extra, icon="add")
        self._about = _Settled("Profile and rules", spacing=Space.S)
        about: tuple[Item, ...] = (self._profile, self._rules, STRETCH)
        if game.buys_models:
            middle = (self._search, self._choices, *about)
        else:
            add(self._about.body, *about)
            middle = (self._about, self._search, Grow(self._choices, 1000), STRETCH)
        super().__init__(
            row(Grow(self.name), self._points, spacing=Space.M),
            column(self._type, row(Grow(self._kind), self._source), spacing=0),
            *middle,
            row(self._extra, self._retype, STRETCH),
            spacing=Space.S,
        )
        if game.buys_models:  # a bar that came and went would wrap the options anew
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._choices.counted.connect(self._count)

    def forget_unit(self) -> None:
        """So that it starts afresh, even on the same unit in another list."""
        self._card = _NO_UNIT

    def show_unit(
        self, card: UnitCard, upgrades: Sequence[Upgrade], sizes: Sequence[Offer], taken: list[str]
    ) -> None:
        unit, source = card.unit, source_of(card)
        if is_another := unit.id != self._card.unit.id:
            self._search.clear()
            self._choices.scrollToTop()
            self.verticalScrollBar().setValue(0)
        self._card, self._upgrades, self._taken_names = card, upgrades, taken
        self.name.show_text(unit.name)
        self._points.setText(points_of(card))
        self._type.setText(unit_type(card))
        self._kind.setText(type_line(card, in_full=False))
        self._source.set(source, "accent")
        self._source.setVisible(bool(source))
        self._profile.set(card.stats)
        self._rules.setText(rules_line(card) or "No special rules")
        if is_another:
            self._about.settle()
        lines = [*_size_lines(unit, sizes), *_extra_lines(unit), *_upgrade_lines(unit, upgrades)]
        self._choices.set_lines(lines)
        self._choices.setVisible(bool(lines))
        self._search.setVisible(len(lines) > _LONG_LIST)
        self._retype.setVisible(unit.typed is not None)

    def _count(self, line: Line, count: int) -> None:
        unit, (kind, key) = self._card.unit, line.key
        if kind == "size":
            self.edited.emit(replace(unit, size=key))
        elif kind == "extra":
            self.edited.emit(replace(unit, extras=unit.extras[:key] + unit.extras[key + 1 :]))
        else:
            upgrade = next(one for one in self._upgrades if one.id == key)
            self.edited.emit(with_pick(unit, upgrade, count, self._upgrades))

    def _add_extra(self) -> None:
        unit = self._card.unit
        if extra := ask_extra(self):
            self.edited.emit(replace(unit, extras=(*unit.extras, extra)))
            scroll_to(self._extra)  # the new line has pushed it down

    def _rename(self, name: str) -> None:
        self.renamed.emit(replace(self._card.unit, name=tidy(name)))

    def _suggest(self) -> str:
        return suggest_unit_name(self._card, self._taken_names, DICE)


def _size_lines(unit: Unit, sizes: Sequence[Offer]) -> list[Line]:
    def line(offer: Offer) -> Line:
        size, held = offer.unit.size, offer.unit.size == unit.size
        barred = "" if held else offer.barred
        return Line(("size", size), size, "Size", price(offer.points), barred=barred, held=held)

    return [line(offer) for offer in sizes] if len(sizes) > 1 else []


def _extra_lines(unit: Unit) -> list[Line]:
    return [
        Line(("extra", n), one.name, "Typed in", price(one.points), detail=one.rules, held=1)
        for n, one in enumerate(unit.extras)
    ]


def _upgrade_lines(unit: Unit, upgrades: Sequence[Upgrade]) -> list[Line]:
    return [
        Line(
            ("upgrade", one.id),
            one.name,
            one.group,
            price(one.points),
            detail=one.reminder,
            barred=one.barred,
            changed=one.changed,
            held=unit.picks.get(one.id, 0),
            most=max(one.most, unit.picks.get(one.id, 0)),
        )
        for one in upgrades
    ]

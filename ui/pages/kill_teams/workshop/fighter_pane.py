"""The builder's right pane: the fighter in hand, with their gear and its fittings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from campaign.app.kill_teams.builder import TeamBuilder
from campaign.rules.names import tidy
from campaign.rules.shadow_war.building.equipment import carried, without_gear
from campaign.rules.shadow_war.building.quartermaster import Offer
from campaign.rules.shadow_war.building.workbench import Resupplying
from campaign.rules.shadow_war.cards import weapon_card
from campaign.rules.shadow_war.team import Fighter, Gear

from ....theme import Space, Type, font
from ....widgets import (
    Button,
    Card,
    Command,
    Commands,
    Dialog,
    Divider,
    Flow,
    Grow,
    IconButton,
    Item,
    Label,
    MenuButton,
    Scroll,
    SpinBox,
    column,
    form,
    refill,
    row,
    set_tip,
)
from ...building.fields import NameField
from .. import card_parts as parts
from .traits import traits


class FighterPane(QWidget):
    def __init__(self, work: TeamBuilder) -> None:
        super().__init__()
        self._work = work
        self._name = NameField("Fighter's name", self._rename, work.suggest_name)
        self._name.setFont(font(Type.HEADING, strong=True))
        self._details = Scroll(spacing=Space.S, margins=(Space.M, 0, Space.M, Space.M))
        title = row(self._name, margins=(Space.M, Space.M, Space.M, 0))
        self.setLayout(column(Card(title, Grow(self._details), margins=0)))

    def start_renaming(self) -> None:
        self._name.start_editing()

    def refresh(self) -> None:
        bench, fighter = self._work.bench, self._work.fighter
        self._name.setVisible(fighter is not None)
        if fighter is None:
            refill(self._details.body, Label("Nobody is selected.", "muted", centre=True))
            return
        self._name.show_text(fighter.name)
        self._name.setReadOnly(not bench.is_new(fighter))
        for suggest in self._name.actions():
            suggest.setVisible(bench.is_new(fighter))
        parts.fill(self._details, self._body(fighter))

    def _body(self, fighter: Fighter) -> Iterator[Item]:
        bench = self._work.bench
        card = bench.cards[fighter.id]
        about = Label(parts.about(card), "muted", wrap=True)
        yield row(Grow(about), parts.changed_chip(card.changed))
        yield parts.profile_strip(card)
        yield from traits(self._work, fighter)
        held = carried(bench.codex, fighter)
        for gear in fighter.gear:
            if gear in held or gear.fittings:
                yield Divider()
                yield column(*self._gear(fighter, gear, gear in held), spacing=2)
        yield Divider()
        other = Button("Type in another item", self._type_in, kind="link")
        other.bar(bench.buying_objection(fighter))
        yield other
        yield parts.small_print(
            parts.notes("Skills", card.skills),
            parts.notes("Special rules", card.rules),
            parts.price_breakdown(card),
            parts.lines("Story so far", card.story),
        )

    def _gear(self, fighter: Fighter, gear: Gear, held: bool) -> Iterator[Item]:
        bench = self._work.bench
        card = weapon_card(bench.codex, gear)
        swap = None
        if not gear.starting and len(bench.roster.fighters) > 1:
            swap = MenuButton("", partial(self._receivers, gear), icon="swap")
            swap.setAccessibleName(f"Hand over {card.name}")
            set_tip(swap, "Hand this to another fighter")
        name = Label(card.name if held else f"{card.name} (replaced)", "strong", wrap=True)
        changed = parts.changed_chip(card.changed)
        yield row(Grow(name), changed, swap, self._remover(fighter, gear), _price(gear), spacing=2)
        yield parts.weapon_lines(card)
        for fitting, note in zip(gear.fittings, card.fittings, strict=True):
            label = Label(note.name, wrap=True, tip=note.reminder)
            remover = self._remover(fighter, fitting)
            yield row(Space.M, Grow(label), remover, _price(fitting), spacing=2)
        if offers := bench.fitting_offers(fighter, gear) if held else []:
            yield Flow(*(self._fitter(offer, gear, card.name) for offer in offers))

    def _fitter(self, offer: Offer, weapon: Gear, weapon_name: str) -> Button:
        fit = partial(self._work.buy, offer.gear, weapon.id)
        price = "" if offer.barred else f" {offer.price}"
        button = Button(f"+ {offer.name}{price}", fit, kind="link")
        button.setFont(font(Type.SMALL))
        button.setAccessibleName(f"Fit {offer.name} to {weapon_name}")
        button.bar(offer.barred)
        return button

    def _remover(self, fighter: Fighter, gear: Gear) -> IconButton | None:
        work, bench = self._work, self._work.bench
        if not bench.can_part_with(fighter, gear):
            return None
        lost = isinstance(bench, Resupplying) and bench.owned(gear)
        name = f"{'Give up' if lost else 'Remove'} {weapon_card(bench.codex, gear).name}"
        remove = partial(work.edit, lambda holder: without_gear(holder, gear.id))
        return IconButton("remove" if lost else "close", name, remove)

    def _receivers(self, gear: Gear) -> Commands:
        work, giver = self._work, self._work.fighter
        if giver is None:
            return
        for receiver, objection in work.bench.receivers(giver, gear):
            name = work.bench.cards[receiver.id].name
            give = partial(work.hand_over, gear.id, receiver.id)
            yield Command(f"{name}: {objection}" if objection else name, give, "", not objection)

    def _rename(self, name: str) -> None:
        self._work.edit(lambda fighter: replace(fighter, name=tidy(name)), typing=True)

    def _type_in(self) -> None:
        name, points = QLineEdit(maxLength=80), SpinBox("Points", 0, 9999)
        hint = Label("It counts at the price given, and is not checked.", "muted", wrap=True)
        dialog = Dialog(self, "Type in an item", hint, form(("Item", name), ("Points", points)))
        dialog.add_buttons("Add").require(name)
        if dialog.run():
            self._work.buy(Gear("", "", points.value(), typed_name=tidy(name.text())))


def _price(gear: Gear) -> Label:
    price = Label("free" if gear.starting else f"{gear.paid:,}", "muted")
    price.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    price.setMinimumWidth(2 * Space.L)
    return price

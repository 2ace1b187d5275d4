"""A unit that is on offer, shown before it is bought."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from campaign.club.armies.wording import unit_in_full
from campaign.rules.army import ArmyGame, ArmySheet
from campaign.rules.wording import dotted

from ...theme import Space
from ...widgets import Card, Divider, Grow, Label, row
from ..building.profile import ProfileGrid
from .view import points_of, reminder_lines, rules_line, type_line


class UnitPreview(Card):
    def __init__(self, game: ArmyGame) -> None:
        self._name, self._points = Label(role="heading", wrap=True), Label(role="heading")
        self._type = Label(role="small", wrap=True)
        self._barred = Label(role="small", tone="warning", wrap=True)
        self._profile = ProfileGrid(game.profile_columns)
        self._rules = Label(wrap=True)
        self._reminders = Label(role="small", wrap=True)
        self._reminders.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._reminders.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        super().__init__(
            row(Grow(self._name), self._points),
            self._type,
            self._barred,
            self._profile,
            self._rules,
            Divider(),
            Grow(self._reminders),
            margins=Space.M,
        )
        self.setAccessibleName("Unit on offer")

    def show_offer(self, sheet: ArmySheet, barred: str) -> None:
        """The sheet is of that unit alone."""
        (card,) = sheet.units
        self._name.setText(unit_in_full(card))
        self._points.setText(points_of(card))
        self._type.setText(dotted(type_line(card, in_full=False), "Not yet in the list"))
        self._barred.setText(barred)
        self._barred.setVisible(bool(barred))
        self._profile.set(card.stats)
        self._rules.setText(rules := rules_line(card))
        own = {name: text for name, text in sheet.reminders.items() if name in rules}
        self._reminders.setText(reminder_lines(own))

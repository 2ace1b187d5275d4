"""Asks, once for the whole club, for the figures that the catalogue lacks."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from campaign.club.house_rules.effects import Amendment, Amendments
from campaign.rules.army import Unknown
from campaign.rules.codec import to_json

from ...session import Session
from ...theme import Space
from ...widgets import STRETCH, Dialog, Flow, Grow, Item, Label, Scroll, box, column, scroll_to

_PRICE = QRegularExpression(r"[0-9]{1,4}")


def ask_figures(parent: QWidget, session: Session, unknowns: Sequence[Unknown]) -> None:
    fields = {unknown: _Figure(unknown) for unknown in unknowns}
    models: dict[str, list[QWidget]] = {}
    for unknown, field in fields.items():
        model, _, figure = unknown.label.rpartition(": ")
        caption = Label("Points", "caption") if unknown.is_price else Label(figure, "small")
        models.setdefault(model, []).append(box(column(caption, field, spacing=2)))
    rows: list[Item] = [
        column(Label(model, "strong"), Flow(*cells, spacing=Space.XS), spacing=Space.XS)
        for model, cells in models.items()
    ]
    advice = "Copy these from your rulebook. The club keeps them, so nobody is asked again."
    if any(unknown.is_price for unknown in unknowns):
        advice += " Only the points are needed, and Enter goes from one to the next."
    scroll = Scroll(*rows, STRETCH)
    scroll.setMinimumHeight(min(92 * len(rows), 380))
    title = "Figures from your book"
    dialog = Dialog(parent, title, Label(advice, "muted", wrap=True), Grow(scroll), width=700)
    dialog.add_buttons("Keep these figures")
    prices = [field for unknown, field in fields.items() if unknown.is_price]
    for field, following in pairwise(prices):
        field.following = following
    if not dialog.run():
        return
    typed = ((unknown, field.text().strip()) for unknown, field in fields.items())
    amendments = tuple(
        Amendment(one.path, f"{one.label} {text}", int(text) if one.is_price else text)
        for one, text in typed
        if text
    )
    if amendments:
        session.do("book-figures", {"amendments": to_json(Amendments(amendments))})


class _Figure(QLineEdit):
    def __init__(self, unknown: Unknown) -> None:
        super().__init__()
        self.following: QLineEdit | None = None
        self.setAccessibleName(unknown.label)
        self.setMaxLength(8)
        self.setFixedWidth(64 if unknown.is_price else 46)
        if unknown.is_price:
            self.setValidator(QRegularExpressionValidator(_PRICE, self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.following and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.following.setFocus()
            scroll_to(self.following)
        else:
            super().keyPressEvent(event)

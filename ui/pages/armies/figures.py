"""Asks, once for the whole club, for the figures that the catalogue lacks."""

from collections.abc import Sequence

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from campaign.club.house_rules import Amendment, Amendments
from campaign.rules.army import Unknown
from campaign.rules.codec import to_json

from ...session import Session
from ...theme import Space
from ...widgets import STRETCH, Dialog, Flow, Grow, Item, Label, Scroll, box, column

_PRICE = QRegularExpression(r"[0-9]{1,4}")


def ask_figures(parent: QWidget, session: Session, unknowns: Sequence[Unknown]) -> None:
    fields = {unknown: _field(unknown) for unknown in unknowns}
    models: dict[str, list[QWidget]] = {}
    for unknown, field in fields.items():
        model, _, figure = unknown.label.rpartition(": ")
        caption = Label("Points", "caption") if unknown.is_price else Label(figure, "small")
        models.setdefault(model, []).append(box(column(caption, field, spacing=2)))
    rows: list[Item] = [
        column(Label(model, "strong"), Flow(*cells, spacing=Space.XS), spacing=Space.XS)
        for model, cells in models.items()
    ]
    advice = (
        "Copy these from your rulebook. The club keeps them, so nobody is asked again. "
        "Only points are needed; leave blank whatever you like."
    )
    scroll = Scroll(*rows, STRETCH)
    scroll.setMinimumHeight(min(92 * len(rows), 380))
    title = "Figures from your book"
    dialog = Dialog(parent, title, Label(advice, "muted", wrap=True), Grow(scroll), width=700)
    dialog.add_buttons("Keep these figures")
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


def _field(unknown: Unknown) -> QLineEdit:
    field = QLineEdit()
    field.setAccessibleName(unknown.label)
    field.setMaxLength(8)
    field.setFixedWidth(64 if unknown.is_price else 46)
    if unknown.is_price:
        field.setValidator(QRegularExpressionValidator(_PRICE, field))
    return field

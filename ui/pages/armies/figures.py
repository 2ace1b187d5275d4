"""One grid for all the figures that the catalogue lacks of a faction. The club keeps them."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from campaign.club.house_rules.effects import Amendment, Amendments
from campaign.rules.army import ArmySheet, LostRow, Unknown
from campaign.rules.codec import to_json

from ...session import Session
from ...theme import Space
from ...widgets import STRETCH, Check, Dialog, Grow, Label, Scroll, scroll_to

_PRICE = QRegularExpression(r"[0-9]{1,4}")
_NAME_WIDTH, _CELL_WIDTH, _DAMAGE_WIDTH = 250, 50, 76
_STEPS = {Qt.Key.Key_Return: 1, Qt.Key.Key_Enter: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}
_ADVICE = (
    "Copy these from your rulebook, as few or as many as you like. The club keeps them, "
    "so nobody is asked again. Tab goes along a row, and Enter down a column."
)


def figures_wanted(sheet: ArmySheet) -> str:
    """What a banner says of a list that lacks some."""
    if any(one.is_price for one in sheet.unknowns):
        return "Some prices are needed from your book."
    return "Some figures can be filled in from your book." * bool(sheet.unknowns)


def ask_figures(
    parent: QWidget, session: Session, unknowns: Collection[Unknown], rows: Sequence[LostRow] = ()
) -> None:
    """It opens on the rows that have these unknowns. With no rows, each is a row by itself."""
    rows = rows or [LostRow("Figures", one.label, {"Value": one}) for one in unknowns]
    kept = {change.path: str(change.value) for change in session.club.state.figures.changes}
    fields = {
        one: _Figure(one, kept.get(one.path, "")) for row in rows for one in row.lost.values()
    }
    tables = [_Table(list(same), fields) for _, same in groupby(rows, lambda row: row.table)]
    first = [row for row in rows if any(one in unknowns for one in row.lost.values())] or rows

    def show_rows(whole: bool) -> None:
        for table in tables:
            table.show_rows(rows if whole else first)

    whole = Check("Show the faction's other lost figures too", show_rows)
    scroll = Scroll(*tables, STRETCH)
    scroll.setMinimumHeight(min(36 * (len(rows) + 2 * len(tables)), 440))
    advice = Label(_ADVICE, "muted", wrap=True)
    dialog = Dialog(parent, "Figures from your book", advice, Grow(scroll), width=640)
    dialog.setMinimumWidth(max(640, scroll.minimumSizeHint().width() + 2 * Space.XL))
    dialog.buttons.insertWidget(0, whole)
    dialog.add_buttons("Keep these figures")
    whole.setVisible(len(first) < len(rows))
    show_rows(False)
    if gaps := [one for one in fields if one in unknowns]:
        fields[min(gaps, key=lambda one: not one.is_price)].setFocus()
    if not dialog.run():
        return
    typed = ((one, field.text().strip()) for one, field in fields.items())
    changed = tuple(_amendment(one, text) for one, text in typed if text != kept.get(one.path, ""))
    if changed:
        session.do("book-figures", {"amendments": to_json(Amendments(changed))})


def _amendment(unknown: Unknown, text: str) -> Amendment:
    if not text:
        return Amendment(unknown.path, f"{unknown.label} unknown again")
    value = int(text) if unknown.is_price else text
    return Amendment(unknown.path, f"{unknown.label} {text}", value)


class _Figure(QLineEdit):
    def __init__(self, unknown: Unknown, text: str) -> None:
        super().__init__(text)
        self.column: list[_Figure] = [self]
        self.setAccessibleName(unknown.label)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setMaxLength(8)
        if unknown.is_price:
            self.setValidator(QRegularExpressionValidator(_PRICE, self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the foot of a column, Enter keeps the figures."""
        shown = [field for field in self.column if field.isVisible()]
        step = _STEPS.get(Qt.Key(event.key()), 0)
        if step and 0 <= (place := shown.index(self) + step) < len(shown):
            shown[place].setFocus(Qt.FocusReason.TabFocusReason)
            scroll_to(shown[place])
        else:
            super().keyPressEvent(event)


class _Table(QWidget):
    """Laid out as the book's is, with what is known beside the gaps."""

    def __init__(self, rows: Sequence[LostRow], fields: dict[Unknown, _Figure]) -> None:
        super().__init__()
        heads, cells = list(rows[0].cells), QGridLayout(self)
        cells.setContentsMargins(0, 0, 0, 0)
        cells.setSpacing(2)
        cells.setColumnStretch(len(heads) + 1, 1)
        self._rows = [(row, list(_cells(row, fields))) for row in rows]
        headings: list[QWidget] = [
            Label(rows[0].table, "strong"),
            *(_figure(head, "small") for head in heads),
        ]
        widths = [_NAME_WIDTH, *(_CELL_WIDTH if len(heads) > 4 else _DAMAGE_WIDTH for _ in heads)]
        for line, widgets in enumerate([headings, *(widgets for _, widgets in self._rows)]):
            for place, (widget, width) in enumerate(zip(widgets, widths, strict=True)):
                widget.setFixedWidth(width)
                cells.addWidget(widget, line, place)
        for head in heads:
            column = [fields[row.lost[head]] for row in rows if head in row.lost]
            for field in column:
                field.column = column

    def show_rows(self, shown: Sequence[LostRow]) -> None:
        self.setVisible(any(row in shown for row, _ in self._rows))
        for row, widgets in self._rows:
            for widget in widgets:
                widget.setVisible(row in shown)


def _cells(row: LostRow, fields: dict[Unknown, _Figure]) -> Iterator[QWidget]:
    yield Label(row.name, elide=True)
    for cell in row.cells.values():
        yield fields[cell] if isinstance(cell, Unknown) else _figure(cell, "muted")


_figure = partial(Label, centre=True)

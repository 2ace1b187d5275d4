"""One grid for all the figures that the catalogue lacks of a faction. The club keeps them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, starmap

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from campaign.club.house_rules.effects import Amendment, Amendments
from campaign.rules.army import ArmySheet, LostRow, Unknown
from campaign.rules.codec import to_json

from ...session import Session
from ...theme import Space, font
from ...widgets import (
    STRETCH,
    Banner,
    Check,
    Dialog,
    Label,
    Scroll,
    box,
    column,
    fixed,
    row,
    scroll_to,
)
from ...widgets.lettering import width_in

_PRICE = QRegularExpression(r"[0-9]{1,4}")
_NAME_WIDTH, _CELL_WIDTH, _DAMAGE_WIDTH = 160, 50, 76
_GAP = 2
_MOST_ROWS = 6  # of one table in view, so that two fit a laptop's screen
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
    advice, fault = Label(_ADVICE, "muted", wrap=True), Banner("", tone="danger")
    dialog = Dialog(parent, "Figures from your book", advice, *tables, STRETCH, fault, width=640)
    dialog.setMinimumWidth(
        max(640, *(one.minimumSizeHint().width() + 2 * Space.XL for one in tables))
    )
    fault.hide()

    def changes() -> dict[Unknown, str]:
        typed = ((one, field.text().strip()) for one, field in fields.items())
        return {one: text for one, text in typed if text != kept.get(one.path, "")}

    def keep() -> None:
        for one, text in changes().items():
            if reason := one.fault(text):
                fault.say(reason)
                whole.setChecked(whole.isChecked() or fields[one].isHidden())
                fields[one].enter()
                return
        dialog.accept()

    dialog.buttons.insertWidget(0, whole)
    dialog.add_buttons("Keep these figures", keep)
    whole.setVisible(len(first) < len(rows))
    show_rows(False)
    if gaps := [one for one in fields if one in unknowns]:
        fields[min(gaps, key=lambda one: not one.is_price)].setFocus()
    if dialog.run() and (changed := tuple(starmap(_amendment, changes().items()))):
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

    def enter(self) -> None:
        self.setFocus(Qt.FocusReason.TabFocusReason)
        scroll_to(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the foot of a column, Enter keeps the figures."""
        shown = [field for field in self.column if field.isVisible()]
        step = _STEPS.get(Qt.Key(event.key()), 0)
        if step and 0 <= (place := shown.index(self) + step) < len(shown):
            shown[place].enter()
        else:
            super().keyPressEvent(event)


class _Table(QWidget):
    """Laid out as the book's is, with what is known beside the gaps. Only its rows scroll."""

    def __init__(self, rows: Sequence[LostRow], fields: dict[Unknown, _Figure]) -> None:
        super().__init__()
        heads = list(rows[0].cells)
        named = max(_NAME_WIDTH, *(width_in(font(), one.name) + Space.M for one in rows))
        widths = [named, *(_CELL_WIDTH if len(heads) > 4 else _DAMAGE_WIDTH for _ in heads)]

        def line(widgets: Iterable[QWidget]) -> QWidget:
            return box(row(*map(fixed, widths, widgets), STRETCH, spacing=_GAP))

        self._rows = [(one, line(_cells(one, fields))) for one in rows]
        self._scroll = Scroll(*(widget for _, widget in self._rows), STRETCH, spacing=_GAP)
        headings = line([Label(rows[0].table, "strong"), *(_figure(one, "small") for one in heads)])
        self.setLayout(column(headings, self._scroll, spacing=_GAP))
        for head in heads:
            alike = [fields[one.lost[head]] for one in rows if head in one.lost]
            for field in alike:
                field.column = alike

    def show_rows(self, shown: Sequence[LostRow]) -> None:
        for one, widget in self._rows:
            widget.setVisible(one in shown)
        heights = [widget.sizeHint().height() + _GAP for one, widget in self._rows if one in shown]
        self._scroll.setFixedHeight(sum(heights[:_MOST_ROWS]))
        self.setVisible(bool(heights))


def _cells(row: LostRow, fields: dict[Unknown, _Figure]) -> Iterator[QWidget]:
    yield Label(row.name)
    for cell in row.cells.values():
        yield fields[cell] if isinstance(cell, Unknown) else _figure(cell, "muted")


_figure = partial(Label, centre=True)

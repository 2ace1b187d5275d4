"""Search-as-you-type over the rules as this campaign plays them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from campaign.club.league.wording import SECTION, league_references
from campaign.rules.catalogue import BOOK
from campaign.rules.game import Reference
from campaign.rules.lookup import Index, printed_row, printed_twin, references
from campaign.rules.wording import dotted

from ..places import Place
from ..session import Session
from ..theme import Space
from ..widgets import (
    STRETCH,
    Button,
    Card,
    Cell,
    Chip,
    Column,
    Grow,
    Item,
    Label,
    PageHeader,
    Reader,
    SearchField,
    Select,
    Table,
    add,
    column,
    refill,
    row,
)
from .page import Page

Row = tuple[str, ...]

_LONGEST_CELL = 24  # characters; a table with longer ones is set as wrapping lines
_ARROWS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class RulesPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._rules: object = None
        self._index = Index(())
        self._printed: list[Reference] = []

        self._search = SearchField("Search the rules", self._show_matches)
        self._section = Select("Section", {}, self._show_matches)
        self._faction = Select("Faction", {}, self._show_matches)
        columns: list[Column[Reference]] = [Column("Name", _name)]
        self._matches = Table("Rules", columns, key=id, sortable=False, two_lines=True)
        self._matches.horizontalHeader().hide()
        self._matches.selection_changed.connect(self._show_detail)
        self._detail = Reader("The rule", spacing=Space.M)
        change = Button(
            "House rules", partial(session.go, Place.SETTINGS, "house-rules"), icon="edit"
        )
        add(
            self.body,
            PageHeader("Rules", f"{session.game.title}, as this campaign plays it", change),
            row(Grow(self._search), self._section, self._faction),
            Grow(row(Grow(self._matches), Grow(Card(Grow(self._detail)), 2), spacing=Space.L)),
        )
        self.setFocusProxy(self._search)

    def refresh(self) -> None:
        season = self.session.season
        if (rules := (season.rules, league_references(season))) != self._rules:
            index = self._index = Index([*rules[1], *references(season.game, season.rules)])
            self._rules, self._printed = rules, []
            self._section.set_options({"": "All sections"} | {one: one for one in index.sections})
            self._faction.set_options({"": "All factions"} | {one: one for one in index.factions})
            self._show_matches()

    def show_subject(self, subject: str) -> None:
        self._section.set_value("")
        self._faction.set_value("")
        self._search.setText(subject)
        self._show_matches()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows move through the matches without leaving the search."""
        if event.key() in _ARROWS and self._search.hasFocus():
            self._matches.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _show_matches(self, _: str = "") -> None:
        found = self._index.search(self._search.text(), self._section.value, self._faction.value)
        if not self._search.text():  # the organiser's own come first
            found.sort(key=lambda one: one.section != SECTION)
        self._matches.clearSelection()
        self._matches.set_rows(found)
        if found:
            self._matches.select(id(found[0]))
        else:
            text = "Nothing matches. Try fewer words, or another section or faction."
            refill(
                self._detail.body, STRETCH, Label(text, "muted", wrap=True, centre=True), STRETCH
            )

    def _show_detail(self, one: Reference | None) -> None:
        if one is None:
            return
        if one.changed and not self._printed:
            self._printed = references(self.session.game, BOOK)
        twin = printed_twin(one, self._printed) if one.changed else one
        mark = Chip(one.changed.capitalize(), "accent") if one.changed else None
        place = dotted(one.section, one.faction)
        reworded = twin is not None and twin.reminder not in ("", one.reminder)
        refill(
            self._detail.body,
            row(Grow(column(Label(one.name, "title", wrap=True), Label(place, "muted"))), mark),
            Label(one.reminder, wrap=True) if one.reminder else None,
            Label(f"In the book: {twin.reminder}", "muted", wrap=True)
            if twin and reworded
            else None,
            None if twin else Label("The club’s own; it is not in the book.", "muted"),
            *_figures(one, twin or one),
            STRETCH,
        )


def _name(one: Reference) -> Cell:
    below = dotted(one.section, one.faction, one.changed.capitalize())
    return Cell(one.name, strong=True, ink="accent" if one.changed else "text", below=below)


def _figures(one: Reference, twin: Reference) -> list[Item]:
    if not one.rows:
        return []
    rows = [(cells, printed_row(one, twin, number)) for number, cells in enumerate(one.rows)]
    used = [n for n in range(len(one.columns)) if any(cells[n] for cells in one.rows)]
    wordy = [n for n in used if any(len(cells[n]) > _LONGEST_CELL for cells in one.rows)]
    if used[-1] in wordy and len(used) <= 3:
        heads = Label(" · ".join(one.columns[n] for n in used), "caption")
        return [heads, *(_sentence(used, *pair) for pair in rows)]
    beneath = used.pop() if used[-1] in wordy else None
    columns: list[Column[tuple[Row, Row | None]]] = [
        Column(
            one.columns[n],
            partial(_cell, n),
            align="left" if any(len(cells[n]) > 8 for cells in one.rows) else "centre",
        )
        for n in used
    ]
    table = Table(
        "Profile", columns, rows, fit=True, sortable=False, selectable=False, compact=True
    )
    notes = [_sentence([0, beneath], *pair) for pair in rows if beneath and pair[0][beneath]]
    return [table, *notes, *_book_values(one, rows, used)]


def _cell(number: int, pair: tuple[Row, Row | None]) -> Cell:
    text, was = pair[0][number], pair[1][number] if pair[1] else "nothing"
    if text == was:
        return Cell(text)
    return Cell(f"{text}*", ink="accent", strong=True, tip=f"The book has {was}")


def _book_values(one: Reference, rows: list[tuple[Row, Row | None]], used: list[int]) -> list[Item]:
    """A footnote, since a colour alone would not say what changed."""
    differences = [
        " ".join(filter(None, (cells[0] if len(rows) > 1 else "", one.columns[n], was[n])))
        for cells, was in rows
        for n in used
        if was and cells[n] != was[n]
    ]
    differences += [f"no {cells[0]}" for cells, was in rows if was is None]
    text = f"* The book has: {'; '.join(differences)}."
    return [Label(text, "small", wrap=True)] if differences else []


def _sentence(used: list[int], cells: Row, was: Row | None) -> Item:
    """A row whose last cell is too long for a table."""

    def parts(of: Row) -> tuple[str, str]:
        return dotted(*(of[n] for n in used[:-1])), of[used[-1]]

    head, words = parts(cells)
    book = ": ".join(filter(None, parts(was))) if was else "nothing"
    changed = was is None or parts(was) != (head, words)
    return column(
        Label(head, "strong", tone="accent" if changed else None, wrap=True) if head else None,
        Label(words, wrap=True) if words else None,
        Label(f"In the book: {book}", "small", wrap=True) if changed else None,
        spacing=2,
    )

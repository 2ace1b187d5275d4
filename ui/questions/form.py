"""A procedure's questions and remarks, with a column for each side."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import chain, groupby
from typing import Any, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget
from shiboken6 import delete

from campaign.app.editor import Editor
from campaign.club.badges import badge_of
from campaign.rules.choosing import SIDE_COUNT
from campaign.rules.codec import Json
from campaign.rules.interview import Asked, Link, Remark
from campaign.rules.questions import Choice, Day, Document, Number, Picks, Roll, Text, Who, YesNo

from ..session import Session
from ..theme import Space
from ..undoing import abandon
from ..widgets import (
    STRETCH,
    BadgeView,
    Banner,
    Button,
    Divider,
    Flow,
    Grow,
    Label,
    add,
    box,
    column,
    laid_out_once,
    row,
    scroll_to,
)
from .choices import GridChoice, PicksField, TickField, YesNoField, choice_field
from .dice import RollField
from .entries import DayField, LineField, NotesField, NumberField, PlayerField
from .field import Field, FramedField, line_up

Line = Asked | Remark

_ABREAST = 2
_OTHER_SIDE_KEYS = (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp)


class ProcedureForm(QWidget):
    """Call `present` after each change. Widgets are kept between calls, so typing goes on."""

    answered = Signal()  # a whole answer, after which the focus may move on

    def __init__(
        self, session: Session, *, follows_links: bool = True, corner: QLayout | None = None
    ) -> None:
        """The date and the number of sides seldom change, so given a `corner` they go there."""
        super().__init__()
        self._corner = corner
        self._session = session
        self._follows_links = follows_links
        self._source: Editor | None = None
        self._lines: Sequence[Line] = ()
        self._widgets: dict[object, QWidget] = {}
        self._arrangement: object = None
        self._details_shown = False
        self._body = column(spacing=Space.S)
        self.setLayout(self._body)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._light_frames)

    def present(
        self, source: Editor, step: str | None = None, hidden: Collection[str] = ()
    ) -> None:
        """All of the procedure, or one step. `hidden` keys are left out while they hold."""
        self._source = source
        self._lines = [
            line
            for line in source.progress.lines
            if step in (None, line.step) and not _left_out(line, hidden)
        ]
        self._show_lines()

    def fields(self) -> list[Field[Any]]:
        return [widget for widget in self._widgets.values() if isinstance(widget, Field)]

    def focus_open_question(self) -> bool:
        """The next one from where the focus is, so that a player finishes their own column."""
        fields = self.fields()
        focused = QApplication.focusWidget() or self
        here = next((n for n, f in enumerate(fields) if f is focused or f.isAncestorOf(focused)), 0)
        field = next((f for f in fields[here:] + fields[:here] if f.value is None), None)
        if field:
            field.setFocus(Qt.FocusReason.TabFocusReason)
            scroll_to(field)
        elif isinstance(focused, RollField) and focused in fields:
            scroll_to(list(self._widgets.values())[-1])  # whatever the last roll led to
        return field is not None

    def show_last_roll(self) -> None:
        if rolls := [one for one in self.fields() if isinstance(one, RollField)]:
            scroll_to(rolls[-1])

    def focus_first_row(self) -> bool:
        """Of a grid, which has its defaults and so is never an open question."""
        if rows := self._rows():
            rows[0].setFocus()
        return bool(rows)

    def _rows(self) -> list[GridChoice]:
        return [one for one in self.fields() if isinstance(one, GridChoice)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        rows = self._rows() if event.key() in _OTHER_SIDE_KEYS else []
        here = next((one for one in rows if one.hasFocus()), None)
        place = rows.index(here) if here else 0
        if across := [one for one in rows[place:] + rows[:place] if here and one.side != here.side]:
            across[0].setFocus(Qt.FocusReason.TabFocusReason)
            scroll_to(across[0])
        else:
            super().keyPressEvent(event)

    def _light_frames(self, *moved: QWidget | None) -> None:
        for widget in filter(None, moved):
            if isinstance(frame := widget.parentWidget(), FramedField):
                frame.update()

    def _show_lines(self) -> None:
        lines = [line for line in self._lines if self._details_shown or not _tucked_away(line)]
        names = self._source.progress.sides if self._source else []
        earlier, self._widgets = self._widgets, {}
        while self._corner is not None and lines and _is_seldom_changed(lines[0]):
            aside = self._widget(earlier, lines.pop(0))
            if self._corner.indexOf(aside) < 0:
                self._corner.addWidget(aside)
        blocks: list[list[list[QWidget]]] = []  # each is a row of columns
        headed = False  # the columns have been named since the last question for both sides
        for sided, grouped in groupby(lines, key=lambda line: line.side is not None):
            run = list(grouped)
            if sided:
                headings = [] if headed or _picks_the_sides(run) else names
                columns = self._columns(earlier, run, headings, len(blocks))
                blocks += _two_abreast(columns)
                headed = len(names) == _ABREAST and (headed or bool(headings))
            else:
                blocks.append([[self._widget(earlier, line) for line in run]])
                headed = headed and not any(isinstance(line, Asked) for line in run)
        tucked = (one for one in self._lines if isinstance(one, Asked) and _tucked_away(one))
        if not self._details_shown and (first := next(tucked, None)):
            offer = partial(self._offer_details, first.question.offered_as)
            link = self._keep(earlier, "more", offer)
            if self._corner is None:
                blocks.append([[link]])
            elif self._corner.indexOf(link) < 0:  # at the foot, the edge of the page may slice it
                self._corner.addWidget(link)
        for gone in earlier.values():
            gone.hide()
            gone.deleteLater()
        for widgets in chain.from_iterable(blocks):
            _show_each_table_once(widgets)
        if blocks != self._arrangement:
            self._arrangement = blocks
            line_up(one for block in blocks for widgets in block for one in widgets)
            self._arrange(blocks)

    def _columns(
        self, earlier: dict[object, QWidget], lines: list[Line], names: list[str], place: int
    ) -> list[list[QWidget]]:
        columns, shows_idle = [], len(lines) == len(self._lines) and len(names) == _ABREAST
        for side in range(max(_ABREAST, *(1 + (line.side or 0) for line in lines))):
            name = names[side] if side < len(names) else ""
            own = [line for line in lines if line.side == side]
            top = []
            if name and (own or shows_idle):
                top.append(self._keep(earlier, (place, side, name), partial(self._heading, name)))
            if top and not own:
                idle = partial(Label, "Nothing to enter in this step.", "muted")
                top.append(self._keep(earlier, (side, "idle"), idle))
            columns.append(top + [self._widget(earlier, line) for line in own])
        return columns

    def _heading(self, name: str) -> QWidget:
        season = self._session.season
        force = next((one.id for one in season.forces.values() if one.name == name), "")
        title = Label(name, "heading", tone="accent", elide=True)
        named = row(BadgeView(badge_of(season, force)), Grow(title))
        return box(column(named, Divider(), spacing=4))

    def _widget(self, earlier: dict[object, QWidget], line: Line) -> QWidget:
        if isinstance(line, Remark):
            return self._keep(earlier, (line.side, line.text), partial(self._remark, line))
        kind = self._field_for(line)
        key = (line.question.key, kind if isinstance(kind, type) else None)
        if isinstance(stale := earlier.get(key), Field) and stale.question != line.question:
            earlier[object()] = earlier.pop(key)
        field = self._keep(earlier, key, partial(self._connected, kind, line))
        assert isinstance(field, Field)
        field.present(line)
        return field

    def _keep(
        self, earlier: dict[object, QWidget], key: object, make: Callable[[], QWidget]
    ) -> QWidget:
        while key in self._widgets:  # the same remark twice
            key = (key,)
        self._widgets[key] = earlier.pop(key) if key in earlier else make()
        return self._widgets[key]

    def _field_for(self, asked: Asked) -> Callable[[Any], Field[Any]]:
        match question := asked.question:
            case Choice():
                return choice_field(question, answered=asked.value is not None)
            case YesNo():
                return YesNoField if question.default is None else TickField
            case Text():
                return NotesField if question.long else LineField
            case Who():
                return partial(PlayerField, club=self._session.club.state)
        return _FIELDS[type(question)]

    def _connected(self, kind: Callable[[Any], Field[Any]], asked: Asked) -> QWidget:
        field = kind(asked.question)
        field.answered.connect(partial(self._answer, asked.question.key))
        return field

    def _answer(self, key: str, answer: Json, typing: bool) -> None:
        if self._source is None:
            return
        self._source.answer(key, answer, typing=typing)
        gone = QApplication.focusWidget() in (None, self.window())  # its field was redrawn
        if gone and (heir := next((f for f in self.fields() if f.question.key == key), None)):
            heir.setFocus()  # so that it moves on from here, and not from the other side's column
        if gone or not typing:
            self.answered.emit()

    def _remark(self, remark: Remark) -> QWidget:
        buttons = self._buttons(remark.link) if remark.link and self._follows_links else []
        if remark.folded_as and "\n" in remark.text:
            return _folded(remark)
        if not remark.warning and not buttons:
            return Label(remark.text, "muted", wrap=True)
        banner = partial(Banner, remark.text, tone="warning" if remark.warning else "info")
        if len(buttons) < 2:
            return banner(*buttons)
        return box(column(banner(), Flow(*buttons), spacing=Space.XS + 2))

    def _buttons(self, link: Link) -> list[Button]:
        buttons = [Button(link.label, lambda: self._session.follow(link))]
        if link.draft:
            buttons.append(Button("Abandon it", lambda: abandon(self._session, link.draft)))
        return buttons

    def _offer_details(self, text: str) -> QWidget:
        return box(row(Button(text, self._show_details, kind="link"), STRETCH))

    def _show_details(self) -> None:
        shown, self._details_shown = self.fields(), True
        self._show_lines()
        if details := [field for field in self.fields() if field not in shown]:
            details[0].setFocus(Qt.FocusReason.TabFocusReason)
            scroll_to(details[-1])
            scroll_to(details[0])  # in case they do not all fit

    def _arrange(self, blocks: list[list[list[QWidget]]]) -> None:
        _take_apart(self._body)
        for columns in blocks:
            first, *others = [Grow(column(*one, STRETCH, spacing=_gap(one))) for one in columns]
            gap = None if all(columns) else Space.XL  # Qt leaves none beside an empty column
            add(self._body, row(first, gap, *others, spacing=Space.XL))
        with laid_out_once(self):
            for widget in self._widgets.values():
                widget.show()


_FIELDS: dict[type, Callable[[Any], Field[Any]]] = {
    Roll: RollField,
    Picks: PicksField,
    Number: NumberField,
    Day: DayField,
}


def _left_out(line: Line, hidden: Collection[str]) -> bool:
    if isinstance(line, Remark):
        return False
    settled = line.question.key in hidden and line.value is not None
    return settled or isinstance(line.question, Document)


def _tucked_away(line: Line) -> bool:
    if isinstance(line, Remark) or not line.question.optional_detail:
        return False
    return line.value is not None and line.value == line.question.default


def _is_seldom_changed(line: Line) -> bool:
    if isinstance(line, Remark):
        return False
    return isinstance(line.question, Day) or line.question.key == SIDE_COUNT


def _two_abreast(columns: list[list[QWidget]]) -> list[list[list[QWidget]]]:
    """Dice need half the page, so a third and fourth side go underneath."""
    if len(columns) > _ABREAST:
        columns = [one for one in columns if one]
    columns = columns + [[]] * (len(columns) % _ABREAST)
    return [columns[start : start + _ABREAST] for start in range(0, len(columns), _ABREAST)]


def _picks_the_sides(lines: list[Line]) -> bool:
    """Their answers then name the columns."""
    return any(isinstance(one, Asked) and one.question.key.startswith("force:") for one in lines)


def _folded(remark: Remark) -> QWidget:
    first, rest = (Label(part, "muted", wrap=True) for part in remark.text.split("\n", 1))
    link = Button(remark.folded_as, lambda: rest.setVisible(rest.isHidden()), kind="link")
    folded = box(column(row(Grow(first), link), rest, spacing=Space.XS))
    rest.hide()
    return folded


def _show_each_table_once(widgets: list[QWidget]) -> None:
    """Six injuries in a column need the table only at the first that is still to roll."""
    shown = set()
    for roll in (one for one in widgets if isinstance(one, RollField)):
        roll.show_table(roll.value is None and roll.question.table not in shown)
        if roll.value is None:
            shown.add(roll.question.table)


def _gap(widgets: list[QWidget]) -> int:
    """A list of fighters is kept tight, so that ten fit without scrolling."""
    return Space.XS if any(isinstance(one, GridChoice) for one in widgets) else Space.S


def _take_apart(layout: QLayout) -> None:
    """Leaves the widgets with their parent, and so with the focus."""
    while (item := layout.takeAt(0)) is not None:
        if (inner := item.layout()) is not None:
            _take_apart(inner)
            inner.deleteLater()
        else:
            delete(item)  # a widget tells only its first item when its height changes

"""The dialog in which any article is edited, with the book's value beside each that differs."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QLayout, QWidget

from campaign.club.house_rules.editing import Edit, Values, answers_for
from campaign.club.house_rules.effects import Amendment
from campaign.rules.amendable import Article, Blank

from ...session import Session
from ...theme import Space
from ...widgets import (
    STRETCH,
    Banner,
    Button,
    Dialog,
    Flow,
    Grow,
    Item,
    Label,
    Scroll,
    box,
    column,
    grid,
    row,
    set_tip,
)
from .fields import field_for

_WIDTH = 940
_TALLEST = 500
_ROOM_FOR_A_LINK = 24
_LABEL_WIDTH = 130
_LONGEST_HEADING = 6  # characters that fit over a cell; longer ones need a gap after them
_LONGEST_VALUE = 40  # characters of the book's value that are shown beside the club's


def edit_article(session: Session, edit: Edit) -> None:
    def save(values: Values) -> bool:
        amendments = edit.amendments(session.season, values)
        label = f"House rule: {amendments[0].words}" if edit.article.own and amendments else ""
        return _record(session, "house-rules", amendments, label)

    ArticleDialog(session.window, edit, save).run()


def edit_figures(session: Session, article: Article) -> None:
    edit = Edit(article, {})

    def save(values: Values) -> bool:
        return _record(session, "book-figures", edit.amendments(session.season, values))

    note = "These serve every campaign of the club. Empty one to be asked for it again."
    ArticleDialog(session.window, edit, save, note).run()


def _record(session: Session, kind: str, amendments: list[Amendment], label: str = "") -> bool:
    if not amendments:
        return True
    stream, answers = session.club.stream_for(kind, session.campaign_id), answers_for(amendments)
    return session.act(lambda batch: batch.do(stream, kind, answers), label) is not None


class ArticleDialog(Dialog):
    """Stays open, with everything that was typed, until `save` succeeds."""

    def __init__(
        self, parent: QWidget, edit: Edit, save: Callable[[Values], bool], note: str = ""
    ) -> None:
        article = edit.article
        title = article.name if edit.new_row is None else "Add the club’s own"
        super().__init__(parent, title, width=_WIDTH)
        self._edit, self._save = edit, save
        self._blanks, self._book = article.blanks, edit.book
        self._fields = {blank.path: field_for(blank) for blank in article.blanks}
        self._links: list[tuple[Blank, Button]] = []
        self._fault = Banner("", tone="danger")
        self._restore = Button("All back to the book", self._restore_all, kind="quiet", icon="undo")

        scroll = Scroll(*self._rows(), STRETCH, spacing=Space.M, margins=(0, 0, Space.M, 0))
        if note := note or article.note:
            self.body.addWidget(Label(note, "muted", wrap=True))
        self.body.addWidget(scroll, 1)
        self.body.addWidget(self._fault)
        self._fault.hide()
        self.buttons.insertWidget(0, self._restore)
        self.add_buttons("Save", self._try_to_save)
        for field in self._fields.values():
            field.edited.connect(self._compare)
        self._compare()
        self.ensurePolished()
        needed = scroll.body.totalHeightForWidth(_WIDTH - 3 * Space.XL) + _ROOM_FOR_A_LINK
        scroll.setMinimumHeight(min(max(needed, scroll.body.minimumSize().height()), _TALLEST))
        next(iter(self._fields.values()), self).setFocus()

    def _rows(self) -> Iterator[Item]:
        for (line, form), group in groupby(self._blanks, lambda one: (one.line, _pairs_as(one))):
            blanks = list(group)
            if line:
                yield _labelled(line, Flow(*map(self._cell, blanks), spacing=Space.XS))
            elif form == "switch" and len(blanks) > 1:
                yield grid(*(box(self._switch(one)) for one in blanks), columns=2, spacing=Space.XS)
            elif form == "number" and len(blanks) > 1:
                rows = (box(self._number(blank, 2 * _LABEL_WIDTH)) for blank in blanks)
                yield grid(*rows, columns=2, spacing=Space.XS)
            else:
                yield from map(self._whole_row, blanks)

    def _number(self, blank: Blank, width: int) -> QLayout:
        content = row(self._fields[blank.path], self._link(blank), STRETCH)
        return _labelled(blank.label, content, width)

    def _cell(self, blank: Blank) -> QWidget:
        parts = (Label(blank.label, "small"), self._fields[blank.path], self._link(blank), STRETCH)
        wide = len(blank.label) > _LONGEST_HEADING
        return box(column(*parts, spacing=2, margins=(0, 0, Space.M * wide, 0)))

    def _switch(self, blank: Blank) -> QLayout:
        return row(self._fields[blank.path], self._link(blank), STRETCH)

    def _whole_row(self, blank: Blank) -> Item:
        if blank.form == "number":
            return self._number(blank, _LABEL_WIDTH)
        hint = Label(blank.hint, "small", wrap=True) if blank.hint else None
        if blank.form == "switch":
            return column(self._switch(blank), hint, spacing=2)
        field, link = self._fields[blank.path], self._link(blank)
        return _labelled(blank.label, column(field, hint, row(link, STRETCH), spacing=2))

    def _link(self, blank: Blank) -> Button | None:
        if blank.path not in self._book:
            return None
        printed = self._book[blank.path]
        told = blank.tell(printed)
        short = told if len(told) <= _LONGEST_VALUE else f"{told[:_LONGEST_VALUE]}…"
        restore = partial(self._fields[blank.path].set_value, printed)
        link = Button(f"Book: {short}", restore, kind="link")
        set_tip(link, f"Go back to the book’s value: {told}")
        link.hide()  # before it is laid out, or the dialog would be measured with every link
        self._links.append((blank, link))
        return link

    def _compare(self) -> None:
        for blank, link in self._links:
            link.setHidden(self._fields[blank.path].value() == self._book[blank.path])
        self._restore.setHidden(all(link.isHidden() for _, link in self._links))

    def _restore_all(self) -> None:
        for blank, _ in self._links:
            self._fields[blank.path].set_value(self._book[blank.path])
        self._compare()

    def _try_to_save(self) -> None:
        values = {path: field.value() for path, field in self._fields.items()}
        for blank in self._blanks:
            if fault := self._edit.fault(blank, values[blank.path]):
                self._fault.label.setText(f"{blank.title} {fault}.")
                self._fault.show()
                self._fields[blank.path].setFocus()
                return
        if self._save(values):
            self.accept()


def _pairs_as(blank: Blank) -> str:
    """Numbers, and switches that need no explaining, go two to a row with others of their form."""
    small = blank.form == "number" or (blank.form == "switch" and not blank.hint)
    return blank.form if small and not blank.line else ""


def _labelled(text: str, content: QLayout, width: int = _LABEL_WIDTH) -> QLayout:
    label = Label(text, "muted", wrap=True)
    label.setFixedWidth(width)
    return row(label, Grow(content))

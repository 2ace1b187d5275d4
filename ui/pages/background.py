"""A force's own background and picture: to read, and to change."""

from functools import partial

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from campaign.club.batch import Batch
from campaign.club.showcase import Showcase
from campaign.rules.wording import listed

from ..printing.photos import pick_photo
from ..session import Session
from ..theme import Space
from ..widgets import (
    STRETCH,
    Button,
    Card,
    Command,
    Commands,
    Dialog,
    EmptyState,
    Grow,
    Label,
    Scroll,
    add,
    column,
    fixed,
    refill,
    row,
)

_KEPT_PIXELS = 960  # along the longer side: 150 to the inch across a title page
_PROMPT = "Who are they, where do they come from, and what do they fight for?"


def hobby_commands(session: Session, subject: str) -> Commands:
    """For a force's menu. `subject` is its id, or that of one of the club's armies."""
    if not session.read_only:
        yield Command("Background and picture…", partial(_edit, session, subject), "photo")
        if _showcase(session, subject).members:
            yield Command("Mark what is painted…", partial(_mark, session, subject), "tick")


def _showcase(session: Session, subject: str) -> Showcase:
    return Showcase(session.club, session.season, subject)


def _edit(session: Session, subject: str) -> None:
    BackgroundDialog(session, _showcase(session, subject)).run()


def _mark(session: Session, subject: str) -> None:
    session.start(*_showcase(session, subject).entry("painted"))


def _picture(name: str, jpeg: bytes, width: int, height: int) -> Label | None:
    """No larger than that, and as sharp as the screen allows."""
    pixmap = QPixmap()
    if not (jpeg and pixmap.loadFromData(jpeg)):
        return None
    pixmap.setDevicePixelRatio(max(1, pixmap.width() / width, pixmap.height() / height))
    label = Label()
    label.setAccessibleName(f"Picture of {name}")
    label.setPixmap(pixmap)
    return label


class BackgroundView(Scroll):
    def __init__(self, session: Session) -> None:
        super().__init__(spacing=Space.M)
        self.setAccessibleName("Background")
        self._session = session

    def show_subject(self, subject: str, *, editable: bool = True) -> None:
        session, shown = self._session, _showcase(self._session, subject)
        editable = editable and not session.read_only

        def offer(text: str, action: partial[None], icon: str) -> Button | None:
            return Button(text, action, icon=icon) if editable else None

        edit, mark = partial(_edit, session, subject), partial(_mark, session, subject)
        story: QWidget
        if shown.text or shown.picture:
            picture = _picture(shown.name, shown.picture, 340, 300)
            words = column(Label(shown.text, wrap=True), STRETCH)
            story = Card(
                row(picture and column(picture, STRETCH), Grow(words), spacing=Space.L),
                row(STRETCH, offer("Edit", edit, "edit")) if editable else None,
            )
        else:
            write = offer("Write their background", edit, "edit")
            story = Card(EmptyState("No background yet", _PROMPT, write, icon="photo"))
        painting = Card(
            row(
                Grow(Label(f"Painted: {shown.progress or 'none yet'}", "strong")),
                offer("Mark what is painted", mark, "tick"),
            ),
            Label(listed(shown.painted), "muted", wrap=True) if shown.painted else None,
        )
        refill(self.body, story, painting if shown.members else None, STRETCH)


class BackgroundStrip(Card):
    """One line, for a page with no room for more. It is hidden until there is something to show."""

    def __init__(self, session: Session) -> None:
        super().__init__(margins=Space.S)
        self._session = session

    def show_subject(self, subject: str) -> None:
        shown = _showcase(self._session, subject)
        opening = Label(" ".join(shown.text[:400].split()), "muted", elide=True)
        painted = Label(f"{shown.progress} painted", "small") if shown.progress else None
        read = Button("Background", partial(self._read, subject, shown.name), kind="link")
        thumbnail = _picture(shown.name, shown.picture, 56, 28)
        refill(self.body, row(thumbnail, Grow(opening), painted, read, spacing=Space.M))
        self.setVisible(bool(shown.text or shown.picture or shown.progress))

    def _read(self, subject: str, name: str) -> None:
        view = BackgroundView(self._session)
        view.setMinimumHeight(440)
        dialog = Dialog(self, name, Grow(view), width=820)
        view.show_subject(subject, editable=False)
        dialog.add_button("Close", dialog.accept, "primary")
        dialog.run()


class BackgroundDialog(Dialog):
    def __init__(self, session: Session, shown: Showcase) -> None:
        super().__init__(session.front, f"The background of {shown.name}", width=780)
        self._session, self._shown, self._jpeg = session, shown, shown.picture
        self._text = QPlainTextEdit(shown.text, tabChangesFocus=True, placeholderText=_PROMPT)
        self._text.setAccessibleName("Background")
        self._text.setMinimumHeight(300)
        self._frame = Card(margins=Space.S)
        self._frame.setFixedHeight(200)
        self._remove = Button("Remove the picture", partial(self._show_picture, b""))
        choose = Button("Choose a picture…", self._choose, icon="photo")
        side = column(fixed(240, self._frame), choose, self._remove, STRETCH)
        note = Label("Both go in the chronicle, and on the web site if you publish one.", "small")
        add(self.body, Grow(row(Grow(self._text), side, spacing=Space.L)), note)
        self.add_buttons("Save", self._save)
        self._show_picture(self._jpeg)

    def _choose(self) -> None:
        if jpeg := pick_photo(self._session, _KEPT_PIXELS):
            self._show_picture(jpeg)

    def _show_picture(self, jpeg: bytes) -> None:
        self._jpeg = jpeg
        picture = _picture(self._shown.name, jpeg, 220, 180) or Label("No picture", "muted")
        refill(self._frame.body, STRETCH, row(STRETCH, picture, STRETCH), STRETCH)
        self._remove.bar("" if jpeg else "There is no picture to remove.")

    def _save(self) -> None:
        def change(batch: Batch) -> bool:
            self._shown.change(batch, self._text.toPlainText(), self._jpeg)
            return True

        if self._session.act(change):
            self.accept()

"""Dialogs, messages and file pickers."""

from pathlib import Path

from PySide6.QtCore import QEvent, QSettings, QSize, QStandardPaths, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QPlainTextEdit, QWidget

from ..theme import Space, Tone, note_keys
from .buttons import Button, Handler, Kind
from .focus import FocusKeeper, tab_stops
from .layouts import STRETCH, Grow, Item, column, row
from .status import Glyph
from .text import Label

_LONGEST_LABEL = 900  # characters; more would push the buttons off a small screen


class BareDialog(QDialog):
    """For one that lays itself out."""

    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self._focus = FocusKeeper(self)
        self.setWindowTitle(title)
        note_keys(self, in_use=bool(parent and parent.window().property("keys")))

    def focusNextPrevChild(self, forward: bool) -> bool:
        return self._focus.step(forward)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange:
            self._focus.activation_changed()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Qt grows a dialog downwards, even if that takes its buttons off the screen."""
        super().resizeEvent(event)
        if self.isVisible() and not event.spontaneous():
            screen, frame = self.screen().availableGeometry(), self.frameGeometry()
            if frame.bottom() > screen.bottom():
                self.move(frame.x(), max(screen.top(), screen.bottom() - frame.height()))

    @property
    def tallest(self) -> int:
        """What the screen has room for, under a title bar."""
        return self.screen().availableGeometry().height() - 2 * Space.XXL

    def run(self) -> bool:
        """Shows it until it is answered. It can be read until the next event, and then goes."""
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted


class Dialog(BareDialog):
    """A heading, the column `body`, and the row `buttons`."""

    def __init__(self, parent: QWidget | None, title: str, *items: Item, width: int = 460) -> None:
        super().__init__(parent, title)
        self.setMinimumWidth(width)
        self.heading = row(Grow(Label(title, "heading", wrap=True)), spacing=Space.M)
        self.body = column(*items, spacing=Space.M)
        self.buttons = row(STRETCH)
        self.setLayout(
            column(self.heading, Grow(self.body), self.buttons, spacing=Space.L, margins=Space.XL)
        )

    def add_button(self, text: str, on_click: Handler, kind: Kind = "normal") -> Button:
        """Enter presses the primary one."""
        button = Button(text, on_click, kind=kind)
        button.setMinimumWidth(max(80, button.sizeHint().width()))
        self.buttons.addWidget(button)
        button.setDefault(kind == "primary")
        return button

    def add_buttons(self, accept: str, on_accept: Handler | None = None) -> Button:
        """Cancel, and the primary button, which is returned."""
        self.add_button("Cancel", self.reject)
        return self.add_button(accept, on_accept or self.accept, "primary")

    def sizeHint(self) -> QSize:
        """Qt would wrap the text to a narrower width than the dialog is given."""
        hint = super().sizeHint().expandedTo(self.minimumSize())
        if self.hasHeightForWidth():
            hint.setHeight(self.heightForWidth(hint.width()))
        return hint

    def showEvent(self, event: QShowEvent) -> None:
        """Qt allows a dialog two thirds of the screen, which squeezes a tall one on a laptop."""
        wanted = max(self.height(), self.heightForWidth(self.width()))
        self.resize(self.width(), min(wanted, self.tallest))
        super().showEvent(event)
        if self.focusWidget() is None:
            self._focus_first_field()

    def _focus_first_field(self) -> None:
        """Qt would choose whatever was made first, which may be Cancel."""
        if stops := [one for one in tab_stops(self) if self.heading.indexOf(one) < 0]:
            stops[0].setFocus(Qt.FocusReason.ActiveWindowFocusReason)


class Message(Dialog):
    """Words and a choice of answers, of which the last is the main one."""

    def __init__(
        self, parent: QWidget | None, title: str, text: str, answers: tuple[str, ...], tone: Tone
    ) -> None:
        super().__init__(parent, title, width=440)
        self.title, self.text, self.answers = title, text, answers
        self.answer = ""
        glyph = {"good": "tick", "warning": "warning", "danger": "warning"}.get(tone, "info")
        self.heading.insertWidget(0, Glyph(glyph, tone, 32, badge=True))
        if len(text) > _LONGEST_LABEL or text.count("\n") > 14:
            self.body.addWidget(detail_box(text))
        elif text:
            label = Label(text, wrap=True)
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self.body.addWidget(label)
        *others, main = answers
        for answer in others:
            self._offer(answer, "normal")
        self._offer(main, "danger" if tone == "danger" and others else "primary")

    def _offer(self, answer: str, kind: Kind) -> None:
        def give() -> None:
            self.answer = answer
            self.accept()

        button = self.add_button(answer, give, kind)
        button.setAutoDefault(True)
        if kind != "danger":
            button.setFocus()


def detail_box(text: str) -> QPlainTextEdit:
    """Long text that can be scrolled and copied."""
    detail = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
    detail.setAccessibleName("Details")
    return detail


def tell(parent: QWidget | None, title: str, text: str = "", *, tone: Tone = "warning") -> None:
    Message(parent, title, text, ("OK",), tone).run()


def choose(
    parent: QWidget | None, title: str, text: str, *answers: str, tone: Tone = "info"
) -> str:
    """The answer picked, or nothing if cancelled."""
    message = Message(parent, title, text, ("Cancel", *answers), tone)
    message.run()
    return message.answer if message.answer in answers else ""


def confirm(
    parent: QWidget | None, title: str, text: str, verb: str, *, danger: bool = False
) -> bool:
    """Only for what Undo cannot bring back."""
    return bool(choose(parent, title, text, verb, tone="danger" if danger else "info"))


def pick_file(parent: QWidget | None, title: str, kinds: str) -> Path | None:
    """`kinds` is a filter such as "Lists (*.txt *.ros)"."""
    chosen, _ = QFileDialog.getOpenFileName(parent, title, str(_folder_of(kinds)), kinds)
    if chosen:
        _keep_folder(kinds, Path(chosen).parent)
    return Path(chosen) if chosen else None


def pick_target(parent: QWidget | None, title: str, name: str, kinds: str) -> Path | None:
    """Where to save. `name` is the file name to suggest, which may hold a user's text."""
    suggested = suggested_path(name, kinds)
    chosen, _ = QFileDialog.getSaveFileName(parent, title, str(suggested), kinds)
    if not chosen:
        return None
    path = Path(chosen)
    _keep_folder(kinds, path.parent)
    if path.suffix[1:].isalpha():  # "St. Albans" has no suffix
        return path
    path = path.with_name(path.name + suggested.suffix)  # which the picker has not asked about
    replacing = f"{path.name} is already in that folder."
    if path.exists() and not confirm(parent, "Replace it?", replacing, "Replace", danger=True):
        return None
    return path


def pick_folder(parent: QWidget | None, title: str) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(parent, title, str(_folder_of(title)))
    if chosen:
        _keep_folder(title, Path(chosen))
    return Path(chosen) if chosen else None


def suggested_path(name: str, kinds: str = "") -> Path:
    """Where such files last went, without the characters that some system forbids."""
    safe = "".join("-" if char in '<>:"/\\|?*' or char < " " else char for char in name)
    return _folder_of(kinds) / safe.lstrip(".")


def _folder_of(things: str) -> Path:
    """Clubs, PDFs and lists each have their own, so that a new club never lands in Downloads."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    shared = QSettings().value("folder", documents)  # release 1 kept one for everything
    folders = (Path(str(QSettings().value(_setting(things), shared))), Path(documents), Path.home())
    return next((folder for folder in folders if folder.is_dir()), Path())


def _keep_folder(things: str, folder: Path) -> None:
    QSettings().setValue(_setting(things), str(folder))


def _setting(things: str) -> str:
    return f"folders/{things.partition(' (')[0]}"

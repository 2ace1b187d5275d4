"""Fields that save as they are typed in, and that a refresh does not disturb."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from campaign.club.state import ClubState
from campaign.rules.questions import Who

from ...theme import icon
from ...widgets import Label, box, column, scroll_to

OnEdit = Callable[[str], object]


class NameField(QLineEdit):
    def __init__(
        self, name: str, on_edit: OnEdit, suggest: Callable[[], str] | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.textEdited.connect(on_edit)
        if suggest:
            action = self.addAction(icon("dice"), QLineEdit.ActionPosition.TrailingPosition)
            action.setText("Suggest a name")
            action.setShortcut(QKeySequence("Ctrl+G"))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.setToolTip("Suggest a name (Ctrl+G)")
            action.triggered.connect(lambda: on_edit(suggest()))

    def start_editing(self) -> None:
        self.setFocus()
        self.selectAll()
        scroll_to(self)

    def show_text(self, text: str) -> None:
        if text.split() != self.text().split():
            self.setText(text)
            self.setCursorPosition(0)

    def event(self, event: QEvent) -> bool:
        """Leaves Undo to the draft, which already steps back through typing."""
        keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
        if isinstance(event, QKeyEvent) and any(event.matches(key) for key in keys):
            event.ignore()
            return False
        return super().event(event)


class PlayerField(NameField):
    """Completes the club's players' names. `on_edit` gets the answer to a `Who`."""

    def __init__(self, on_edit: OnEdit) -> None:
        super().__init__("Player", lambda name: on_edit(Who.named(name)))
        self._names = QStringListModel(self)
        self._completer = QCompleter(self._names, self)
        self._completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._completer.activated.connect(self.textEdited)
        self.setCompleter(self._completer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """With nothing left to offer, the open list would only swallow the next click."""
        super().keyPressEvent(event)
        typed = self.text().casefold()
        names = map(str.casefold, self._names.stringList())
        fitting = [name for name in names if name.startswith(typed)]
        if fitting == [typed] and (popup := self._completer.popup()):
            popup.hide()

    def show_player(self, club: ClubState, answer: str) -> None:
        names = sorted(player.name for player in club.players.values())
        if names != self._names.stringList():
            self._names.setStringList(names)
        by_name = not answer or answer.startswith(Who.NAMED)
        self.show_text(answer.removeprefix(Who.NAMED) if by_name else club.player(answer).name)


def captioned(field: QWidget) -> QWidget:
    """A field under its accessible name."""
    return box(column(Label(field.accessibleName(), "small"), field, spacing=2))

"""What every page has in common."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from campaign.club.journal import Closed

from .. import first_use
from ..page_editor import PageEditor
from ..places import Place
from ..session import Session
from ..theme import Space
from ..widgets import Banner, Button, IconButton, SearchField, column


class Page(QWidget):
    """Made on its first visit, and thrown away when the campaign is switched.

    Build widgets into the column `body` in `__init__`, and fill them in `refresh`.
    """

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.body = column(spacing=Space.L, margins=(Space.XL, Space.L + 2, Space.XL, Space.L))
        self.setLayout(self.body)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._stale = True

    def refresh(self) -> None:
        """Shows the club as it is now."""

    def show_subject(self, subject: str) -> None:
        """Brings forward what `session.go` named."""

    def print_subject(self) -> tuple[str, str]:
        """The document and subject that Ctrl+P starts with."""
        return "", ""

    def open_print_dialog(self) -> None:
        first_use.open_print_dialog(self.session, *self.print_subject())

    def focus_search(self) -> bool:
        """Ctrl+F. False if the page has nothing to search."""
        field = next((one for one in self.findChildren(SearchField) if one.isVisible()), None)
        if field:
            field.setFocus(Qt.FocusReason.ShortcutFocusReason)
            field.selectAll()
        return field is not None

    # Called by the window

    def visit(self, subject: str) -> None:
        if self._stale:
            self._stale = False
            self.refresh()
        if subject:
            self.show_subject(subject)

    def drafts_progressed(self) -> None:
        """On screen, while players fill in their games elsewhere."""

    def leave(self) -> None:
        """Another page has taken its place."""

    def club_changed(self, *, on_screen: bool) -> None:
        self._stale = not on_screen
        if on_screen:
            self.refresh()


class DraftPage(Page):
    """Shows the draft that its subject names, and takes over Undo and Redo."""

    home = Place.OVERVIEW  # where to go once the draft is gone

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._editors: dict[str, PageEditor] = {}  # so that each keeps its steps back
        self._editor: PageEditor | None = None
        self._drawn_from: object = None
        self._unsaved = Banner(
            "The latest answers are on screen but could not be saved.",
            Button("Try again", lambda: self.editor.save()),
            tone="danger",
        )
        self.body.addWidget(self._unsaved)
        self._unsaved.hide()
        self._stepping: tuple[IconButton, ...] = ()

    @property
    def editor(self) -> PageEditor:
        if self._editor is None:
            raise Closed
        return self._editor

    def step_buttons(self) -> tuple[IconButton, ...]:
        """Undo and Redo, for the page to put in its header."""
        self._stepping = (
            IconButton("undo", "Step back", lambda: self.editor.step_back()),
            IconButton("redo", "Step forward", lambda: self.editor.step_forward()),
        )
        return self._stepping

    def draft_opened(self) -> None:
        """`editor` is now another draft's, and `refresh` comes next."""

    def visit(self, subject: str) -> None:
        if subject not in self._editors and (draft := self.session.club.draft(subject)):
            self._editors[subject] = PageEditor(self.session, draft)
            self._editors[subject].changed.connect(self._show_draft)
        earlier, self._editor = self._editor, self._editors.get(subject)
        if self.editor is not earlier:
            self.draft_opened()
        self._show_draft()
        if earlier and earlier is not self.editor:
            self.session.attempt(lambda: earlier.abandon_if(lambda: not earlier.answers))

    def leave(self) -> None:
        if editor := self._editor:
            self.session.attempt(lambda: editor.abandon_if(editor.holds_no_work))

    def club_changed(self, *, on_screen: bool) -> None:
        if not on_screen:
            return
        if not self.editor.is_open:
            QTimer.singleShot(0, self, self._go_home)  # unless whoever closed it goes elsewhere
        elif self._drawn_from != self._club_now:
            self._show_draft()

    def drafts_progressed(self) -> None:
        self.club_changed(on_screen=True)

    @property
    def _club_now(self) -> object:
        return self.session.club.head, self.editor.draft, self.editor.held

    def _show_draft(self) -> None:
        self._drawn_from = self._club_now
        editor = self.editor
        self._unsaved.setVisible(not editor.is_saved)
        possible = (editor.can_step_back, editor.can_step_forward)
        for button, can, way in zip(self._stepping, possible, ("back", "forward"), strict=False):
            button.bar("" if can else f"There is no step {way} to take.")
        self.refresh()

    def _go_home(self) -> None:
        if not self.isHidden() and not self.editor.is_open:
            self.session.go(self.home)

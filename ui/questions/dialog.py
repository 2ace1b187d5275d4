"""A dialog for any short procedure."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from campaign.app.editor import Editor
from campaign.club.journal import Draft, Entry
from campaign.rules.questions import Choice

from ..session import Session
from ..theme import Space
from ..widgets import STRETCH, Dialog, Grow, Label, Scroll, add, after_redraw
from .consequences import sentences
from .form import ProcedureForm

_SUBJECTS = ("force", "fighter", "player", "campaign", "army", "phase", "round", "bonus", "side")
_TALLEST = 540
_AROUND_THE_FORM = 170  # the title, the subject, the buttons and the margins


class ProcedureDialog(Dialog):
    """What it is about, if the caller said, is named under the title instead of being asked."""

    def __init__(self, session: Session, draft: Draft) -> None:
        club = session.club
        super().__init__(session.front, club.procedure_name(draft.stream, draft.kind), width=560)
        self.entry: Entry | None = None
        self._session = session
        self._editor = Editor(club, draft)
        self._subjects = {
            one.question.key: one.question.tell(one.value)
            for one in self._editor.progress.asked
            if one.given and one.question.key in _SUBJECTS and isinstance(one.question, Choice)
        }
        self._form = ProcedureForm(session, follows_links=False)
        self._outcome = Label(role="muted", wrap=True)
        self._scroll = Scroll(self._form, self._outcome, STRETCH, margins=(0, 0, Space.XS, 0))
        about = " \u203a ".join(self._subjects.values())
        add(self.body, Label(about, "strong", tone="accent", wrap=True) if about else None)
        add(self.body, Grow(self._scroll))
        self._confirm = self.add_buttons("Confirm", self._see_through)
        self._confirm.refused.connect(self._form.focus_open_question)
        self._editor.changed.connect(self._present)
        self._form.answered.connect(self._move_on)
        self._present()
        self._grow()
        if not self._form.focus_open_question():
            [*self._form.fields(), self._confirm][0].setFocus()

    def _present(self) -> None:
        progress = self._editor.progress
        self._form.present(self._editor, hidden=self._subjects)
        told = " ".join(sentences(progress)) if progress.done else ""
        self._outcome.setText(told and f"History will say: {told}")
        self._confirm.bar(progress.obstacle)
        after_redraw(self, self._grow)

    def _move_on(self) -> None:
        if not self._form.focus_open_question() and self._confirm.isEnabled():
            self._confirm.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self._confirm.isEnabled():
            self._form.focus_open_question()
        else:
            super().keyPressEvent(event)

    def _grow(self) -> None:
        """Never shrinks, so that the buttons stay under the pointer."""
        width = max(self.width(), self.minimumWidth()) - 2 * Space.XL
        width -= self._scroll.verticalScrollBar().sizeHint().width()  # or one, once there, stays
        body = self._scroll.body
        wanted = max(body.totalHeightForWidth(width), body.totalMinimumSize().height())
        height = min(wanted, _TALLEST, self.tallest - _AROUND_THE_FORM)
        self._scroll.setMinimumHeight(max(self._scroll.minimumHeight(), height))

    def _see_through(self) -> None:
        self.entry = self._session.act(lambda batch: batch.play(self._editor.draft))
        if self.entry:
            self.accept()
        else:
            self._editor.update({})  # the club may have changed


def ask_in_dialog(session: Session, draft: Draft) -> None:
    if dialog := session.attempt(lambda: ProcedureDialog(session, draft)):
        dialog.run()

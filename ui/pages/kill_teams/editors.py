"""The builder in a dialog, for correcting a past enlistment or Resupply."""

from collections.abc import Mapping

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from campaign.club.season import Season
from campaign.rules.codec import Answers, Json
from campaign.rules.interview import run

from ...session import Session
from ...theme import Space
from ...widgets import Button, Grow, IconButton, column
from ...widgets.dialogs import BareDialog
from .workshop.workshop import Workshop


def edit_document(
    parent: QWidget | None,
    session: Session,
    campaign_state: Season,
    kind: str,
    answers: Mapping[str, Json],
) -> Answers | None:
    """All of the entry's answers as edited against that state, or None if cancelled."""
    dialog = _BuilderDialog(parent, session, campaign_state, kind, dict(answers))
    return dialog.answers if dialog.run() else None


class _BuilderDialog(BareDialog):
    def __init__(
        self, parent: QWidget | None, session: Session, state: Season, kind: str, answers: Answers
    ) -> None:
        procedure = session.club.procedure(state.id, kind)
        super().__init__(parent, procedure.name)
        self.answers = answers
        self._state = state
        self._procedure = procedure
        self._earlier: list[Answers] = []
        self._typing = False
        self._back = IconButton("undo", "Step back", self._step_back)
        buttons = (self._back, Button("Cancel", self.reject))
        self._workshop = Workshop(session, self._change, self.accept, buttons, verb="Use this")
        self.setLayout(column(Grow(self._workshop), margins=Space.XL))
        self.resize(1100, 660)
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._step_back)
        self._refresh()

    def _change(self, answers: Answers, typing: bool) -> None:
        if not (typing and self._typing):
            self._earlier.append(self.answers)
        self._typing = typing
        self.answers = {k: v for k, v in (self.answers | answers).items() if v is not None}
        self._refresh()

    def _step_back(self) -> None:
        if self._earlier:
            self.answers, self._typing = self._earlier.pop(), False
            self._refresh()

    def _refresh(self) -> None:
        progress = run(self._procedure, self._state, self.answers, "preview")
        self._workshop.show_draft(self._state, self._procedure.kind, self.answers, progress)
        self._back.setEnabled(bool(self._earlier))

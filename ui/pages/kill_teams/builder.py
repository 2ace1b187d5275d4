"""The builder as a page, for a draft of a new team or of a Resupply."""

from PySide6.QtCore import QSize

from campaign.rules.codec import Answers, from_json
from campaign.rules.shadow_war.building.basket import Basket
from campaign.rules.shadow_war.building.editing import repriced
from campaign.rules.shadow_war.building.workbench import Enlistment

from ...places import Place
from ...session import Session
from ...widgets import Button, Grow, add
from ..page import DraftPage
from .workshop.workshop import Workshop


class BuilderPage(DraftPage):
    home = Place.FORCES

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        abandon = Button("Abandon", self._abandon, kind="quiet")
        later = Button("Finish later", self._move_on, tip="The draft is kept as it is")
        buttons = (*self.step_buttons(), abandon, later)
        self._workshop = Workshop(session, self._change, self._confirm, buttons)
        add(self.body, Grow(self._workshop))

    def prepare(self, size: QSize) -> None:
        super().prepare(size)
        from_json(Basket, {})  # the first to be read is slow

    def visit(self, subject: str) -> None:
        super().visit(subject)
        bench = self._workshop.bench
        if isinstance(bench, Enlistment) and not bench.roster.mid_campaign:
            today = repriced(bench.book, bench.roster)
            if today != bench.roster:
                self.editor.update(bench.answers_for(today))

    def draft_opened(self) -> None:
        self._workshop.reset()

    def refresh(self) -> None:
        editor, session = self.editor, self.session
        force = editor.answers.get("force", "")
        reserved = sum(draft.holds.get(force, 0) for draft in session.drafts())
        self._workshop.show_draft(
            session.season, editor.draft.kind, editor.answers, editor.progress, reserved
        )

    def leave(self) -> None:
        """A draft that says only whose it is holds no work, so it is not kept."""
        editor = self._editor
        if editor and editor.is_open and set(editor.answers) <= {"force"}:
            self.session.attempt(lambda: self.session.club.abandon(editor.id))

    def _change(self, answers: Answers, typing: bool) -> None:
        held = self.editor.answers
        changed = {key: answer for key, answer in answers.items() if held.get(key) != answer}
        if typing and len(changed) == 1:
            self.editor.set(*changed.popitem(), typing=True)
        else:
            self.editor.update(changed)

    def _confirm(self) -> None:
        if entry := self.editor.confirm():
            self._move_on(entry.id)

    def _abandon(self) -> None:
        self.editor.abandon()
        self._move_on()

    def _move_on(self, enlisted: str = "") -> None:
        """To the game whose muster was waiting for this, or else to the team."""
        force = self.editor.answers.get("force") or enlisted
        games = (draft for draft in self.session.drafts() if draft.kind == "game")
        if game := next((one for one in games if force and force in one.answers.values()), None):
            self.session.resume(game.id)
        else:
            self.session.go(Place.FORCES, force)

"""Edits one draft: every change is saved, and can be stepped back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from campaign.club.journal import Draft, Entry
from campaign.rules.codec import Json
from campaign.rules.interview import Procedure, Progress
from campaign.rules.problems import Refusal

from .session import Session


class DraftEditor(QObject):
    """Reads through to the club, so it sees a change to the journal or by another window."""

    changed = Signal()  # by this editor

    def __init__(self, session: Session, draft: Draft, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.id = draft.id
        self.saving = False
        self._session = session
        self._last = draft
        self._earlier: list[Draft] = []
        self._later: list[Draft] = []
        self._typing = ""
        self._previewed: tuple[object, Progress[Any]] | None = None

    @property
    def draft(self) -> Draft:
        session = self._session
        self._last = session.unsaved.get(self.id) or session.club.draft(self.id) or self._last
        return self._last

    @property
    def answers(self) -> Mapping[str, Json]:
        return self.draft.answers

    @property
    def step(self) -> str:
        return self.draft.step

    @property
    def procedure(self) -> Procedure[Any]:
        return self._session.club.procedure(self.draft.stream, self.draft.kind)

    @property
    def progress(self) -> Progress[Any]:
        club, draft = self._session.club, self.draft
        holds = [(other.id, other.holds) for other in club.drafts(draft.stream)]
        inputs = (club.head, holds, draft.answers)
        if self._previewed is None or self._previewed[0] != inputs:
            self._previewed = (inputs, club.preview(draft))
        return self._previewed[1]

    @property
    def is_open(self) -> bool:
        return self._session.club.draft(self.id) is not None

    @property
    def is_saved(self) -> bool:
        return self.id not in self._session.unsaved

    def set(self, key: str, answer: Json, *, typing: bool = False) -> None:
        """None takes the answer away. A run of `typing` in one field is one step back."""
        if typing and self._typing == key:
            self._save(self._with({key: answer}))
        else:
            self.update({key: answer})
        self._typing = key if typing else ""

    def update(self, answers: Mapping[str, Json], step: str | None = None) -> None:
        """Several answers as one step back."""
        edited = self._with(answers)
        if edited.answers != self.answers:
            self._earlier.append(self.draft)
            self._later.clear()
        self._typing = ""
        self._save(edited if step is None else replace(edited, step=step))

    def set_step(self, step: str) -> None:
        self._save(replace(self.draft, step=step))

    @property
    def can_step_back(self) -> bool:
        """A resumed game has no earlier versions, but its answers are in the order given."""
        return bool(self._earlier or (self.procedure.steps and self.answers))

    @property
    def can_step_forward(self) -> bool:
        return bool(self._later)

    def step_back(self) -> None:
        if self.can_step_back:
            self._later.append(self.draft)
            self._typing = ""
            self._save(self._earlier.pop() if self._earlier else self._without_last_answer())

    def step_forward(self) -> None:
        if self._later:
            self._earlier.append(self.draft)
            self._typing = ""
            self._save(self._later.pop())

    def save(self) -> None:
        """Tries again after a failure, and says why if it fails again."""
        self._save(self.draft, insist=True)

    def confirm(self) -> Entry | None:
        return self._session.confirm(self.draft)

    def abandon(self) -> None:
        self._session.abandon(self.id)

    def _with(self, answers: Mapping[str, Json]) -> Draft:
        kept = {key: answer for key, answer in self.answers.items() if key not in answers}
        given = {key: answer for key, answer in answers.items() if answer is not None}
        return replace(self.draft, answers=kept | given)

    def _without_last_answer(self) -> Draft:
        key = list(self.answers)[-1]
        steps = (asked.step for asked in self.progress.asked if asked.question.key == key)
        return replace(self._with({key: None}), step=next(steps, self.step))

    def _save(self, draft: Draft, *, insist: bool = False) -> None:
        session, failure = self._session, None
        if not self.is_open or (draft == self.draft and self.is_saved):
            return
        try:
            session.club.save_draft(draft)
            session.unsaved.pop(self.id, None)
        except Refusal as refusal:
            failure = refusal if self.is_saved or insist else None  # once, not at every key
            session.unsaved[self.id] = draft
        self.saving = True
        session.announce()
        self.saving = False
        self.changed.emit()
        if failure:
            path = session.file.path
            session.show_refusal(failure)
            if session.file.path != path:  # the club has been rescued
                self.save()

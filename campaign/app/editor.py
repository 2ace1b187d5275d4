"""Editing a procedure's answers, with a way back."""

from collections.abc import Callable, Container, Mapping
from dataclasses import replace
from typing import Any

from ..club.changes import Change
from ..club.history.replay import replay
from ..club.journal import Draft, Entry, Stale
from ..club.signatures import AGREED, BY, revision_of
from ..club.view import ClubView
from ..rules.choosing import SIDE_COUNT, SIDES
from ..rules.codec import Answers, Json
from ..rules.interview import Asked, Hold, Procedure, Progress, StandIn, run
from ..rules.play import MARK
from ..rules.questions import Day, is_chance
from .chance import DICE

Trail = list[tuple[Change, str]]
"""The changes that lead away from here, the nearest last, each with the step that it leads to."""


class Watchers(list[Callable[[], object]]):
    connect = list.append

    def emit(self) -> None:
        for watcher in self:
            watcher()


class Editor:
    """Keeps the answers in memory. The step and the way back are always this editor's own."""

    step = ""

    def __init__(self, club: ClubView, draft: Draft) -> None:
        self.club, self.id, self.step = club, draft.id, draft.step
        self.changed = Watchers()
        self._draft = draft
        self._back: Trail = []
        self._forward: Trail = []
        self._typing: list[str] = []
        self._played: tuple[object, Progress[Any]] | None = None

    @property
    def draft(self) -> Draft:
        return self._draft

    @property
    def answers(self) -> Mapping[str, Json]:
        return self.draft.answers

    @property
    def procedure(self) -> Procedure[Any]:
        return self.club.procedure(self._draft.stream, self._draft.kind)

    @property
    def state(self) -> Any:
        """The season, or the club's state, that the questions are asked of."""
        return self.club.state_of(self._draft.stream)

    @property
    def held(self) -> Mapping[str, Hold]:
        return self.club.held_against(self._draft)

    @property
    def progress(self) -> Progress[Any]:
        inputs = (self.answers, self.held, self.club.state, self.state)
        if self._played is None or self._played[0] != inputs:
            self._played = (inputs, self._play())
        return self._played[1]

    def _play(self) -> Progress[Any]:
        return self.club.preview(self.draft)

    @property
    def revision(self) -> int:
        """Names the answers as they stand, for a front end to send back with what was pressed."""
        return revision_of(self.answers)

    def expect(self, revision: int) -> None:
        """Before acting on a press that may be a second tap, or come from an old page."""
        if revision != self.revision:
            raise Stale

    # Changing answers

    def answer(self, key: str, answer: Json, *, typing: bool = False) -> None:
        """Today's date is fixed with the first answer, since a game may be finished tomorrow."""
        dropped = dict.fromkeys(SIDES[answer:] if key == SIDE_COUNT and answer else ())
        self.update(self._unfixed_dates() | dropped | {key: answer}, typing=typing)

    def _unfixed_dates(self) -> Answers:
        days = (one for one in self.progress.asked if isinstance(one.question, Day))
        unfixed = (one for one in days if one.value and not one.given)
        return {one.question.key: one.question.write(one.value) for one in unfixed}

    def outstanding_rolls(self, sides: Container[int | None] | None = None) -> list[Asked]:
        return _left_to_chance(self.progress, sides)

    def roll_outstanding(self, sides: Container[int | None] | None = None) -> None:
        """And whatever those rolls lead to, until someone must decide. It is one step back."""
        progress, rolled = self.progress, dict[str, Json]()
        while waiting := _left_to_chance(progress, sides):
            questions = (one.question for one in waiting)
            rolled |= {one.key: one.write(one.roll(DICE)) for one in questions}
            answers = {**self.progress.answers, **self.answers, **rolled}
            progress = run(self.procedure, self.state, answers, self.id, held=self.held)
        self._take_rolls(rolled)

    def _take_rolls(self, rolled: Answers) -> None:
        self.update(self._unfixed_dates() | rolled)

    def set(self, key: str, answer: Json, *, typing: bool = False) -> None:
        self.update({key: answer}, typing=typing)

    def update(
        self, answers: Mapping[str, Json], step: str | None = None, *, typing: bool = False
    ) -> None:
        """One step back, as is a run of `typing` in one field. None takes an answer away."""
        changed = Change.of(self.answers, answers).now
        signed = {BY + key: self._signature(key, answer) for key, answer in changed.items()}
        change = Change.of(self.answers, signed | changed)
        if change.now:
            typed, way_back = list(changed) if typing else [], change.reversed()
            if typed and typed == self._typing:
                way_back = way_back.then(self._back.pop()[0])
            self._back.append((way_back, self.step))
            self._forward.clear()
            self._typing = typed
        self._make(change, self.step if step is None else step, self._back)

    def _signature(self, key: str, answer: Json) -> Json:
        """What is changed on the computer is no longer a player's own word."""
        return None

    def set_step(self, step: str) -> None:
        self.update({}, step)

    def _make(self, change: Change, step: str, trail: Trail) -> None:
        """`trail` already has the way back from it."""
        try:
            self._keep(change, step)
        except Stale:
            self._typing = []
            if change.now:
                trail.pop()
            raise
        finally:
            self.changed.emit()

    def _keep(self, change: Change, step: str) -> None:
        self.step = step
        self._draft = replace(self._draft, answers=change.over(self.answers), step=step)

    # Stepping back

    @property
    def can_step_back(self) -> bool:
        """A resumed game has no trail, but its answers are in the order given."""
        return bool(self._back or (self.procedure.steps and self._given))

    @property
    def can_step_forward(self) -> bool:
        return bool(self._forward)

    def step_back(self) -> None:
        if self.can_step_back:
            self._retrace(*(self._back.pop() if self._back else self._last_answer()), self._forward)

    def step_forward(self) -> None:
        if self._forward:
            self._retrace(*self._forward.pop(), self._back)

    def _retrace(self, change: Change, step: str, trail: Trail) -> None:
        trail.append((change.reversed(), self.step))
        self._typing = []
        self._make(change, step, trail)

    @property
    def _given(self) -> list[str]:
        return [key for key in self.answers if not key.startswith((BY, AGREED, MARK))]

    def _last_answer(self) -> tuple[Change, str]:
        key = self._given[-1]
        steps = (asked.step for asked in self.progress.asked if asked.question.key == key)
        return Change.of(self.answers, {BY + key: None, key: None}), next(steps, self.step)


def _left_to_chance(progress: Progress[Any], sides: Container[int | None] | None) -> list[Asked]:
    waiting = (one for one in progress.open if is_chance(one.question))
    return [one for one in waiting if sides is None or one.side in sides]


class PastEditor(Editor):
    """For a correction. `state` is what the entry met, and no open game has a claim on it."""

    def __init__(
        self, club: ClubView, entry: Entry, state: object, stand_in: StandIn | None = None
    ) -> None:
        super().__init__(club, Draft(entry.id, entry.stream, entry.kind, entry.answers))
        self._entry, self._state, self._stand_in = entry, state, stand_in

    @property
    def state(self) -> Any:
        return self._state

    @property
    def held(self) -> Mapping[str, Hold]:
        return {}

    def _play(self) -> Progress[Any]:
        return replay(self.club, self._entry, self._state, self.answers, self._stand_in)

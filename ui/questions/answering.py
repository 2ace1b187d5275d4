"""Where a form's answers are kept: in a saved draft, or just in memory."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from PySide6.QtCore import QObject, Signal

from campaign.rules.codec import Answers, Json
from campaign.rules.interview import Progress


class Answering(Protocol):
    @property
    def answers(self) -> Mapping[str, Json]: ...

    @property
    def progress(self) -> Progress[Any]: ...

    @property
    def step(self) -> str: ...

    def set(self, key: str, answer: Json, *, typing: bool = False) -> None: ...

    def update(self, answers: Mapping[str, Json]) -> None: ...

    def set_step(self, step: str) -> None: ...


class AnswerSheet(QObject):
    """Answers that last only as long as a dialog."""

    changed = Signal()

    def __init__(
        self, play: Callable[[Answers], Progress[Any]], answers: Mapping[str, Json]
    ) -> None:
        super().__init__()
        self._play = play
        self.answers = dict(answers)
        self.progress = play(self.answers)
        self.step = ""

    def set(self, key: str, answer: Json, *, typing: bool = False) -> None:
        self.update({key: answer})

    def update(self, answers: Mapping[str, Json]) -> None:
        """None takes an answer away."""
        merged = {**self.answers, **answers}
        self.answers = {key: answer for key, answer in merged.items() if answer is not None}
        self.progress = self._play(self.answers)
        self.changed.emit()

    def set_step(self, step: str) -> None:
        self.step = step
        self.changed.emit()

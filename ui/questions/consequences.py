"""What the answers so far come to, in plain words."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtWidgets import QWidget

from campaign.rules.effects import Effect
from campaign.rules.interview import Progress
from campaign.rules.narration import narrate

from ..theme import Space
from ..widgets import Label, column, refill, scroll_to


def sentences(progress: Progress[Any], effects: Iterable[Effect[Any]] | None = None) -> list[str]:
    return narrate(progress.effects if effects is None else effects, progress.state)


class Consequences(QWidget):
    """The newest stand out, since the step that caused them may have just moved on."""

    def __init__(self, when_empty: str = "") -> None:
        super().__init__()
        self._when_empty = when_empty
        self._shown: list[str] | None = None
        self._body = column(spacing=Space.S)
        self.setLayout(self._body)

    def present(self, lines: list[str]) -> None:
        if lines == self._shown:
            return
        old, self._shown = set(self._shown or ()), lines
        labels = [Label(line, "muted" if line in old else "body", wrap=True) for line in lines]
        refill(self._body, *labels or [Label(self._when_empty, "muted", wrap=True)])
        fresh = [label for label in labels if label.text() not in old]
        if 0 < len(fresh) < len(labels):  # a game just opened is read from the top
            scroll_to(fresh[-1])

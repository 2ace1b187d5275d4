"""The steps of a long procedure, along the top of its page."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from campaign.rules.steps import Steps

from ..theme import Space
from ..widgets import STRETCH, Button, Glyph, add, row
from ..widgets.focus import as_one_stop


class StepBar(QWidget):
    chosen = Signal(str)

    def __init__(self, names: tuple[str, ...]) -> None:
        super().__init__()
        self.setAccessibleName("Steps")
        as_one_stop(self)
        self._buttons = {
            name: Button(name, partial(self.chosen.emit, name), kind="quiet") for name in names
        }
        line = row(spacing=0)
        for number, button in enumerate(self._buttons.values()):
            button.setCheckable(True)
            add(line, Glyph("chevron-right", size=Space.M) if number else None, button)
        add(line, STRETCH)
        self.setLayout(line)

    def present(self, steps: Steps, current: str) -> None:
        for name, button in self._buttons.items():
            passed = steps.every.index(name) < steps.every.index(steps.furthest)
            skipped = "Nothing to ask this time." if passed else "Not reached yet."
            button.bar("" if name in steps.reachable else skipped)
            button.setChecked(name == current)

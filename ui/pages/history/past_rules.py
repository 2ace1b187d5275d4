"""The changes that a past entry made to the rules, to be unticked or given other values."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.app.editor import Editor
from campaign.club.house_rules.editing import PastEdit, Values, answers_for, past_edits
from campaign.club.house_rules.effects import Amendment, Amendments
from campaign.club.season import Season
from campaign.rules.codec import from_json

from ...widgets import Button, Check, Flow, Label, column, refill
from ..settings.editor import RuleDialog

_ADVICE = "Untick any change that was never meant. To take them all back, void the entry."


class PastRules(QWidget):
    def __init__(self, sheet: Editor, before: object) -> None:
        super().__init__()
        self._sheet, self._before = sheet, before
        self._body = column()
        self.setLayout(self._body)
        self._list(list(from_json(Amendments, sheet.answers["amendments"]).amendments))

    def _list(self, amendments: list[Amendment]) -> None:
        self._checks = [(one, Check(one.words, self._tick, value=True)) for one in amendments]
        # Typed-in figures belong to the club, and are corrected in Settings.
        edits = past_edits(self._before, amendments) if isinstance(self._before, Season) else ()
        buttons = [
            Button(f"Edit {one.edit.rule.title}", partial(self._edit, one), icon="edit")
            for one in edits
        ]
        checks = (check for one, check in self._checks if one.words)
        refill(self._body, Label(_ADVICE, "muted", wrap=True), *checks, Flow(*buttons))

    def _tick(self, _: bool = True) -> None:
        self._sheet.update(answers_for([one for one, check in self._checks if check.isChecked()]))

    def _edit(self, past: PastEdit) -> None:
        def save(values: Values) -> bool:
            unticked = [one for one, check in self._checks if not check.isChecked()]
            self._list([one for one in past.amendments(values) if one not in unticked])
            self._tick()
            return True

        RuleDialog(self, past.edit, save).run()

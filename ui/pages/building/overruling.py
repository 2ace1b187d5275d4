"""Asks for the organiser's reason to allow a list that breaks a rule."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLineEdit, QWidget

from campaign.rules.problems import Problem, Verdict

from ...widgets import Dialog, Label, form
from .verdict import ProblemList


def ask_overrule(parent: QWidget, problems: Sequence[Problem]) -> str:
    """The reason, or nothing if the list is to stay a draft."""
    listed, reason = ProblemList(), QLineEdit()
    advice = "Mend it, or leave it as a draft. The organiser can allow it, with a note."
    dialog = Dialog(
        parent,
        "This list breaks a rule",
        listed,
        Label(advice, "muted", wrap=True),
        form(("Organiser's reason", reason)),
        width=520,
    )
    listed.set(Verdict(0, tuple(Problem(one.text, one.mend) for one in problems)))
    dialog.add_buttons("Allow it").require(reason, "Say why first.")
    reason.setFocus()
    return reason.text().strip() if dialog.run() else ""

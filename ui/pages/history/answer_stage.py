"""The stage of a correction at which an entry's questions are answered again."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.app.armies import ArmyBuilder
from campaign.app.editor import PastEditor
from campaign.club.journal import CLUB, Entry
from campaign.club.view import ClubView
from campaign.rules.codec import Answers
from campaign.rules.interview import StandIn

from ...families import family_of
from ...questions.consequences import Consequences, sentences
from ...questions.form import ProcedureForm
from ...questions.steps import GameSteps
from ...session import Session
from ...theme import Space
from ...widgets import STRETCH, Button, Card, Grow, Item, Scroll, box, column, row
from .past_rules import PastRules

ONWARD = "See what changes"

_EDIT_BUTTONS = {  # by the kind of entry
    "enlist": "Edit the roster",
    "resupply": "Edit the Resupply",
    "army-list": "Edit the list",
}


class AnswerStage(QWidget):
    """The questions are asked of the club as the entry found it."""

    def __init__(
        self,
        session: Session,
        club: ClubView,
        entry: Entry,
        on_done: Callable[[Answers], object],
        *,
        stand_in: StandIn | None = None,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._session, self._entry, self._on_done = session, entry, on_done
        self._state = club.before(entry)
        self.sheet = PastEditor(club, _naming_its_game(entry, club), self._state, stand_in)
        steps = self.sheet.procedure.steps
        self.is_stepped = bool(steps)
        self.setLayout(column(Grow(self._game(steps) if steps else self._short_form())))
        self.sheet.changed.emit()  # last, since Qt styles every field again when it is moved

    def finish(self) -> None:
        self._on_done(self.sheet.progress.answers)

    def take_focus(self) -> None:
        for form in self.findChildren(ProcedureForm):
            form.focus_open_question()

    def _game(self, names: tuple[str, ...]) -> QWidget:
        if self.sheet.progress.done:
            self.sheet.step = "Result"  # where most mistakes are
        steps = GameSteps(self._session, self.sheet, names, self.finish, confirm_text=ONWARD)
        self.sheet.changed.connect(steps.present)
        return steps

    def _short_form(self) -> QWidget:
        self._form = ProcedureForm(self._session, follows_links=False)
        self._outcome = Consequences("Nothing yet.")
        self.sheet.changed.connect(self._present)
        self._form.answered.connect(self._form.focus_open_question)
        questions = Scroll(self._form, *self._document(), STRETCH, margins=Space.L)
        outcome = Card(Grow(Scroll(self._outcome, STRETCH)), title="What this entry says")
        return box(row(Grow(Card(questions, margins=0), 3), Grow(outcome, 2), spacing=Space.L))

    def _present(self) -> None:
        self._form.present(
            self.sheet, hidden=("game",) if self._entry.kind in _EDIT_BUTTONS else ()
        )
        self._outcome.present(sentences(self.sheet.progress))

    def _document(self) -> list[Item]:
        """The way to edit an answer that the form does not show."""
        if text := _EDIT_BUTTONS.get(self._entry.kind):
            return [row(Button(text, self._build, icon="edit"), STRETCH)]
        return [PastRules(self.sheet, self._state)] if "amendments" in self._entry.answers else []

    def _build(self) -> None:
        """On a copy, which Cancel throws away."""
        sheet, session = self.sheet, self._session
        trial = PastEditor(sheet.club, self._entry.saying(dict(sheet.answers), ()), self._state)

        def build() -> bool:
            game = ArmyBuilder(trial).game if self._entry.stream == CLUB else session.game
            return family_of(game).builder_dialog(self, session, trial)

        if session.attempt(build):
            sheet.update(dict.fromkeys(sheet.answers) | dict(trial.answers))


def _naming_its_game(entry: Entry, club: ClubView) -> Entry:
    """A list for an army that was already there names none, and "A new army" needs one."""
    army = entry.kind == "army-list" and club.state.armies.get(entry.answers.get("army", ""))
    if not army:
        return entry
    return entry.saying({"game": army.game, **entry.answers}, entry.effects)

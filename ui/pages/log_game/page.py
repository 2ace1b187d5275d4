"""Logs a game, or a battle, from its muster to its summary."""

from campaign.app.marks import end_play, in_play
from campaign.club.league.schedule import tonight
from campaign.rules.campaign import CampaignWon
from campaign.rules.interview import Link

from ...places import Place
from ...questions.steps import GameSteps
from ...session import Session
from ...theme import Space
from ...widgets import Button, Grow, PageHeader, add, column, refill
from ..page import DraftPage
from .marks import MarksView


class LogGamePage(DraftPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._steps: GameSteps | None = None
        self._marks: MarksView | None = None
        self._holder = column()
        self._to_marks = Button("Marks", self._show_marks, kind="quiet", icon="target")
        self._header = PageHeader(
            "Log a game",
            "",
            self._to_marks,
            Button("Game sheet", self.open_print_dialog, kind="quiet", icon="print"),
            Button("Leave open", self._leave_open, kind="quiet", tip="Come back to it at any time"),
            Button("Abandon", lambda: self.editor.abandon(), kind="quiet"),
        )
        self.body.setSpacing(Space.M)
        add(self.body, self._header, Grow(self._holder))

    def draft_opened(self) -> None:
        editor = self.editor
        if not editor.step and editor.answers and not editor.progress.done:
            editor.set_step(editor.procedure.steps[0])
        self._steps = GameSteps(
            self.session, editor, editor.procedure.steps, self._confirm, afterwards=self._confirm
        )
        self._marks = None
        refill(self._holder, self._steps)

    def refresh(self) -> None:
        self._header.set(self.editor.progress.match or self.editor.procedure.name)
        is_mustered = self.editor.progress.in_play is not None
        self._to_marks.bar("" if is_mustered else "Finish the muster first.")
        if self._marks and (play := in_play(self.editor)):
            self._marks.present(play)
        elif self._marks:
            self._hide_marks()
        elif self._steps:
            self._steps.present()

    def _show_marks(self) -> None:
        back = Button("Back to the steps", self._hide_marks, icon="back")
        end = Button("End of play", self._end_play, kind="primary", tip="Fills in the result.")
        self._steps, self._marks = None, MarksView(self.session, self.editor, back, end)
        refill(self._holder, self._marks)
        self.refresh()

    def _hide_marks(self) -> None:
        self.draft_opened()
        self.refresh()

    def _end_play(self) -> None:
        self.session.attempt(lambda: end_play(self.editor))
        self._hide_marks()

    def visit(self, subject: str) -> None:
        super().visit(subject)
        if self._steps:
            self._steps.take_focus()

    def print_subject(self) -> tuple[str, str]:
        return "game-sheet", self.editor.id

    def _leave_open(self) -> None:
        self.session.go(self._came_from())

    def _came_from(self) -> Place:
        """A game from the pairings goes back to them, where the next table is waiting."""
        tables = tonight(self.session.season, self.session.app.drafts())
        paired = any(table.draft == self.editor.id for table in tables)
        return Place.CLUB_NIGHT if paired else Place.OVERVIEW

    def _confirm(self, then: Link | None = None) -> None:
        session, back = self.session, self._came_from()
        if entry := self.editor.confirm():
            session.just_logged = entry.id
            if any(isinstance(effect, CampaignWon) for effect in entry.effects):
                session.just_logged, back = "", Place.OVERVIEW
            if then:
                session.follow(then)
            else:
                session.go(back)

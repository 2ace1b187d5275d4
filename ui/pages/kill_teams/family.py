"""The window's parts for Shadow War."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from campaign.app.editor import Editor
from campaign.app.kill_teams.builder import TeamBuilder
from campaign.club.season import Season
from campaign.rules.shadow_war.team import team_of
from campaign.sheets.job import DOCUMENTS

from ...families import Family
from ...places import Place
from ...session import Session
from ...theme import Space
from ...widgets import Button, Grow, IconButton, column
from ...widgets.dialogs import BareDialog
from ..history.honours import RollOfHonour
from .builder import BuilderPage
from .page import KillTeamsPage
from .team_view import TeamView
from .workshop.builder_view import TeamBuilderView


def builder_dialog(parent: QWidget, _session: Session, editor: Editor) -> bool:
    builder, dialog = TeamBuilder(editor), BareDialog(parent, editor.procedure.name)
    back = IconButton("undo", "Step back", editor.step_back)
    view = TeamBuilderView(dialog.accept, (back, Button("Cancel", dialog.reject)), "Use this")
    dialog.setLayout(column(Grow(view), margins=Space.XL))
    dialog.resize(1100, 660)
    QShortcut(QKeySequence.StandardKey.Undo, dialog, editor.step_back)
    editor.changed.connect(lambda: view.show_builder(builder))
    editor.changed.connect(lambda: back.bar("" if editor.can_step_back else "Nothing has changed."))
    editor.changed.emit()
    return dialog.run()


def _roster_then(_session: Session, then: Season, force: str, _game: str) -> QWidget | None:
    if not (team := team_of(then, force)):
        return None
    view = TeamView()
    view.show_team(then, team)
    return view


FAMILY = Family(
    {Place.FORCES: KillTeamsPage, Place.BUILDER: BuilderPage},
    builder_dialog,
    _roster_then,
    rosters_then="Rosters as they stood before",
    documents=DOCUMENTS,
    club_history="Club",
    answers_view="Dice and choices",
    roll_of_honour=RollOfHonour,
)

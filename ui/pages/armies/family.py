"""The window's parts for games played with armies."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from campaign.app.armies import ArmyBuilder
from campaign.app.editor import Editor
from campaign.club.armies.sheets import fielded_sheet
from campaign.club.season import Season
from campaign.sheets.job import DOCUMENTS

from ...families import Family
from ...places import Place
from ...session import Session
from ...widgets import Dialog, Label, add
from .builder import ArmyBuilderPage
from .builder_view import ArmyBuilderView
from .limit_field import LimitField
from .page import ArmiesPage
from .view import ArmyView


def builder_dialog(parent: QWidget, session: Session, editor: Editor) -> bool:
    builder = ArmyBuilder(editor)
    view, limit = ArmyBuilderView(session, builder.game), LimitField(builder.set_limit)
    dialog = Dialog(parent, editor.procedure.name, width=1040)
    dialog.resize(1040, 640)
    add(dialog.heading, Label("Points limit", "muted"), limit)
    dialog.body.addWidget(view, 1)
    dialog.add_buttons("Use this list").setDefault(False)  # Enter belongs to the search field
    QShortcut(QKeySequence.StandardKey.Undo, dialog, editor.step_back)
    editor.changed.connect(lambda: view.show_builder(builder))
    editor.changed.connect(lambda: limit.show_limit(builder.roster.limit))
    editor.changed.emit()
    return dialog.run()


def _list_fielded(session: Session, _then: Season, force: str, game: str) -> QWidget | None:
    if not (sheet := fielded_sheet(session.season, force, game)):
        return None
    view = ArmyView()
    view.show_sheet(sheet)
    return view


FAMILY = Family(
    {Place.FORCES: ArmiesPage, Place.BUILDER: ArmyBuilderPage},
    builder_dialog,
    _list_fielded,
    rosters_then="Lists as fielded in",
    documents={k: name for k, name in DOCUMENTS.items() if k != "cards"} | {"roster": "Army sheet"},
    club_history="Club and army lists",
    answers_view="As entered",
    rosters_last=True,
    scores_listed=True,
)

"""Edits the list in a past entry, for a correction."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from campaign.club.armies.sheets import army_game
from campaign.club.state import ClubState
from campaign.rules.army import ArmyList
from campaign.rules.catalogue import Overlay
from campaign.rules.codec import Answers, Json, from_json, to_json

from ...session import Session
from ...widgets import Dialog, Label
from .limit_field import LimitField
from .workbench import Workbench


def edit_document(
    parent: QWidget, session: Session, state: ClubState, kind: str, answers: Mapping[str, Json]
) -> Answers | None:
    """`state` is the club as the entry found it. None if the edit is called off."""
    title = session.club.procedure(session.club.stream_for(kind, ""), kind).name
    dialog = _ListDialog(parent, title, session, state, answers)
    return {**answers, "roster": to_json(dialog.roster)} if dialog.run() else None


class _ListDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        session: Session,
        state: ClubState,
        answers: Mapping[str, Json],
    ) -> None:
        super().__init__(parent, title, width=1040)
        self.setMinimumHeight(640)
        self._session = session
        self._army = state.armies.get(answers.get("army", ""))
        self._house_rules = from_json(Overlay, answers.get("house-rules", {}))
        self._versions = [from_json(ArmyList, answers["roster"])]
        game = army_game(self._army.game if self._army else answers["game"])
        self._bench = Workbench(session, game)
        self._limit = LimitField(lambda limit: self._edit(replace(self.roster, limit=limit)))
        self.heading.addWidget(Label("Points limit", "muted"))
        self.heading.addWidget(self._limit)
        self.body.addWidget(self._bench, 1)
        self.add_buttons("Use this list").setDefault(False)  # Enter belongs to the search field
        self._bench.edited.connect(self._edit)
        session.changed.connect(self._show)  # figures may be typed in meanwhile
        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._step_back)
        self._show()

    @property
    def roster(self) -> ArmyList:
        return self._versions[-1]

    def _edit(self, roster: ArmyList) -> None:
        self._versions.append(roster)
        self._show()

    def _step_back(self) -> None:
        self._versions = self._versions[:-1] or self._versions
        self._show()

    def _show(self) -> None:
        rules = self._session.club.state.figures + self._house_rules
        self._limit.show_limit(self.roster.limit)
        self._bench.show_list(self.roster, rules, self._army)

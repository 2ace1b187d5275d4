"""The sides of a game as they stood before it."""

from PySide6.QtWidgets import QWidget

from campaign.club.armies.sheets import fielded_sheet
from campaign.club.history.report import Report, before_game
from campaign.rules.army import ArmyGame

from ... import first_use
from ...session import Session
from ...widgets import Dialog, EmptyState, Grow, Select, add, column, refill


class RostersDialog(Dialog):
    """Any force can be looked at, with those that played listed first."""

    def __init__(self, session: Session, report: Report) -> None:
        self._armies = isinstance(session.game, ArmyGame)
        title = "Lists as fielded in" if self._armies else "Rosters as they stood before"
        super().__init__(session.window, f"{title} {report.event.heading.lower()}", width=1000)
        self.resize(1080, max(660, session.window.height() - 120))
        self._session, self._game = session, report.game.id
        self._then = before_game(session.club, session.campaign_id, self._game)
        played = [side.force for side in report.sides if side.force in self._then.forces]
        others = [] if self._armies else [force.id for force in self._then.active()]
        names = {force: self._then.name_of(force) for force in (*played, *others)}
        self._force = Select(session.game.force_word.capitalize(), names, self._show)
        self._force.setMaximumWidth(320)
        self._holder = column()
        add(self.heading, self._force)
        add(self.body, Grow(self._holder))
        self.add_button("Print", self._print)
        self.add_button("Close", self.accept, "primary")
        self._show(self._force.value)

    def _show(self, force: str) -> None:
        view = self._army(force) if self._armies else self._team(force)
        refill(self._holder, view or EmptyState("No roster was kept here then", icon="file"))

    def _team(self, force: str) -> QWidget | None:
        from campaign.rules.shadow_war.team import team_of

        from ..kill_teams.team_view import TeamView

        if not (team := team_of(self._then, force)):
            return None
        view = TeamView()
        view.show_team(self._then, team)
        return view

    def _army(self, force: str) -> QWidget | None:
        from ..armies.view import ArmyView

        if not (sheet := fielded_sheet(self._session.season, force, self._game)):
            return None
        view = ArmyView()
        view.show_sheet(sheet)
        return view

    def _print(self) -> None:
        first_use.open_print_dialog(
            self._session, "roster", self._force.value, before_game=self._game
        )

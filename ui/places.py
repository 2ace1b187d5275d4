"""The places in the window, and what shows each. Nothing is imported until it is visited."""

from enum import Enum
from importlib import import_module
from typing import Any

from campaign.rules.army import ArmyGame
from campaign.rules.game import Game


class Place(Enum):
    OVERVIEW = "overview"
    FORCES = "forces"
    GAMES = "games"
    STANDINGS = "standings"
    CLUB_NIGHT = "club-night"
    HISTORY = "history"
    RULES = "rules"
    PLAYERS = "players"
    SETTINGS = "settings"
    LOG_GAME = "log-game"
    BUILDER = "builder"

    def heading(self, game: Game[object] | None) -> str:
        if self is Place.FORCES:
            return "Armies" if isinstance(game, ArmyGame) else "Kill teams"
        return self.name.replace("_", " ").capitalize()

    def page(self, game: Game[object]) -> Any:
        pages = _PAGES | (_ARMY_PAGES if isinstance(game, ArmyGame) else _KILL_TEAM_PAGES)
        return on_first_use(f"pages.{pages[self]}")


MAIN_PLACES = (
    Place.OVERVIEW,
    Place.FORCES,
    Place.GAMES,
    Place.STANDINGS,
    Place.CLUB_NIGHT,
    Place.HISTORY,
    Place.RULES,
)
FOOT_PLACES = (Place.PLAYERS, Place.SETTINGS)

DRAFT_PLACES = {
    "game": Place.LOG_GAME,
    "battle": Place.LOG_GAME,
    "enlist": Place.BUILDER,
    "resupply": Place.BUILDER,
    "army-list": Place.BUILDER,
}
"""The kinds of procedure that are drafted on a page. Any other is asked in a dialog."""

_PAGES = {
    Place.OVERVIEW: "overview.OverviewPage",
    Place.GAMES: "games.page.GamesPage",
    Place.STANDINGS: "standings.page.StandingsPage",
    Place.CLUB_NIGHT: "club_night.ClubNightPage",
    Place.HISTORY: "history.page.HistoryPage",
    Place.RULES: "rules.RulesPage",
    Place.PLAYERS: "players.PlayersPage",
    Place.SETTINGS: "settings.page.SettingsPage",
    Place.LOG_GAME: "log_game.page.LogGamePage",
}
_KILL_TEAM_PAGES = {
    Place.FORCES: "kill_teams.page.KillTeamsPage",
    Place.BUILDER: "kill_teams.builder.BuilderPage",
}
_ARMY_PAGES = {
    Place.FORCES: "armies.page.ArmiesPage",
    Place.BUILDER: "armies.builder.ArmyBuilderPage",
}


def on_first_use(name: str) -> Any:
    """A class or function of this package, by its dotted name."""
    module, _, attribute = name.rpartition(".")
    return getattr(import_module(f".{module}", __package__), attribute)

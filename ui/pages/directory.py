"""Which page shows each place. None is imported until it is wanted."""

from campaign.rules.army import ArmyGame
from campaign.rules.game import Game

from ..places import Place
from .page import Page


def page_for(place: Place, game: Game[object]) -> type[Page]:  # noqa: C901 (it is a table)
    match place:
        case Place.OVERVIEW:
            from .overview import OverviewPage

            return OverviewPage
        case Place.FORCES if isinstance(game, ArmyGame):
            from .armies.page import ArmiesPage

            return ArmiesPage
        case Place.FORCES:
            from .kill_teams.page import KillTeamsPage

            return KillTeamsPage
        case Place.BUILDER if isinstance(game, ArmyGame):
            from .armies.builder import ArmyBuilderPage

            return ArmyBuilderPage
        case Place.BUILDER:
            from .kill_teams.builder import BuilderPage

            return BuilderPage
        case Place.LOG_GAME:
            from .log_game.page import LogGamePage

            return LogGamePage
        case Place.GAMES:
            from .games.page import GamesPage

            return GamesPage
        case Place.STANDINGS:
            from .standings.page import StandingsPage

            return StandingsPage
        case Place.CLUB_NIGHT:
            from .club_night import ClubNightPage

            return ClubNightPage
        case Place.HISTORY:
            from .history.page import HistoryPage

            return HistoryPage
        case Place.RULES:
            from .rules import RulesPage

            return RulesPage
        case Place.PLAYERS:
            from .players import PlayersPage

            return PlayersPage
        case Place.SETTINGS:
            from .settings.page import SettingsPage

            return SettingsPage

"""The places in the window."""

from enum import Enum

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

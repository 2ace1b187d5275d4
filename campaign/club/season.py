"""What a campaign's stream folds to: the rules' view of it, plus the club's league."""

from dataclasses import dataclass, field

from ..rules.campaign import Campaign, Force
from ..rules.catalogue import Overlay
from ..rules.game import Game, game_of
from .state import CampaignInfo, ClubState, Player


@dataclass
class Season(Campaign):
    id: str = ""
    # Lent by the club for names and armies. No effect reads it, so each stream folds alone.
    club: ClubState = field(default_factory=ClubState, compare=False, repr=False)

    @property
    def info(self) -> CampaignInfo:
        return self.club.campaigns[self.id]

    @property
    def game(self) -> Game[object]:
        return game_of(self.info.game)

    @property
    def rules(self) -> Overlay:
        """The club's typed-in figures, then this campaign's house rules."""
        return self.club.figures + self.overlay

    def player_of(self, force: Force) -> Player:
        return self.club.player(force.player)

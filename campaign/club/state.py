"""What the club stream folds to: all that outlasts one campaign."""

import datetime
from dataclasses import dataclass, field

from ..rules.catalogue import BOOK, Overlay
from ..rules.interview import State
from ..rules.names import same_name
from ..rules.problems import Refusal
from .armies.records import Army


@dataclass(frozen=True)
class Player:
    id: str
    name: str


@dataclass(frozen=True)
class CampaignInfo:
    id: str
    name: str
    game: str
    starts: datetime.date | None = None
    ends: datetime.date | None = None
    archived: bool = False

    def insist_open(self) -> None:
        if self.archived:
            raise Refusal(f"{self.name} is archived. Reopen it in Settings to change it.")


@dataclass
class ClubState(State):
    name: str = ""
    players: dict[str, Player] = field(default_factory=dict)
    merged: dict[str, str] = field(default_factory=dict)  # a former player's id, to who they are
    campaigns: dict[str, CampaignInfo] = field(default_factory=dict)
    armies: dict[str, Army] = field(default_factory=dict)
    backgrounds: dict[str, str] = field(default_factory=dict)  # by army
    painted: dict[str, tuple[str, ...]] = field(default_factory=dict)  # units, by army
    figures: Overlay = BOOK  # typed in from players' books

    def player(self, player: str) -> Player:
        """Follows a merge, since campaigns keep the id that they were given."""
        present = self.merged.get(player, player)
        return self.players.get(present) or Player(present, "Unknown player")

    def has_player(self, player: str) -> bool:
        return self.merged.get(player, player) in self.players

    def player_named(self, name: str) -> Player | None:
        return next((one for one in self.players.values() if same_name(one.name, name)), None)

    def campaign_named(self, name: str) -> CampaignInfo | None:
        return next((one for one in self.campaigns.values() if same_name(one.name, name)), None)

"""What a campaign's stream folds to: the rules' view of it, plus the club's league."""

from dataclasses import dataclass, field

from ..rules.badges import Badge
from ..rules.campaign import Campaign, Force, Played
from ..rules.catalogue import Overlay
from ..rules.game import Game, game_of
from .league.records import (
    OPEN_PLAY,
    Adjustment,
    Award,
    Beginning,
    Bonus,
    Conduct,
    Ending,
    LeagueRules,
    LeagueSide,
    Opening,
    Phase,
    Round,
)
from .state import CampaignInfo, ClubState, Player


@dataclass
class Season(Campaign):
    id: str = ""
    chosen_league: LeagueRules | None = None
    conduct: Conduct = field(default_factory=Conduct)
    text: str = ""  # the organiser's own
    backgrounds: dict[str, str] = field(default_factory=dict)  # by force
    painted: dict[str, tuple[str, ...]] = field(default_factory=dict)  # fighters, by force
    phases: dict[str, Phase] = field(default_factory=lambda: {OPEN_PLAY.id: OPEN_PLAY})
    begun: dict[str, Beginning] = field(default_factory=dict)  # by phase
    locked_lists: dict[tuple[str, str], str] = field(default_factory=dict)  # by phase and force
    qualified: tuple[str, ...] = ()
    rounds: dict[str, Round] = field(default_factory=dict)
    bonuses: dict[str, Bonus] = field(default_factory=dict)
    sides: dict[str, LeagueSide] = field(default_factory=dict)
    ending: Ending | None = None
    awards: dict[str, Award] = field(default_factory=dict)
    adjustments: tuple[Adjustment, ...] = ()
    openings: dict[str, Opening] = field(default_factory=dict)  # by force
    chosen_badges: dict[str, Badge] = field(default_factory=dict)  # by force
    # By game, each side's tally after it. Kept as the journal folds, so the race needs no replay.
    tallies: dict[str, tuple[int, ...]] = field(default_factory=dict, compare=False, repr=False)
    # By force, how many games had been played when it joined.
    joined: dict[str, int] = field(default_factory=dict, compare=False, repr=False)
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

    def worded(self, text: str) -> str:
        return self.game.worded(text, self.rules)

    @property
    def score_word(self) -> str:
        """As this campaign has it, which may be a name of its own for caches."""
        return self.game.score_word_in("", self.rules)

    @property
    def tally_word(self) -> str:
        """`tally_name` is a key, and this is what people read."""
        return self.tally_name and self.score_word

    @property
    def tally_name(self) -> str:
        """What the game's own campaign is a race in, such as "caches"; empty if it has none."""
        return next(iter(self.game.column_names), "")

    @property
    def league(self) -> LeagueRules:
        if self.chosen_league:
            return self.chosen_league
        if self.tally_name:
            return LeagueRules("tally", ("points", "head-to-head"))
        return LeagueRules()

    @property
    def has_phases(self) -> bool:
        return list(self.phases.values()) != [OPEN_PLAY]

    @property
    def games_stand_alone(self) -> bool:
        """Whether the league can take a game without looking at any other."""
        conduct = self.conduct
        return not (self.has_phases or conduct.retire_at_tally or conduct.retire_after_games)

    def settle(self) -> None:
        if len(self.joined) != len(self.forces):
            self.joined = {one: self.joined.get(one, len(self.games)) for one in self.forces}
        latest = next(reversed(self.games.values()), None)
        if latest and latest.id not in self.tallies:
            forces = (self.forces.get(side.force) for side in latest.sides)
            self.tallies[latest.id] = tuple(force.tally if force else 0 for force in forces)

    def tally_after(self, game: Played, side: int) -> int:
        """In a preview the latest game has not settled, and the tally is the present one."""
        settled = self.tallies.get(game.id)
        return settled[side] if settled else self.forces[game.sides[side].force].tally

    def player_of(self, force: Force) -> Player:
        return self.club.player(force.player)

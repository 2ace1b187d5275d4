"""Each player's all-time record, across campaigns and games, with an Elo rating."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import permutations

from ...rules.campaign import Force, Outcome, Played
from ..season import Season
from ..state import CampaignInfo, Player
from ..view import ClubView
from .honours import Honour, honours
from .meetings import AGAINST, Record, fought

FIRST_RATING = 1500
K_FACTOR = 32
_WORTH: dict[Outcome, float] = {"won": 1, "drawn": 0.5, "lost": 0}


@dataclass
class Command:
    """One force that a player led in one campaign."""

    campaign: CampaignInfo
    force: Force
    victor: bool
    record: Record = field(default_factory=Record)


@dataclass(eq=False)
class Career:
    player: Player
    record: Record = field(default_factory=Record)
    commands: list[Command] = field(default_factory=list)
    honours: list[Honour] = field(default_factory=list)
    opponents: defaultdict[str, Record] = field(default_factory=lambda: defaultdict(Record))
    ratings: list[float] = field(default_factory=lambda: [FIRST_RATING])  # after each rated game

    @property
    def rating(self) -> int:
        return round(self.ratings[-1])

    @property
    def best_rating(self) -> int:
        return round(max(self.ratings))

    @property
    def titles(self) -> int:
        return sum(command.victor for command in self.commands)


_Led = dict[str, tuple[Career, Command]]


def careers(club: ClubView) -> list[Career]:
    """The highest rated first, and those yet to play last. This opens every campaign."""
    everyone = {key: Career(player) for key, player in club.state.players.items()}
    seasons = [_games(club.season(campaign), everyone) for campaign in club.state.campaigns]
    # Campaigns interleave by date, but each keeps its own order of play.
    for game, led in heapq.merge(*seasons, key=lambda pair: pair[0].date):
        sides = []
        for side in game.sides:
            if side.force in led:
                career, command = led[side.force]
                career.record.add(side.outcome)
                command.record.add(side.outcome)
                sides.append((career, side.outcome))
        _rate(sides)
    return sorted(
        everyone.values(),
        key=lambda one: (not one.record.played, -one.rating, one.player.name.casefold()),
    )


def _games(season: Season, everyone: dict[str, Career]) -> Iterator[tuple[Played, _Led]]:
    led: _Led = {}
    earned = honours(season)
    for force in season.forces.values():
        if career := everyone.get(season.player_of(force).id):
            command = Command(season.info, force, force.id == season.victor)
            career.commands.append(command)
            career.honours += [one for one in earned if one.force == force.id]
            if opening := season.openings.get(force.id):
                career.record.open_with(opening)
                command.record.open_with(opening)
            led[force.id] = career, command
    return ((game, led) for game in fought(season.games.values()))


def _rate(sides: Sequence[tuple[Career, Outcome]]) -> None:
    """One game. With several sides, the stake is spread so that it weighs as much as a duel."""
    changes: dict[Career, float] = {}
    for (own, result), (other, theirs) in permutations(sides, 2):
        if own is not other and (outcome := AGAINST.get((result, theirs))):
            expected = 1 / (1 + 10 ** ((other.ratings[-1] - own.ratings[-1]) / 400))
            changes[own] = changes.get(own, 0) + _WORTH[outcome] - expected
            own.opponents[other.player.id].add(outcome)
    for career, change in changes.items():
        career.ratings.append(career.ratings[-1] + K_FACTOR * change / (len(sides) - 1))

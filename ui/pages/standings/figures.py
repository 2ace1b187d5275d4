"""A campaign's league figures, worked out when first wanted and kept until the journal moves."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from campaign.club.club import Club
from campaign.club.league import statistics
from campaign.club.league.meetings import Record, head_to_head
from campaign.club.league.race import Race, race
from campaign.club.league.records import Pair, Phase
from campaign.club.league.standings import Standing
from campaign.club.league.view import LeagueView
from campaign.club.season import Season

from ...session import Session


class Figures:
    def __init__(self, season: Season, phase: Phase | None = None) -> None:
        self.season, self.league = season, LeagueView(season, phase)

    @property
    def rows(self) -> Sequence[Standing]:
        return self.league.rows

    @property
    def everyone(self) -> Sequence[Standing]:
        """With those whom the table leaves out."""
        return self.league.everyone

    @cached_property
    def race(self) -> Race:
        return race(self.season, self.rows)

    @cached_property
    def head_to_head(self) -> dict[Pair, Record]:
        return head_to_head(self.season.games.values())

    @cached_property
    def factions(self) -> dict[str, str]:
        return statistics.faction_names(self.season)


def figures_of(session: Session, phase: str = "") -> Figures:
    return _figures(session.club, session.campaign_id, session.club.head, phase)


@lru_cache(maxsize=2)
def _figures(club: Club, campaign: str, head: int, phase: str) -> Figures:
    season = club.season(campaign)
    return Figures(season, season.phases.get(phase))

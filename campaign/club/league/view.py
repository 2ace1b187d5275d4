"""All that a reader is shown of a league: in the window, on phones and on the web site."""

from dataclasses import dataclass
from functools import cached_property

from ..season import Season
from .bracket import Bracket
from .columns import Figure, besides_games, footnote, shown_columns
from .groups import SideStanding, side_standings
from .honours import Honour, honours
from .ledger import Ledger
from .records import Phase
from .schedule import Schedule
from .standings import Standing, standings
from .telling import from_its_side
from .wording import league_rules


@dataclass(frozen=True)
class Reckoning:
    """One line of how a force's league points were reached."""

    what: str
    working: str
    points: int | None  # None where it does not count
    game: str = ""
    number: int = 0


class LeagueView:
    """Of the whole league, or of one phase."""

    def __init__(self, season: Season, phase: Phase | None = None) -> None:
        self.season, self.phase = season, phase if len(season.phases) > 1 else None
        self._ledger = Ledger(season, self.phase)

    @cached_property
    def everyone(self) -> list[Standing]:
        return standings(self.season, self.phase)

    @cached_property
    def rows(self) -> list[Standing]:
        return [row for row in self.everyone if not row.hidden]

    @cached_property
    def columns(self) -> list[Figure]:
        return shown_columns(self.season, self.rows)

    @property
    def ranking(self) -> Figure:
        return next(one for one in self.columns if one.ranks)

    @property
    def footnote(self) -> str:
        return footnote(self.season, self.rows, self.phase)

    @property
    def sides(self) -> list[SideStanding]:
        return side_standings(self.season, self.rows)

    @cached_property
    def schedule(self) -> Schedule:
        return Schedule(self.season)

    @property
    def brackets(self) -> list[tuple[Phase, Bracket]]:
        drawn = ((self.season.phases[key], one) for key, one in self.schedule.brackets.items())
        return [(phase, one) for phase, one in drawn if self.phase in (None, phase)]

    @property
    def phases(self) -> list["LeagueView"]:
        """Those with a table of their own."""
        every = self.season.phases.values()
        return [LeagueView(self.season, one) for one in every] if len(every) > 1 else []

    @property
    def honours(self) -> list[Honour]:
        return honours(self.season)

    @property
    def rules(self) -> list[tuple[str, str]]:
        return league_rules(self.season)

    def tie_breaks(self, row: Standing) -> list[str]:
        """For where there is no room for their columns."""
        return [f"{one.heading} {one.value(row):,}" for one in self.columns if one.breaks_ties]

    def reckoning(self, row: Standing) -> list[Reckoning]:
        ledger, left_out = self._ledger, self._ledger.left_out(row.force.id)
        games = [
            Reckoning(
                from_its_side(self.season, one),
                ledger.working_of(one).replace("none", "None", 1),
                None if one[1].id in left_out else ledger.points(one),
                one[1].id,
                one[0],
            )
            for one in ledger.games[row.force.id]
        ]
        return games + [
            Reckoning(what, "", points) for what, points in besides_games(self.season, row)
        ]

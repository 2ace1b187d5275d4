"""What a season keeps of its league, besides the games."""

import datetime
from dataclasses import dataclass
from typing import Literal

from ...rules.campaign import Outcome

Measure = Literal[
    "tally",  # the game's own figure, such as caches
    "points",
    "head-to-head",
    "wins",
    "score-difference",
    "score",
    "opposition",
    "fewest-games",
    "routed",
    "routed-difference",
]
ByeRule = Literal["won", "drawn", "ignored"]
Format = Literal["open", "swiss", "round-robin", "ladder", "knockout"]
Field = Literal["all", "top", "qualified"]
Verdict = Literal["book", "final", "table", "word"]
Pair = tuple[str, str]
Seats = tuple[str, ...]
"""The forces at one table."""

NO_TABLE = "none"
"""What a game names as its table if it is to settle none."""


@dataclass(frozen=True)
class Band:
    points: int
    start: int


@dataclass(frozen=True)
class LeagueRules:
    rank_by: Measure = "points"
    tie_breaks: tuple[Measure, ...] = ("head-to-head", "wins")
    win: int = 3
    draw: int = 1
    loss: int = 0
    cap: int = 0  # only so many of each force's games count; 0 for all
    bye: ByeRule = "won"
    best: bool = False  # those that count are its best, and not its first
    score_points: int = 0  # league points for each `score_per` of a game's score
    score_per: int = 1
    score_cap: int = 0
    bands: tuple[Band, ...] = ()  # on points routed, lowest first
    by_difference: bool = False  # the side that routed less then loses as much
    in_percent: bool = False  # of the points limit

    def points_for(self, outcome: Outcome) -> int:
        return self.win if outcome == "won" else self.draw if outcome == "drawn" else self.loss

    @property
    def uses_score(self) -> bool:
        return bool(self.score_points or {"score", "score-difference"} & set(self.tie_breaks))

    @property
    def uses_routed(self) -> bool:
        return bool(self.bands or {"routed", "routed-difference"} & set(self.tie_breaks))


@dataclass(frozen=True)
class Conduct:
    """How the league is run, as against how it is scored."""

    forfeits: bool = False  # a table left unplayed when its round closes is a loss for both
    own_forces_meet: bool = False
    book_victory: bool = True
    retire_at_tally: int = 0
    retire_after_games: int = 0
    hide_retired: bool = False


@dataclass(frozen=True)
class Phase:
    id: str
    name: str
    format: Format = "open"
    starts: datetime.date | None = None
    ends: datetime.date | None = None
    field: Field = "all"
    places: int = 0  # where not all take part
    one_each: bool = False  # one force for each player
    frozen: bool = False  # its games change no roster
    cap: int = 0  # games for each force
    rounds: int = 0  # of a Swiss
    reach: int = 1  # how far up a ladder a challenge may go
    missions: tuple[str, ...] = ()  # for its rounds in turn
    limit: int = 0  # in points
    leeway: int = 0
    allies: bool = True

    @property
    def needs_a_draw(self) -> bool:
        """Any other begins by itself on its date."""
        return self.field != "all" or self.format not in ("open", "swiss")


OPEN_PLAY = Phase("open", "Open play")


@dataclass(frozen=True)
class Beginning:
    date: datetime.date
    seeds: tuple[str, ...]  # best first
    after: int  # this many of the campaign's games


@dataclass(frozen=True)
class Round:
    pairs: tuple[Seats, ...]  # none until it is paired; a knockout's are worked out from results
    sitting_out: tuple[str, ...] = ()
    id: str = ""
    date: datetime.date | None = None
    mission: str = ""
    phase: str = ""
    kind: Literal["paired", "fixtures", "knockout"] = "paired"
    # The rest is filled in as the journal folds.
    number: int = 0
    after: int = 0  # only games later than this many can be its own
    table_numbers: tuple[int, ...] = ()
    closed: bool = False

    @property
    def forces(self) -> tuple[str, ...]:
        return (*(force for pair in self.pairs for force in pair), *self.sitting_out)


NO_ROUND = Round(())


@dataclass(frozen=True)
class Bonus:
    id: str
    name: str
    points: int
    forces: tuple[str, ...] = ()


@dataclass(frozen=True)
class LeagueSide:
    """Forces that fight for one cause, such as the Imperium."""

    id: str
    name: str
    forces: tuple[str, ...] = ()
    apart: bool = True  # pairing keeps them from meeting


@dataclass(frozen=True)
class Ending:
    date: datetime.date
    champion: str
    by: Verdict


@dataclass(frozen=True)
class Award:
    id: str
    title: str
    force: str
    date: datetime.date
    citation: str = ""  # such as "Grukk, with 9 takedowns"


@dataclass(frozen=True)
class Adjustment:
    force: str
    points: int
    after: int  # this many of the campaign's games


@dataclass(frozen=True)
class Opening:
    """A force's totals from games that were never logged one by one."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    points: int | None = None  # where they are not what the league's rules would give
    tally: int = 0  # already in the force's own
    routed: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    def points_under(self, rules: LeagueRules) -> int:
        if self.points is not None:
            return self.points
        return self.won * rules.win + self.drawn * rules.draw + self.lost * rules.loss


NO_OPENING = Opening()

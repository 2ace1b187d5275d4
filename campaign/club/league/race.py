"""The race: each force's caches, or league points, game by game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from ...rules.badges import Badge
from ..badges import badges
from ..season import Season
from .ledger import Ledger
from .records import NO_OPENING
from .standings import Standing, league_table

_MOST_POINTS = 60  # on one line; more would not be seen

Point = tuple[int, int]
"""A game's number in the campaign, and the figure after it."""


@dataclass(frozen=True)
class Runner:
    force: str
    name: str
    points: tuple[Point, ...]
    badge: Badge = field(default_factory=Badge)
    dashes: int = 0  # how many joined before it in the same colour

    @property
    def figure(self) -> int:
        return self.points[-1][1]


@dataclass(frozen=True)
class Race:
    measure: str  # such as "Caches"
    games: int
    target: int | None
    runners: tuple[Runner, ...]  # the leader first

    axis = "Games played by the whole league"

    @property
    def game_ticks(self) -> range:
        """Round numbers, none past the last game."""
        return range(0, self.games + 1, _step(self.games, 8))

    @property
    def figure_ticks(self) -> range:
        """Round numbers that span every line and the target."""
        figures = [0, 1, self.target or 0, *(y for one in self.runners for _, y in one.points)]
        low, high = min(figures), max(figures)
        step = _step(high - low, 6)
        return range(low // step * step, high + step, step)

    def headline(self) -> str:
        """The chart in a sentence, for those who cannot see it."""
        leaders = ", ".join(f"{one.name} {one.figure}" for one in self.runners[:3])
        return f"{self.measure} after each game: {leaders or 'no games yet'}."


def race(season: Season, table: Sequence[Standing] = ()) -> Race:
    """In the game's own tally if it has one, and otherwise in league points.

    Lines that end level go in the order of the table, which a caller may have to hand.
    """
    line = _tallies if season.tally_name else _league_points
    runners, ledger, worn = [], Ledger(season), badges(season)
    joiners, colours = list(worn), [one.colour for one in worn.values()]
    for row in table or league_table(season):
        if row.games or row.opening != NO_OPENING:
            points = line(ledger, row)
            if row.force.status == "active":
                points.append((len(season.games), points[-1][1]))
            force, badge = row.force, worn[row.force.id]
            dashes = colours[: joiners.index(force.id)].count(badge.colour)
            runners.append(Runner(force.id, force.name, _thinned(points), badge, dashes))
    runners.sort(key=lambda one: (one.force != season.victor, -one.figure))
    measure = season.tally_word.capitalize() or "League points"
    return Race(measure, len(season.games), season.game.target(season), tuple(runners))


def _lead_in(season: Season, row: Standing, figure: int) -> list[Point]:
    """From where it joined, level until its first game."""
    joined = season.joined.get(row.force.id, 0) if row.opening == NO_OPENING else 0
    first = row.games[0][0] - 1 if row.games else joined
    return [(min(joined, first), figure), (first, figure)]


def _tallies(ledger: Ledger, row: Standing) -> list[Point]:
    season = ledger.season
    seen = [*row.games[: -1 : len(row.games) // (2 * _MOST_POINTS) + 1], *row.games[-1:]]
    points = _lead_in(season, row, row.opening.tally)
    points += [(number, season.tally_after(game, side)) for number, game, side, _ in seen]
    now = row.force.tally
    if now != points[-1][1]:  # spent or adjusted since its last game
        points.append((len(season.games), now))
    return points


def _league_points(ledger: Ledger, row: Standing) -> list[Point]:
    season, force = ledger.season, row.force.id
    (joined, _), first = _lead_in(season, row, 0)
    gains = [(joined, row.opening.points_under(season.league)), first]
    gains += [(one[0], ledger.points(one)) for one in ledger.counting(force)]
    gains += [(max(a.after, joined), a.points) for a in season.adjustments if a.force == force]
    if bonuses := sum(one.points for one in row.bonuses):  # as a step at the end
        gains += [(max(len(season.games) - 1, joined), 0), (len(season.games), bonuses)]
    points, total = [], 0
    for number, gain in sorted(gains, key=lambda gain: gain[0]):
        total += gain
        points.append((number, total))
    return points


def _thinned(points: list[Point]) -> tuple[Point, ...]:
    """The latest figure at each game, and no more of them than can be seen."""
    *earlier, last = dict(points).items()
    return (*earlier[:: len(earlier) // _MOST_POINTS + 1], last)


def _step(span: int, most: int) -> int:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most >= span))

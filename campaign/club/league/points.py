"""The league points that one game is worth: its result, its score and its points routed."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial

from ...rules.campaign import Outcome, Played, Side
from ..armies.records import Battle
from ..season import Season
from .records import Phase

POINTS_ROUTED = "points routed"

_MOST_OBJECTIVES = 20
_RESULTS: dict[Outcome, str] = {"won": "the win", "drawn": "the draw", "lost": "the loss"}


@dataclass(frozen=True)
class Earning:
    points: int
    reason: str


class Scorer:
    """Make one for many games, since it remembers how each mission is scored."""

    def __init__(self, season: Season) -> None:
        self._league = season.league
        self._word = season.score_word
        self._word_in = cache(partial(season.game.score_word_in, overlay=season.rules))
        self._adds_up = bool(self._league.score_points or self._league.bands)

    def in_army_points(self, game: Played) -> bool:
        """Whether its scores are hundreds, as in Kill, and not a count of objectives."""
        large = any((side.score or 0) > _MOST_OBJECTIVES for side in game.sides)
        return large and counts_army_points(self._word_in(game.mission), self._word)

    def routed(self, game: Played, side: Side) -> int | None:
        if side.routed is not None or side.score is None:
            return side.routed
        is_kill = self.in_army_points(game) and self._word_in(game.mission) == POINTS_ROUTED
        return side.score if is_kill else None

    def routed_lead(self, game: Played, side: Side) -> int:
        others = (self.routed(game, one) or 0 for one in game.sides if one is not side)
        return (self.routed(game, side) or 0) - max(others, default=0)

    def points(self, game: Played, side: Side, outcome: Outcome, phase: Phase | None) -> int:
        if not self._adds_up:
            return self._league.points_for(outcome)
        return sum(one.points for one in self.earnings(game, side, outcome, phase))

    def earnings(
        self, game: Played, side: Side, outcome: Outcome, phase: Phase | None
    ) -> list[Earning]:
        reason = "the bye" if game.kind == "bye" else _RESULTS[outcome]
        result = Earning(self._league.points_for(outcome), reason)
        extras = (self._for_score(game, side), self._for_routing(game, side, phase))
        return [result, *(one for one in extras if one and one.points)]

    def _for_score(self, game: Played, side: Side) -> Earning | None:
        league = self._league
        if not side.score or side.score < 0 or self.in_army_points(game):
            return None
        earned = side.score // league.score_per * league.score_points
        return Earning(min(earned, league.score_cap or earned), f"scoring {side.score:,}")

    def _for_routing(self, game: Played, side: Side, phase: Phase | None) -> Earning | None:
        league = self._league
        limit = (game.size if isinstance(game, Battle) else 0) or (phase.limit if phase else 0)
        if not game.was_fought or (league.in_percent and not limit):
            return None
        own = self.routed(game, side) or 0
        figure = self.routed_lead(game, side) if league.by_difference else own
        measured = abs(figure) * 100 // limit if league.in_percent else abs(figure)
        points = next((one.points for one in reversed(league.bands) if measured >= one.start), 0)
        if not league.by_difference:
            return Earning(points, f"routing {own:,}")
        sign = (figure > 0) - (figure < 0)
        return Earning(sign * points, f"routing {abs(figure):,} {'more' if sign > 0 else 'less'}")


def counts_army_points(word: str, usual: str) -> bool:
    """Of what a scenario counts up, given what its game calls a score."""
    return word != usual and "points" in word.split()


def routed_doubt(phase: Phase, routed: Iterable[int | None]) -> str:
    most = max((one or 0 for one in routed), default=0)
    if phase.limit and most > phase.limit + phase.leeway:
        return f"{most:,} routed is more than an army of {phase.limit:,} points has"
    return ""


def worked_out(earnings: list[Earning]) -> str:
    """`15 for the win + 4 for scoring 4 = 19`."""
    first, *others = earnings
    more = (
        f" {'-' if one.points < 0 else '+'} {abs(one.points)} for {one.reason}" for one in others
    )
    total = f" = {sum(one.points for one in earnings)}" if others else ""
    return f"{first.points} for {first.reason}{''.join(more)}{total}"

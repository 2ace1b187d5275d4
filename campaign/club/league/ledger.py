"""Every force's games: which phase each fell in, whether it counts, and what it earned."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from ...rules.campaign import Outcome, Played
from ...rules.wording import counted
from ..season import Season
from .phases import is_in, phase_of_game
from .points import Scorer, worked_out
from .records import NO_OPENING, OPEN_PLAY, Phase

_CAPPED = "it is over the cap"

Counted = tuple[int, Played, int, Outcome]
"""A game's number in the campaign, the game, which side the force was and what it counts as."""


class Ledger:
    """For the whole league, or for one phase by itself."""

    def __init__(self, season: Season, phase: Phase | None = None) -> None:
        self.season, self.phase = season, phase
        self.scorer = Scorer(season)
        self._left_out: dict[str, dict[str, str]] = {}

    @cached_property
    def _phases(self) -> dict[str, Phase | None]:
        games = enumerate(self.season.games.values()) if self.season.has_phases else ()
        return {game.id: phase_of_game(self.season, game, played) for played, game in games}

    def phase_of(self, game: Played) -> Phase | None:
        return self._phases.get(game.id, OPEN_PLAY)

    @cached_property
    def games(self) -> dict[str, list[Counted]]:
        """By force, in the order of play, whether they count or not."""
        bye = self.season.league.bye
        games: dict[str, list[Counted]] = {force: [] for force in self.season.forces}
        for number, game in enumerate(self.season.games.values(), 1):
            if self.phase and self.phase_of(game) is not self.phase:
                continue
            for index, side in enumerate(game.sides):
                outcome = bye if game.kind == "bye" else side.outcome
                if side.force in games and outcome != "ignored":
                    games[side.force].append((number, game, index, outcome))
        return games

    def counting(self, force: str) -> list[Counted]:
        games, left_out = self.games[force], self.left_out(force)
        return [one for one in games if one[1].id not in left_out] if left_out else games

    def left_out(self, force: str) -> dict[str, str]:
        """By game, why it does not count for this force."""
        if force not in self._left_out:
            reasons: dict[str, str] = {}
            for rule in (self._byes_not_taken, self._outside_a_phase, self._over_the_cap):
                games = self.games[force]
                reasons.update(
                    rule(force, [g for g in games if g[1].id not in reasons] if reasons else games)
                )
            self._left_out[force] = reasons
        return self._left_out[force]

    def is_friendly(self, force: str, game: Played) -> bool:
        """Outside the league's dates or past a phase's cap, so that later games count again."""
        phase = self.phase_of(game)
        if phase and phase.format == "knockout":
            return False
        return game.id in dict(self._outside_a_phase(force, self.games.get(force, ())))

    def over_cap(self, force: str) -> int:
        return sum(one.startswith(_CAPPED) for one in self.left_out(force).values())

    def points(self, one: Counted) -> int:
        _, game, index, outcome = one
        return self.scorer.points(game, game.sides[index], outcome, self.phase_of(game))

    def working(self, force: str, game: Played) -> str:
        """How a game's league points were reached, or why it has none."""
        found = next((one for one in self.games.get(force, ()) if one[1].id == game.id), None)
        return self.working_of(found) if found else ""

    def working_of(self, one: Counted) -> str:
        _, game, index, outcome = one
        side = game.sides[index]
        if reason := self.left_out(side.force).get(game.id):
            return f"none, as {reason}"
        return worked_out(self.scorer.earnings(game, side, outcome, self.phase_of(game)))

    def _byes_not_taken(self, _force: str, games: Sequence[Counted]) -> Iterable[tuple[str, str]]:
        for _, bye, _, _ in games:
            if bye.table and bye.kind == "bye" and played_in(self.season, bye.table, games):
                yield bye.id, "they also played in that round"

    def _outside_a_phase(self, force: str, games: Sequence[Counted]) -> Iterable[tuple[str, str]]:
        played = Counter[str]()
        for _, game, _, _ in games if self.season.has_phases else ():
            if not (phase := self.phase_of(game)):
                yield game.id, "it is outside the league's dates"
            elif phase.format == "knockout" and not self.phase and len(self.season.phases) > 1:
                yield game.id, f"{phase.name} is a knockout"
            elif not is_in(self.season, phase, force):
                yield game.id, f"they are not in {phase.name}"
            else:
                played[phase.id] += 1
                if 0 < phase.cap < played[phase.id]:
                    yield game.id, f"{_CAPPED} of {counted(phase.cap, 'game')} in {phase.name}"

    def _over_the_cap(self, force: str, games: Sequence[Counted]) -> Iterable[tuple[str, str]]:
        """The games of an opening standing came first, and use up the cap before any other."""
        league = self.season.league
        if not league.cap or self.phase:
            return ()
        room = max(league.cap - self.season.openings.get(force, NO_OPENING).played, 0)
        ordered = sorted(games, key=self.points, reverse=True) if league.best else games
        reason = f"{_CAPPED} of their {'best' if league.best else 'first'} {league.cap}"
        return ((game.id, reason) for _, game, _, _ in ordered[room:])


def played_in(season: Season, round_id: str, games: Iterable[Counted]) -> bool:
    """At one of its tables, or at no table on its day."""
    if not (round_ := season.rounds.get(round_id)):
        return False
    later = (one.after for one in season.rounds.values() if one.number > round_.number)
    until = min((after for after in later if after > round_.after), default=len(season.games))
    return any(
        game.table == round_.id
        if game.table in season.rounds
        else game.date == round_.date
        and round_.after < number <= until
        and game.round in (0, round_.number)
        for number, game, _, _ in games
        if game.was_fought
    )

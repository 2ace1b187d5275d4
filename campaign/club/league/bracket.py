"""A knockout's bracket, worked out from its seeds and its results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...rules.campaign import Played
from .records import Round, Seats

NOBODY = ""
_STAGES = ("Final", "Semi-finals", "Quarter-finals")


@dataclass(frozen=True)
class Tie:
    seats: tuple[str | None, ...]  # None until it is known who comes through; NOBODY for a bye
    game: Played | None = None

    @property
    def forces(self) -> Seats:
        return tuple(filter(None, self.seats))

    @property
    def winner(self) -> str | None:
        if None not in self.seats and len(self.forces) < 2:
            return next(iter(self.forces), NOBODY)
        return winner_of(self.game) if self.game else None


@dataclass(frozen=True)
class Stage:
    round: Round
    name: str
    ties: tuple[Tie, ...]


@dataclass(frozen=True)
class Bracket:
    seeds: tuple[str, ...]
    stages: tuple[Stage, ...]

    @property
    def champion(self) -> str:
        return self.stages[-1].ties[0].winner or "" if self.stages else ""

    @property
    def runner_up(self) -> str:
        finalists = self.stages[-1].ties[0].forces if self.champion else ()
        return next((one for one in finalists if one != self.champion), "")

    def reached(self, force: str) -> int:
        """How many stages it has come through."""
        return sum(tie.winner == force for stage in self.stages for tie in stage.ties)

    def seed(self, force: str) -> int:
        return self.seeds.index(force) + 1


def winner_of(game: Played) -> str | None:
    winners = [side.force for side in game.sides if side.outcome == "won"]
    return winners[0] if len(winners) == 1 else None


def stages_for(forces: int) -> int:
    return (forces - 1).bit_length()


def stage_name(still_to_come: int) -> str:
    named = still_to_come < len(_STAGES)
    return _STAGES[still_to_come] if named else f"Last {2 ** (still_to_come + 1)}"


def bracket_of(
    seeds: Sequence[str], rounds: Sequence[Round], game_at: Callable[[Round, Seats], Played | None]
) -> Bracket:
    """The top two seeds can meet only in the final, and any byes go to the highest."""
    order = [0]
    for _ in rounds:
        order = [place for seed in order for place in (seed, 2 * len(order) - 1 - seed)]
    seats: list[str | None] = [seeds[seed] if seed < len(seeds) else NOBODY for seed in order]
    stages = []
    for done, round_ in enumerate(rounds, 1):
        ties = [Tie(pair) for pair in zip(seats[::2], seats[1::2], strict=True)]
        ties = [Tie(t.seats, game_at(round_, t.forces)) if all(t.seats) else t for t in ties]
        stages.append(Stage(round_, stage_name(len(rounds) - done), tuple(ties)))
        seats = [tie.winner for tie in ties]
    return Bracket(tuple(seeds), tuple(stages))

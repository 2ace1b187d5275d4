"""Wins, draws and losses, and who has beaten whom."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import permutations

from ...rules.campaign import Outcome, Played
from .records import Opening, Pair

AGAINST: dict[tuple[Outcome, Outcome], Outcome] = {
    ("won", "drawn"): "won",
    ("won", "lost"): "won",
    ("drawn", "won"): "lost",
    ("drawn", "drawn"): "drawn",
    ("drawn", "lost"): "won",
    ("lost", "won"): "lost",
    ("lost", "drawn"): "lost",
}
"""How one side fared against another. Two that both won, or both lost, settled nothing."""


@dataclass
class Record:
    won: int = 0
    drawn: int = 0
    lost: int = 0

    def add(self, outcome: Outcome) -> None:
        if outcome == "won":
            self.won += 1
        elif outcome == "drawn":
            self.drawn += 1
        else:
            self.lost += 1

    def open_with(self, opening: "Opening | Record") -> None:
        self.won += opening.won
        self.drawn += opening.drawn
        self.lost += opening.lost

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def win_rate(self) -> int:
        """As a percentage."""
        return round(100 * self.won / self.played) if self.played else 0

    def __str__(self) -> str:
        return f"{self.won}-{self.drawn}-{self.lost}"


def head_to_head(games: Iterable[Played]) -> dict[Pair, Record]:
    """The record of the first of each pair against the second, where they have met."""
    grid: defaultdict[Pair, Record] = defaultdict(Record)
    for game in games:
        for own, other in permutations(game.sides, 2):
            if own.force and other.force and (how := AGAINST.get((own.outcome, other.outcome))):
                grid[own.force, other.force].add(how)
    return dict(grid)


def fought(games: Iterable[Played]) -> Iterator[Played]:
    return (game for game in games if game.was_fought)

"""One campaign of the demo club, whatever its game: who meets whom, and when."""

import datetime
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from math import ceil
from random import Random

from ..club.batch import Batch
from ..club.club import Club
from ..club.journal import CLUB
from ..club.league.records import Seats
from ..club.league.rounds import round_answers
from ..club.league.running import next_round
from ..club.season import Season
from .cast import Entrant, cast

WEEK = datetime.timedelta(weeks=1)
_THURSDAY = 3


class League(ABC):
    def __init__(
        self, club: Club, game: str, games: int | None, dice: Random, sides: int = 2
    ) -> None:
        self.club, self.game_id, self.dice, self.sides = club, game, dice, sides
        self.billing = cast().campaigns[game]
        self.tables = 2 * self.billing.tables // sides
        self.games = self.billing.nights * self.tables if games is None else games
        self.id = ""
        self.played = 0
        self.date = datetime.date.min
        self.nights_left = ceil(self.games / self.tables)
        self._meetings = Counter[frozenset[str]]()

    @abstractmethod
    def enter(self, batch: Batch, entrant: Entrant) -> None: ...

    @abstractmethod
    def play(self, batch: Batch, first: str, second: str, *others: str) -> None:
        """One game between these forces, and whatever their players do about it at home."""

    def begin(self, today: datetime.date) -> None:
        last_night = today - datetime.timedelta((today.weekday() - _THURSDAY - 1) % 7 + 1)
        self.date = last_night - WEEK * max(self.nights_left - 1, 0)
        answers = {"name": self.billing.name, "game": self.game_id, "starts": self.date.isoformat()}
        with self.club.acting(f"Started {self.billing.name}") as batch:
            self.id = batch.do(CLUB, "start-campaign", answers).id
            for entrant in self.billing.forces:
                self.enter(batch, entrant)

    def nights(self, pairing: Callable[[Batch], list[Seats]] | None = None) -> Iterator[int]:
        """Plays each night as one action, and gives the number of its games."""
        while self.nights_left:
            self.nights_left -= 1
            with self.club.acting(f"Club night of {self.date.day} {self.date:%B}") as batch:
                drawn = pairing(batch) if pairing else self.tables_by_lot(batch.season(self.id))
                pairs = drawn[: self.games - self.played]
                batch.reads_back = False  # a fifth of the time, and opening the file will do it
                for pair in pairs:
                    self.play(batch, *pair)
                    self._meetings.update(map(frozenset, combinations(pair, 2)))
            self.date += WEEK
            self.played += len(pairs)
            yield len(pairs)

    def pair_next_night(self) -> None:
        season = self.club.season(self.id)
        drawn = next_round(season, [force.id for force in season.active()], self.date)
        self.club.do(self.id, "round", round_answers(drawn))

    def tables_by_lot(self, season: Season) -> list[Seats]:
        """Quicker than the club's own pairings, which look back over every game."""
        waiting = [force.id for force in season.active()]
        self.dice.shuffle(waiting)
        grudges = season.game.grudges(season) if self.dice.random() < 0.5 else set()

        def reluctance(table: list[str], newcomer: str) -> tuple[bool, int]:
            pairs = [frozenset((one, newcomer)) for one in table]
            return grudges.isdisjoint(pairs), sum(self._meetings[pair] for pair in pairs)

        tables = []
        while len(waiting) >= self.sides:
            tables.append(table := [waiting.pop()])
            while len(table) < self.sides:
                table.append(min(waiting, key=partial(reluctance, table)))
                waiting.remove(table[-1])
        return list(map(tuple, tables))

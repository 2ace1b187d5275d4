"""One campaign of the demo club, whatever its game: who meets whom, and when."""

import datetime
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from math import ceil
from random import Random

from ..club.batch import Batch
from ..club.club import Club
from ..club.journal import CLUB
from ..club.league.rounds import round_answers
from ..club.league.running import next_round
from ..club.season import Season
from .cast import Entrant, cast

WEEK = datetime.timedelta(weeks=1)
_THURSDAY = 3


class League(ABC):
    def __init__(self, club: Club, game: str, games: int | None, dice: Random) -> None:
        self.club, self.game_id, self.dice = club, game, dice
        self.billing = cast().campaigns[game]
        self.games = self.billing.nights * self.billing.tables if games is None else games
        self.id = ""
        self.date = datetime.date.min
        self.nights_left = ceil(self.games / self.billing.tables)
        self._meetings = Counter[frozenset[str]]()

    @abstractmethod
    def enter(self, batch: Batch, entrant: Entrant) -> None: ...

    @abstractmethod
    def play(self, batch: Batch, first: str, second: str) -> None:
        """One game between two forces, and whatever their players do about it at home."""

    def begin(self, today: datetime.date) -> None:
        last_night = today - datetime.timedelta((today.weekday() - _THURSDAY - 1) % 7 + 1)
        self.date = last_night - WEEK * max(self.nights_left - 1, 0)
        answers = {"name": self.billing.name, "game": self.game_id, "starts": self.date.isoformat()}
        with self.club.acting(f"Started {self.billing.name}") as batch:
            self.id = batch.do(CLUB, "start-campaign", answers).id
            for entrant in self.billing.forces:
                self.enter(batch, entrant)

    def nights(self) -> Iterator[int]:
        """Plays each night as one action, and gives the number of its games."""
        for played in range(0, self.games, self.billing.tables):
            self.nights_left -= 1
            pairs = self._pair(self.club.season(self.id))[: self.games - played]
            with self.club.acting(f"Club night of {self.date.day} {self.date:%B}") as batch:
                batch.reads_back = False  # a fifth of the time, and opening the file will do it
                for pair in pairs:
                    self.play(batch, *pair)
                    self._meetings[frozenset(pair)] += 1
            self.date += WEEK
            yield len(pairs)

    def pair_next_night(self) -> None:
        season = self.club.season(self.id)
        drawn = next_round(season, [force.id for force in season.active()], self.date)
        self.club.do(self.id, "round", round_answers(drawn))

    def _pair(self, season: Season) -> list[tuple[str, str]]:
        """Quicker than the club's own pairings, which look back over every game."""
        waiting = [force.id for force in season.active()]
        self.dice.shuffle(waiting)
        grudges = season.game.grudges(season) if self.dice.random() < 0.5 else set()

        def reluctance(*forces: str) -> tuple[bool, int]:
            return frozenset(forces) not in grudges, self._meetings[frozenset(forces)]

        pairs = []
        while waiting:
            first = waiting.pop()
            second = min(waiting, key=lambda other: reluctance(first, other))
            waiting.remove(second)
            pairs.append((first, second))
        return pairs

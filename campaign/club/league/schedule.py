"""Every round's tables, and how far each has got."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise

from ...rules.campaign import Played
from ..journal import Draft
from ..season import Season
from .bracket import Bracket, bracket_of, winner_of
from .records import NO_ROUND, Phase, Round, Seats

UNNAMED = "unnamed-"
"""Starts the id of a round in format 1, whose tables no game names."""

Forces = frozenset[str]


@dataclass(frozen=True)
class RoundTable:
    pair: Seats
    game: Played | None = None  # once it is logged
    draft: str = ""  # while it is being logged
    round: Round = NO_ROUND
    number: int = 0

    @property
    def started(self) -> bool:
        return bool(self.game or self.draft)


class Schedule:
    """A game settles the table that it names. One that names none takes the first that it fits."""

    def __init__(self, season: Season, drafts: Iterable[Draft] = ()) -> None:
        self.season = season
        self._drafts = {forces_in(draft): draft for draft in drafts}
        self._games: defaultdict[Forces, list[tuple[int, Played]]] = defaultdict(list)
        first = min((one.after for one in season.rounds.values()), default=len(season.games))
        for played, game in enumerate(islice(season.games.values(), first, None), first):
            self._games[frozenset([side.force for side in game.sides])].append((played, game))

    @cached_property
    def rounds(self) -> list[Round]:
        """In the order of play."""
        return sorted(self.season.rounds.values(), key=lambda one: one.number)

    def numbered(self, number: int) -> Round | None:
        return next((one for one in self.rounds if one.number == number), None)

    def name_of(self, round_: Round) -> str:
        stages = (stage for bracket in self.brackets.values() for stage in bracket.stages)
        return next((s.name for s in stages if s.round is round_), f"Round {round_.number}")

    def tables(self, round_: Round) -> list[RoundTable]:
        if round_.kind == "knockout":
            stages = (stage for bracket in self.brackets.values() for stage in bracket.stages)
            ties = (tie for stage in stages if stage.round is round_ for tie in stage.ties)
            fought = (tie for tie in ties if tie.seats.count("") == 0)
            ready = ((n, tie) for n, tie in enumerate(fought, 1) if all(tie.seats))
            return [self._table(round_, number, tie.forces, tie.game) for number, tie in ready]
        game_at = self._fixture_game if round_.kind == "fixtures" else self._paired_game
        seated = sorted(zip(round_.table_numbers, round_.pairs, strict=True))
        return [self._table(round_, n, seats, game_at(round_, seats)) for n, seats in seated]

    def unplayed(self, round_: Round) -> list[RoundTable]:
        return [table for table in self.tables(round_) if not table.game]

    def is_played(self, round_: Round) -> bool:
        tables = self.tables(round_)
        return bool(tables) and all(table.game for table in tables)

    def awaiting(self, forces: Iterable[str]) -> Iterator[RoundTable]:
        """The tables at which just these forces have yet to play."""
        wanted = frozenset(forces)
        for round_ in self.rounds:
            if round_.kind == "knockout" or wanted in map(frozenset, round_.pairs):
                yield from (one for one in self.unplayed(round_) if wanted == set(one.pair))

    def present(self, today: datetime.date | None = None) -> Round | None:
        """The one in play, or else the next to be played, or else the last that was."""
        today = today or datetime.date.today()
        drawn = [one for one in self.rounds if one.pairs or self.tables(one)]
        due = [one for one in drawn if one.date and one.date <= today]
        latest = max(due, key=lambda one: (one.date, one.number), default=None)
        ahead = (one for one in drawn if one.kind != "paired" or one not in due)
        for round_ in (*[latest] * bool(latest and latest.kind != "knockout"), *ahead):
            if round_ and not round_.closed and self.unplayed(round_):
                return round_
        return next(reversed(drawn), None)

    def has_bye(self, round_: Round, force: str) -> bool:
        return self._paired_game(round_, (force,)) is not None

    @cached_property
    def brackets(self) -> dict[str, Bracket]:
        """By phase, for the knockouts that have been drawn."""
        phases = (one for one in self.season.phases.values() if one.format == "knockout")
        return {one.id: self._bracket(one) for one in phases if one.id in self.season.begun}

    def _bracket(self, phase: Phase) -> Bracket:
        def decider(round_: Round, seats: Seats) -> Played | None:
            games = (game for played, game in self._between(seats) if played >= round_.after)
            return next((g for g in games if g.table in (round_.id, "") and winner_of(g)), None)

        rounds = [one for one in self.rounds if (one.phase, one.kind) == (phase.id, "knockout")]
        return bracket_of(self.season.begun[phase.id].seeds, rounds, decider)

    def _between(self, seats: Seats) -> list[tuple[int, Played]]:
        return self._games.get(frozenset(seats), [])

    def _paired_game(self, round_: Round, seats: Seats) -> Played | None:
        games = self._between(seats)
        named = (game for _, game in games if game.table == round_.id)
        until = self._next_pairing.get(round_.id, len(self.season.games))
        loose = (
            game for played, game in games if round_.after <= played < until and not game.table
        )
        return next(named, None) or next(loose, None)

    @cached_property
    def _next_pairing(self) -> dict[str, int]:
        """By round, how many games had been played when the next was paired."""
        paired = [one for one in self.rounds if one.kind == "paired" and one.pairs]
        return {one.id: later.after for one, later in pairwise(paired)}

    def _fixture_game(self, round_: Round, seats: Seats) -> Played | None:
        return self._fixture_games.get((round_.id, frozenset(seats)))

    @cached_property
    def _fixture_games(self) -> dict[tuple[str, Forces], Played]:
        """A game at a club night's table ticks off a fixture too."""
        rounds, found = self.season.rounds, {}
        fixtures = [one for one in self.rounds if one.kind == "fixtures"]
        taken: set[str] = set()
        for round_ in fixtures:
            nights = {
                k for k, r in rounds.items() if r.kind == "paired" and r.phase in ("", round_.phase)
            }
            for seats in round_.pairs:
                games = [game for played, game in self._between(seats) if played >= round_.after]
                named = (game for game in games if game.table == round_.id)
                loose = (
                    g for g in games if (not g.table or g.table in nights) and g.id not in taken
                )
                if game := next(named, None) or next(loose, None):
                    found[round_.id, frozenset(seats)] = game
                    taken.add(game.id)
        return found

    def _table(self, round_: Round, number: int, seats: Seats, game: Played | None) -> RoundTable:
        draft = None if game else self._drafts.get(frozenset(seats))
        is_here = draft and draft.answers.get("table") in (None, round_.id)
        return RoundTable(seats, game, draft.id if draft and is_here else "", round_, number)


def forces_in(draft: Draft) -> Forces:
    return frozenset(str(one) for key, one in draft.answers.items() if key.startswith("force:"))


def tonight(season: Season, drafts: Iterable[Draft] = ()) -> list[RoundTable]:
    """The tables of the present round."""
    schedule = Schedule(season, drafts)
    return schedule.tables(round_) if (round_ := schedule.present()) else []


def next_pairings(season: Season) -> list[Seats]:
    """What is still to be played of the present round."""
    active = {force.id for force in season.active()}
    return [one.pair for one in tonight(season) if not one.game and active.issuperset(one.pair)]

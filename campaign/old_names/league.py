"""Club nights as release 1 offered them, over today's rounds."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from ..club.journal import Draft
from ..club.league import pairing
from ..club.league.records import Round
from ..club.league.running import paired_again
from ..club.league.schedule import RoundTable, forces_in
from ..club.season import Season
from ..rules.campaign import Played
from ..rules.codec import Answers


@dataclass(frozen=True)
class Night:
    date: datetime.date
    round: Round
    after: int

    def __getattr__(self, name: str) -> object:
        """So that it can be passed where a round is now wanted."""
        return getattr(self.round, name)


@dataclass(frozen=True)
class Fixtures:
    rounds: tuple[Round, ...] = ()
    after: int = 0


@property  # type: ignore[misc]
def nights(season: Season) -> tuple[Night, ...]:
    return tuple(Night(one.date, one, one.after) for one in _paired(season) if one.date)


@property  # type: ignore[misc]
def fixtures(season: Season) -> Fixtures:
    rounds = tuple(one for one in season.rounds.values() if one.kind == "fixtures")
    return Fixtures(rounds, rounds[0].after if rounds else 0)


def _paired(season: Season) -> list[Round]:
    return [one for one in season.rounds.values() if one.kind == "paired" and one.pairs]


def pairing_answers(round_: Round, replacing: Night | None = None) -> Answers:
    return {
        "date": replacing.date.isoformat() if replacing else None,
        "seats": [force for pair in round_.pairs for force in pair],
        "sitting-out": list(round_.sitting_out),
        "redone": replacing is not None,
    }


def new_round(season: Season, present: Collection[str]) -> Answers:
    return pairing_answers(pairing.pair_up(season, present, _paired(season)))


def redone_round(season: Season, present: Collection[str], drafts: Iterable[Draft]) -> Answers:
    last = _paired(season)[-1]
    night = Night(last.date or datetime.date.today(), last, last.after)
    return pairing_answers(paired_again(season, last, present, drafts), night)


def tables(
    season: Season, rounds: Sequence[Round], after: int, drafts: Iterable[Draft] = ()
) -> list[list[RoundTable]]:
    games: defaultdict[frozenset[str], list[Played]] = defaultdict(list)
    for game in islice(season.games.values(), after, None):
        games[frozenset(side.force for side in game.sides)].append(game)
    open_games = {forces_in(draft): draft.id for draft in drafts}

    def table(pair: tuple[str, ...]) -> RoundTable:
        if played := games[frozenset(pair)]:
            return RoundTable(pair, played.pop(0))
        return RoundTable(pair, draft=open_games.pop(frozenset(pair), ""))

    return [[table(pair) for pair in round_.pairs] for round_ in rounds]


def bye_logged(season: Season, force: str, after: int) -> bool:
    games = islice(season.games.values(), after, None)
    return any(game.kind == "bye" and game.side_of(force) for game in games)

"""Pairings and fixtures as format 1 recorded them, so that those entries can still be corrected."""

import datetime
from dataclasses import dataclass, replace
from typing import Any

from ...rules.effects import Effect
from ...rules.interview import Interview
from ...rules.questions import Day, Option, Picks, Question, YesNo
from ...rules.wording import counted, listed
from ..season import Season
from .pairing import round_robin
from .records import Round
from .rounds import FixturesDrawn, put_round, seated


@dataclass(frozen=True)
class NightPaired(Effect[Season]):
    date: datetime.date
    round: Round
    redone: bool = False  # replaces the latest night's pairings

    def apply(self, state: Season) -> None:
        nights = (one for one in reversed(state.rounds.values()) if one.kind == "paired")
        latest = next(nights, None)
        if latest and not self.redone:
            state.rounds[latest.id] = replace(latest, closed=True)
        key = latest.id if latest and self.redone else ""
        put_round(state, replace(self.round, id=key, date=self.date))

    def sentence(self, state: Season) -> str:
        games = listed(" v ".join(map(state.name_of, pair)) for pair in self.round.pairs)
        return f"The pairings were {'changed' if self.redone else 'drawn'}: {games}."


def record_pairings(ask: Interview, season: Season) -> None:
    everyone = tuple(Option(force.id, force.name) for force in season.forces.values())
    questions: tuple[Question[Any], ...] = (
        Day("date", "Date", default=datetime.date.today()),
        Picks("seats", "Playing", everyone, hint="In order: the first two meet, and so on."),
        Picks("sitting-out", "Sitting out", everyone, default=()),
        YesNo("redone", "Replaces the last pairings", default=False),
    )
    date, seats, sitting_out, redone = ask.each(questions, ask)
    if set(seats) & set(sitting_out):
        ask.refuse("Everyone needs either one opponent or to sit out.")
    pairs = seated(ask, season, seats)
    ask.title("Changed the pairings" if redone else f"Paired {counted(len(pairs), 'game')}")
    ask.record(NightPaired(date, Round(pairs, sitting_out), redone))


def draw_fixtures(ask: Interview, season: Season) -> None:
    options = tuple(Option(f.id, f.name, season.player_of(f).name) for f in season.active())
    everyone = tuple(option.id for option in options)
    forces, twice = ask.together(
        lambda: ask(Picks("forces", "Taking part", options, default=everyone)),
        lambda: ask(YesNo("twice", "Everyone meets twice", default=False)),
    )
    rounds = round_robin(season, forces)
    if not rounds:
        ask.refuse("A round robin takes at least two players.")
    ask.title("Drew a round robin")
    ask.record(FixturesDrawn(rounds * 2 if twice else rounds))

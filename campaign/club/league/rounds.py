"""Pairing, dating and closing a round, and drawing a round robin."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, count, islice
from typing import Any

from ...rules.codec import Answers
from ...rules.dates import long_date
from ...rules.effects import Effect
from ...rules.interview import Interview
from ...rules.questions import Choice, Day, Number, Option, Picks, Question, YesNo
from ...rules.wording import counted, listed
from ..season import Season
from .missions import choose_mission
from .pairing import may_meet, round_robin
from .phases import phase_on, present_phase, taking_part
from .records import Phase, Round, Seats
from .schedule import UNNAMED, Schedule

NEW = "new"


@dataclass(frozen=True)
class RoundDrawn(Effect[Season]):
    """A new round, or new pairings for one that there is."""

    round: Round

    def apply(self, state: Season) -> None:
        put_round(state, self.round)

    def sentence(self, state: Season) -> str:
        games = listed(" v ".join(map(state.name_of, seats)) for seats in self.round.pairs)
        return f"{_called(state, self.round.id)} was paired: {games}."


@dataclass(frozen=True)
class RoundPlanned(Effect[Season]):
    round: str
    date: datetime.date
    mission: str = ""
    phase: str = ""

    def apply(self, state: Season) -> None:
        if self.round not in state.rounds:
            put_round(state, Round((), id=self.round, phase=self.phase))
        was = state.rounds[self.round]
        state.rounds[was.id] = replace(was, date=self.date, mission=self.mission)

    def sentence(self, state: Season) -> str:
        mission = f", with {self.mission}" if self.mission else ""
        return f"{_called(state, self.round)} was set for {long_date(self.date)}{mission}."


@dataclass(frozen=True)
class RoundClosed(Effect[Season]):
    round: str

    def apply(self, state: Season) -> None:
        if was := state.rounds.get(self.round):
            state.rounds[was.id] = replace(was, closed=True)

    def sentence(self, state: Season) -> str:
        return f"{_called(state, self.round)} was closed."


@dataclass(frozen=True)
class FixturesDrawn(Effect[Season]):
    """They take the place of the phase's earlier ones."""

    rounds: tuple[Round, ...]
    phase: str = ""

    def apply(self, state: Season) -> None:
        for one in list(state.rounds.values()):
            if one.kind == "fixtures" and (not self.phase or one.phase in ("", self.phase)):
                del state.rounds[one.id]
        for one in self.rounds:
            put_round(state, replace(one, kind="fixtures", phase=self.phase))

    def sentence(self, state: Season) -> str:
        if not self.rounds:
            return "The fixtures were cleared."
        return f"A round robin of {counted(len(self.rounds), 'round')} was drawn."


def put_round(season: Season, round_: Round) -> None:
    """Paired again, a round keeps its number, and a table that stays keeps its own."""
    was = season.rounds.get(round_.id) or Round((), number=next_number(season))
    kept = dict(zip(map(frozenset, was.pairs), was.table_numbers, strict=True))
    numbers = [kept.get(frozenset(seats), 0) for seats in round_.pairs]
    spare = (number for number in count(1) if number not in numbers)
    key = round_.id or f"{UNNAMED}{was.number}"
    season.rounds[key] = replace(
        round_,
        id=key,
        number=was.number,
        after=was.after if was.pairs else len(season.games),
        table_numbers=tuple(number or next(spare) for number in numbers),
    )


def next_number(season: Season) -> int:
    """Rounds that came from a results sheet are counted too."""
    rounds = season.rounds.values()
    since = islice(season.games.values(), max((one.after for one in rounds), default=0), None)
    return 1 + max([0, *(one.number for one in rounds), *(game.round for game in since)])


def _called(season: Season, round_id: str) -> str:
    round_ = season.rounds.get(round_id)
    return f"Round {round_.number}" if round_ else "A round"


def usual_mission(season: Season, phase: Phase, later: int = 0) -> str:
    """For the phase's next round, or one so much later."""
    place = later + sum(one.phase == phase.id for one in season.rounds.values())
    return phase.missions[place] if place < len(phase.missions) else ""


def pair_round(ask: Interview, season: Season) -> None:
    paired = (one for one in season.rounds.values() if one.kind != "knockout")
    was = _choose_round(ask, season, paired, or_new=True)
    everyone = tuple(Option(force.id, force.name) for force in season.forces.values())
    questions: tuple[Question[Any], ...] = (
        Day("date", "Date", default=(was and was.date) or datetime.date.today()),
        Picks("seats", "Playing", everyone, hint="In order: the first two meet, and so on."),
        Picks("sitting-out", "Sitting out", everyone, default=()),
    )
    date, seats, sitting_out = ask.each(questions, ask)
    if set(seats) & set(sitting_out):
        ask.refuse("Nobody can both play and sit out.")
    phase = present_phase(season, date)
    was = was or Round((), id=ask.id, mission=usual_mission(season, phase), phase=phase.id)
    pairs = seated(ask, season, seats)
    drawn = Round(pairs, sitting_out, was.id, date, was.mission, was.phase, was.kind)
    ask.title("Changed the pairings" if was.pairs else f"Paired {counted(len(pairs), 'game')}")
    ask.record(RoundDrawn(drawn))


def seated(ask: Interview, season: Season, seats: Sequence[str]) -> tuple[Seats, ...]:
    """Two at each table, or three at the last."""
    if len(seats) < 2:
        ask.refuse("There is no game to be had: it takes two players.")
    pairs: list[Seats] = list(zip(seats[::2], seats[1::2], strict=False))
    if len(seats) % 2:
        three = YesNo("three-way", "The last three play one game", default=False)
        if not (season.game.most_sides > 2 and ask(three)):
            ask.refuse("Everyone needs either one opponent or to sit out.")
        pairs[-1] += (seats[-1],)
    for first, second in (pair for table in pairs for pair in combinations(table, 2)):
        if not may_meet(season, first, second):
            player = season.player_of(season.forces[first]).name
            both = f"{season.name_of(first)} and {season.name_of(second)}"
            ask.refuse(f"{player} plays both {both}, so they cannot meet.")
    return tuple(pairs)


def round_answers(round_: Round) -> Answers:
    """The answers with which "round" records these pairings."""
    pairs = sorted(round_.pairs, key=len)
    return {
        "round": round_.id or NEW,
        "date": round_.date.isoformat() if round_.date else None,
        "seats": [force for seats in pairs for force in seats],
        "three-way": any(len(seats) > 2 for seats in pairs),
        "sitting-out": list(round_.sitting_out),
    }


def plan_round(ask: Interview, season: Season) -> None:
    was = _choose_round(ask, season, season.rounds.values(), or_new=True)
    dates = [one.date + datetime.timedelta(7) for one in season.rounds.values() if one.date]
    usual = (was and was.date) or max([datetime.date.today(), *(dates if not was else ())])
    date = ask(Day("date", "Date", default=usual))
    phase = present_phase(season, date)
    mission = choose_mission(ask, season, was.mission if was else usual_mission(season, phase))
    ask.title("Set a round's date")
    ask.record(RoundPlanned(was.id if was else ask.id, date, mission, phase.id))


def close_round(ask: Interview, season: Season) -> None:
    """Its byes and forfeits are games, and so entries of their own: see `running`."""
    if round_ := _choose_round(ask, season, season.rounds.values(), or_new=False):
        ask.title(f"Closed round {round_.number}")
        ask.record(RoundClosed(round_.id))


def _choose_round(
    ask: Interview, season: Season, among: Iterable[Round], *, or_new: bool
) -> Round | None:
    schedule = Schedule(season)
    options = [Option(one.id, schedule.name_of(one)) for one in among]
    options += [Option(NEW, "A new round")] * or_new
    usual = NEW if or_new else None
    return season.rounds.get(
        ask(Choice("round", "Round", (*options,), compact=True, default=usual))
    )


def draw_round_robin(ask: Interview, season: Season) -> None:
    date = ask(Day("date", "First round", default=datetime.date.today()))
    phase = phase_on(season, date) or present_phase(season, date)
    free = taking_part(season, phase)
    options = tuple(Option(one.id, one.name, season.player_of(one).name) for one in free)
    forces = ask(Picks("forces", "Taking part", options, default=tuple(one.id for one in free)))
    if any(
        one.kind == "fixtures" and one.phase in ("", phase.id) for one in season.rounds.values()
    ):
        ask.remark("These take the place of the present fixtures.")
    ask.title("Drew a round robin")
    record_fixtures(ask, season, phase, forces, date)


def record_fixtures(
    ask: Interview, season: Season, phase: Phase, forces: Sequence[str], date: datetime.date
) -> None:
    hint = "With 0, later rounds have no date."
    twice, days = ask.together(
        lambda: ask(YesNo("twice", "Everyone meets twice", default=False)),
        lambda: ask(Number("days", "Days between rounds", 0, 366, default=7, hint=hint)),
    )
    if not (rounds := round_robin(season, forces) * (2 if twice else 1)):
        ask.refuse("A round robin takes at least two players.")
    missions = (*phase.missions, *[""] * len(rounds))
    dated = (
        replace(
            one,
            id=f"{ask.id}-{place}",
            date=date + datetime.timedelta(days * place) if days or not place else None,
            mission=missions[place],
        )
        for place, one in enumerate(rounds)
    )
    ask.record(FixturesDrawn(tuple(dated), phase.id))


def clear_fixtures(ask: Interview, season: Season) -> None:
    ask.title("Cleared the fixtures")
    ask.record(FixturesDrawn(()))

"""The league's say in a game: at which table it is played, and whether it will count."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import cast

from ...rules.campaign import Booking, Campaign, Played, Prize, Referee
from ...rules.dates import long_date
from ...rules.interview import Interview
from ...rules.questions import Choice, Option
from ...rules.wording import counted, listed
from ..season import Season
from .bracket import winner_of
from .ledger import Ledger
from .phases import (
    frozen_until,
    is_in,
    phase_of_game,
    phase_of_round,
    phase_on,
    phase_to_qualify_for,
)
from .planning import ForceQualified
from .points import routed_doubt
from .records import NO_OPENING, NO_TABLE, Phase
from .schedule import UNNAMED, RoundTable, Schedule
from .standings import standings


@dataclass(frozen=True)
class LeagueReferee(Referee):
    def book(
        self, ask: Interview, campaign: Campaign, date: datetime.date, forces: Sequence[str]
    ) -> Booking:
        season = cast("Season", campaign)
        for force in forces:
            if phase := frozen_until(season, force):
                name = season.name_of(force)
                ask.refuse(f"{name} have qualified, and their roster is frozen until {phase.name}.")
        return book(ask, season, date, forces)

    def check(self, ask: Interview, campaign: Campaign, game: Played) -> None:
        season = cast("Season", campaign)
        round_, phase = (
            season.rounds.get(game.table),
            phase_of_game(season, game, len(season.games)),
        )
        if phase and (doubt := routed_doubt(phase, [side.routed for side in game.sides])):
            ask.remark(f"{doubt}.", warning=True)
        if round_ and round_.kind == "knockout" and not winner_of(game):
            ask.refuse("A knockout game needs a winner. Play on, or roll off.")
        won = [side for side in game.sides if side.outcome == "won" and side.score is not None]
        lost = [side for side in game.sides if side.outcome == "lost" and side.score is not None]
        if len(won) == 1 and (best := max((side.score or 0 for side in lost), default=0)) > (
            own := won[0].score or 0
        ):
            text = f"{campaign.side_name(won[0])} won with the lower score, {own:,} to {best:,}."
            ask.remark(text, warning=True)

    def is_friendly(self, campaign: Campaign, game: str, force: str) -> bool:
        season, played = cast("Season", campaign), campaign.games.get(game)
        return bool(season.has_phases and played and Ledger(season).is_friendly(force, played))

    def places(self, campaign: Campaign, date: datetime.date) -> Mapping[str, int]:
        return {row.force.id: row.rank for row in standings(cast("Season", campaign))}

    def prize(self, campaign: Campaign, force: str) -> Prize | None:
        season = cast("Season", campaign)
        if phase := phase_to_qualify_for(season):
            if force in season.qualified or _has_a_place(season, phase, force):
                return None
            ledger = Ledger(season)
            if any(one[1].id in ledger.left_out(force) for one in ledger.games[force][-1:]):
                return None  # the win must be in a game that counts
            place = f"a place in {phase.name}"
            return Prize(ForceQualified(force, phase.name), place, place)
        has_final = any(one.format == "knockout" for one in season.phases.values())
        by_the_book = season.conduct.book_victory and not has_final
        return super().prize(campaign, force) if by_the_book else None


def _has_a_place(season: Season, phase: Phase, force: str) -> bool:
    """Whether its player has used up their one place in the phase."""
    rivals = (season.forces[one] for one in season.qualified if one in season.forces)
    player = season.player_of(season.forces[force])
    return phase.one_each and player in map(season.player_of, rivals)


def book(ask: Interview, season: Season, date: datetime.date, forces: Sequence[str]) -> Booking:
    key = _table(ask, season, date, forces)
    round_ = season.rounds.get(key)
    phase = phase_of_round(season, round_) if round_ else phase_on(season, date)
    own = [one for one in forces if one in season.forces]
    for warning in _warnings(season, phase, own, at_a_table=bool(round_)):
        ask.remark(warning, warning=True)
    if not phase:
        return Booking(key)
    is_frozen = phase.frozen and any(is_in(season, phase, one) for one in own)
    mission = round_.mission if round_ else ""
    return Booking(key, mission, phase.limit, phase.leeway, is_frozen, phase.id)


def usual_table(tables: Sequence[RoundTable], date: datetime.date) -> RoundTable | None:
    """That of a knockout or of the same day, or else the one that has waited longest."""
    likely = (one for one in tables if not one.round.closed or one.round.date == date)
    return min(
        likely,
        key=lambda one: (one.round.kind != "knockout", one.round.date != date),
        default=None,
    )


def _table(ask: Interview, season: Season, date: datetime.date, forces: Sequence[str]) -> str:
    """Its round's id. A table once named is always asked for, so that a correction shows it."""
    schedule = Schedule(season)
    awaiting = list(schedule.awaiting(forces))
    tables = [one for one in awaiting if not one.round.id.startswith(UNNAMED)]
    if not tables and ask.was_told("table") in (None, *(one.round.id for one in awaiting)):
        return ""
    numbered = [one for one in tables if one.round.number == ask.was_told("round")]
    usual = usual_table(numbered or tables, date)
    options = (
        *(
            Option(one.round.id, f"{schedule.name_of(one.round)}, table {one.number}")
            for one in tables
        ),
        Option(NO_TABLE, "No table"),
    )
    default = usual.round.id if usual else NO_TABLE
    return ask(Choice("table", "Played at", options, compact=True, default=default))


def _warnings(
    season: Season, phase: Phase | None, forces: Sequence[str], *, at_a_table: bool
) -> Iterator[str]:
    if season.ending:
        yield f"This season was closed on {long_date(season.ending.date)}."
    yield from _qualifying(season, forces)
    if not phase:
        yield f"That date is outside the league's dates, so this earns {_nothing(season)}."
    elif phase.format == "knockout":
        if not at_a_table:
            yield (
                f"The league has reached its knockout, {phase.name}. This is not one of its "
                "games, so it will not count in the table."
            )
    elif outside := [one for one in forces if not is_in(season, phase, one)]:
        names = listed(map(season.name_of, outside))
        yield f"{names} are not in {phase.name}, so this earns them {_nothing(season)}."
    else:
        yield from _past_the_cap(season, phase, forces)
        yield from _out_of_reach(season, phase, forces)


def _nothing(season: Season) -> str:
    return f"no league points or {season.tally_word}" if season.tally_name else "no league points"


def _qualifying(season: Season, forces: Sequence[str]) -> Iterator[str]:
    phase, target = phase_to_qualify_for(season), season.game.target(season)
    for force in (season.forces[one] for one in forces):
        if phase and frozen_until(season, force.id):
            yield f"{force.name} have qualified, and should not play again until {phase.name}."
        elif phase and target and force.tally >= target and force.id not in season.qualified:
            player = season.player_of(force).name
            if _has_a_place(season, phase, force.id):
                yield f"{force.name} cannot qualify, as {player} has a place in {phase.name}."


def _past_the_cap(season: Season, phase: Phase, forces: Sequence[str]) -> Iterator[str]:
    league, ledger = season.league, Ledger(season)
    for force in forces if phase.cap or league.cap else ():
        counting, name = ledger.counting(force), season.name_of(force)
        in_all = len(counting) + season.openings.get(force, NO_OPENING).played
        if 0 < phase.cap <= sum(ledger.phase_of(one[1]) is phase for one in counting):
            games = counted(phase.cap, "game")
            had = f"{name} have had their {games} in {phase.name}"
            yield f"{had}, so this earns them {_nothing(season)}."
        elif 0 < league.cap <= in_all and not league.best:
            games = counted(league.cap, "game")
            yield f"{name} have had their {games}, so this will not count for them."


def _out_of_reach(season: Season, phase: Phase, forces: Sequence[str]) -> Iterator[str]:
    if phase.format == "ladder" and len(forces) == 2:
        high, low = (row for row in standings(season) if row.force.id in forces)
        if (gap := low.rank - high.rank) > phase.reach:
            yield (
                f"{low.force.name} are {gap} rungs below {high.force.name}, and a challenge may "
                f"go {phase.reach} up."
            )

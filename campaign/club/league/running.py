"""Running a league from round to round. Each of these may take several entries of one action."""

import datetime
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import combinations
from random import Random

from ...rules.codec import Answers
from ...rules.problems import Refusal
from ..batch import Batch
from ..journal import Draft, Entry
from ..season import Season
from .ledger import Ledger, played_in
from .pairing import may_meet, pair_up
from .phases import phase_of_round, present_phase
from .records import Phase, Round
from .referee import usual_table
from .rounds import round_answers
from .schedule import UNNAMED, RoundTable, Schedule


def cannot_pair(season: Season, phase: Phase) -> str:
    if phase.format in ("knockout", "round-robin"):
        return f"{phase.name} is drawn as a whole, and not paired a round at a time."
    return (
        f"Begin {phase.name} first."
        if phase.field != "all" and phase.id not in season.begun
        else ""
    )


def next_round(
    season: Season, present: Collection[str], today: datetime.date, dice: Random | None = None
) -> Round:
    """The first that has been dated ahead and not yet paired, or else a new one.

    In a Swiss, `dice` shuffle those who are level, so that its first round is a fair draw.
    """
    phase, rounds = present_phase(season, today), Schedule(season).rounds
    if reason := cannot_pair(season, phase):
        raise Refusal(reason)
    planned = (one for one in rounds if one.kind == "paired" and not (one.pairs or one.closed))
    blank = next(planned, Round((), date=today))
    earlier = [one for one in rounds if one.kind == "paired" and one.pairs]
    drawn = pair_up(
        season, present, earlier, phase=phase, dice=dice if phase.format == "swiss" else None
    )
    return replace(blank, pairs=drawn.pairs, sitting_out=drawn.sitting_out)


def pair_next_round(
    batch: Batch, campaign: str, present: Collection[str], dice: Random | None = None
) -> Entry:
    """Closes the rounds that are over first, since their byes move the table."""
    today = datetime.date.today()
    close_rounds_over(batch, campaign, today)
    drawn = next_round(batch.season(campaign), present, today, dice)
    return batch.do(campaign, "round", round_answers(drawn))


def paired_again(
    season: Season, round_: Round, present: Collection[str], drafts: Iterable[Draft]
) -> Round:
    """For a latecomer or a leaver. Games already started stand, and so do all others that can."""
    schedule = Schedule(season, drafts)
    tables = schedule.tables(round_)
    started = [table.pair for table in tables if table.started]
    liked = [table.pair[:2] for table in tables]
    earlier = [r for r in schedule.rounds if r.kind == "paired" and r.number < round_.number]
    phase = phase_of_round(season, round_)
    drawn = pair_up(season, present, earlier, started, liked=liked, phase=phase)
    again = replace(round_, pairs=drawn.pairs, sitting_out=drawn.sitting_out)
    had_three = any(len(table.pair) > 2 for table in tables)
    return (had_three and with_a_three_way(season, again, started, round_)) or again


def with_a_three_way(
    season: Season, round_: Round, started: Collection[tuple[str, ...]], was: Round | None = None
) -> Round | None:
    """In place of a bye: at the table where it `was`, or else at the last that is free."""
    sizes = set(map(len, round_.pairs))
    if season.game.most_sides < 3 or len(round_.sitting_out) != 1 or sizes != {2}:
        return None
    before = set(map(frozenset, was.pairs if was else ()))
    joined = [(*seats, *round_.sitting_out) for seats in round_.pairs if seats not in started]
    joined.sort(key=lambda seats: frozenset(seats) in before)
    for three in reversed(joined):
        if all(may_meet(season, *pair) for pair in combinations(three, 2)):
            others = (seats for seats in round_.pairs if seats != three[:2])
            return replace(round_, pairs=(*others, three), sitting_out=())
    return None


def owed_a_bye(schedule: Schedule, round_: Round) -> list[str]:
    """Those who sat out, unless they found a game after all. A round robin's rests even out."""
    season = schedule.season
    if round_.kind != "paired" or round_.closed or not round_.sitting_out:
        return []
    active, games = {one.id for one in season.active()}, Ledger(season).games
    return [
        force
        for force in round_.sitting_out
        if force in active
        and not schedule.has_bye(round_, force)
        and not played_in(season, round_.id, games[force])
    ]


def close(batch: Batch, campaign: str, round_id: str) -> Entry:
    """Gives its byes and, where the league has them, its forfeits."""
    season = batch.season(campaign)
    schedule, round_ = Schedule(season, batch.drafts(campaign)), season.rounds[round_id]
    day = {"date": round_.date.isoformat() if round_.date else None, "table": round_.id}
    for table in schedule.unplayed(round_) if season.conduct.forfeits else ():
        if table.draft:
            names = " v ".join(map(season.name_of, table.pair))
            raise Refusal(f"{names} is still open. Finish or abandon that game first.")
        batch.do(campaign, "forfeit", {**day, "forces": list(table.pair)})
    for force in owed_a_bye(schedule, round_):
        batch.do(campaign, "bye", {**day, "force": force})
    return batch.do(campaign, "close-round", {"round": round_.id})


def close_rounds_over(batch: Batch, campaign: str, today: datetime.date | None = None) -> None:
    """Those played out, and those of before today in which nobody would forfeit."""
    season = batch.season(campaign)
    schedule = Schedule(season, batch.drafts(campaign))
    for round_ in schedule.rounds:
        if round_.kind == "paired" and round_.pairs and not round_.closed:
            is_past = bool(today and round_.date and round_.date < today)
            is_held = season.conduct.forfeits or any(one.draft for one in schedule.tables(round_))
            if schedule.is_played(round_) or (is_past and not is_held):
                close(batch, campaign, round_.id)


def seats_answers(season: Season, table: RoundTable) -> Answers:
    """Who plays, and at which table unless that goes without saying."""
    answers: Answers = {f"force:{seat}": force for seat, force in enumerate(table.pair)}
    if len(table.pair) > 2:
        answers["sides"] = len(table.pair)
    usual = usual_table(list(Schedule(season).awaiting(table.pair)), datetime.date.today())
    is_usual = (
        table.game or table.round.id.startswith(UNNAMED) or (usual and usual.round is table.round)
    )
    return answers if is_usual else answers | {"table": table.round.id}


def starting_answers(season: Season, table: RoundTable) -> Answers:
    """The same for a full game, which is a Rescue if one is waiting and no mission is set."""
    links = (
        one.link for one in season.game.waiting(season) if one.link and not table.round.mission
    )
    games = (link.answers for link in links if link.kind == season.game.game_kind)
    fitting = (one for one in games if {one["force:0"], one["force:1"]} == set(table.pair))
    return {**next(fitting, {}), **seats_answers(season, table)}

"""What the league is waiting for its organiser to do."""

import datetime
from collections.abc import Iterator

from ...rules.dates import long_date
from ...rules.game import Waiting
from ...rules.interview import Link
from ...rules.wording import counted, listed
from ..armies.limits import yet_to_hand_in
from ..season import Season
from .phases import phase_to_begin, present_phase
from .records import Phase, Round
from .running import owed_a_bye
from .schedule import Schedule

CLUB_NIGHT = "club-night"  # a link to the page, and not to a procedure


def league_waiting(season: Season, today: datetime.date) -> Iterator[Waiting]:
    if season.ending:
        return
    schedule, phase = Schedule(season), present_phase(season, today)
    for round_ in (one for one in schedule.rounds if not one.closed and one.kind != "knockout"):
        is_due = round_.date and round_.date < today
        if (is_due or schedule.is_played(round_)) and (text := on_closing(schedule, round_)):
            link = Link("Close the round", kind="close-round", answers={"round": round_.id})
            yield Waiting("", f"Round {round_.number} is still open. {text}", link)
    upcoming, over = phase_to_begin(season, today), is_over(schedule, phase, today)
    if upcoming and (_waits_for_a_draw(season, upcoming, phase) or over):
        if upcoming.needs_a_draw or not upcoming.starts:
            link = Link(
                f"Begin {upcoming.name}", kind="begin-phase", answers={"phase": upcoming.id}
            )
            yield Waiting("", over or f"{upcoming.name} has yet to be drawn.", link)
    elif reason := (not upcoming and over) or _has_ended(season, today):
        yield Waiting("", reason, Link("Close the season", kind="close-season"))
    listing = upcoming if upcoming and over else phase
    if late := yet_to_hand_in(season, listing):
        names = listed(force.name for force in late)
        yield Waiting("", f"No list of {counted(listing.limit, 'point')} yet from {names}.")


def play_waiting(season: Season, today: datetime.date) -> Iterator[Waiting]:
    """The round in play, or a Swiss round that is due, for pages other than Club night."""
    if season.victor:
        return
    schedule, phase = Schedule(season), present_phase(season, today)
    round_ = schedule.present(today)
    if round_ and not round_.closed and (left := len(schedule.unplayed(round_))):
        text = f"{schedule.name_of(round_)}: {counted(left, 'table')} to play."
        yield Waiting("", text, Link("Tables", kind=CLUB_NIGHT))
    elif phase.format == "swiss" and season.active()[1:] and not is_over(schedule, phase, today):
        yield Waiting("", "The next round has yet to be paired.", Link("Pair", kind=CLUB_NIGHT))


def on_closing(schedule: Schedule, round_: Round) -> str:
    """What closing a round would do to the table, if anything."""
    season = schedule.season
    byes = listed(map(season.name_of, owed_a_bye(schedule, round_)))
    forfeits = len(schedule.unplayed(round_)) * season.conduct.forfeits
    outcomes = (
        byes and f"gives {byes} the bye",
        forfeits and f"makes {counted(forfeits, 'unplayed game')} a loss for both",
    )
    told = listed(one for one in outcomes if isinstance(one, str) and one)
    return told and f"Closing it {told}."


def _waits_for_a_draw(season: Season, upcoming: Phase, present: Phase) -> bool:
    """A ladder can do without, and starts in the order of joining."""
    is_full = upcoming.field == "qualified" and len(season.qualified) >= upcoming.places
    return is_full or (
        upcoming is present and upcoming.format != "ladder" and len(season.forces) > 1
    )


def is_over(schedule: Schedule, phase: Phase, today: datetime.date) -> str:
    """In a sentence, or nothing if it is not."""
    season = schedule.season
    rounds = [one for one in schedule.rounds if one.phase == phase.id]
    if (bracket := schedule.brackets.get(phase.id)) and bracket.champion:
        return f"{season.name_of(bracket.champion)} won the final."
    done = sum(one.closed or schedule.is_played(one) for one in rounds)
    planned = {"swiss": phase.rounds, "round-robin": len(rounds)}.get(phase.format, 0)
    if 0 < planned <= done:
        return f"{phase.name} has had its {counted(done, 'round')}."
    has_ended = phase.ends and phase.ends < today and not bracket
    return f"{phase.name} ended on {long_date(phase.ends)}." if has_ended and phase.ends else ""


def _has_ended(season: Season, today: datetime.date) -> str:
    ends = season.info.ends
    return (
        f"The season ended on {long_date(ends)}."
        if ends and ends < today and not season.victor
        else ""
    )

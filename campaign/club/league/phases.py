"""Which phase a day or a game falls in, and who takes part in it."""

import datetime
from dataclasses import replace

from ...rules.campaign import Force, Played
from ..season import Season
from .records import Phase, Round


def phase_on(season: Season, date: datetime.date, played: int | None = None) -> Phase | None:
    """None outside every phase's dates. `played` tells apart two phases of one day."""
    phase = _latest_opened(season, date, len(season.games) if played is None else played)
    return None if phase and phase.ends and date > phase.ends else phase


def present_phase(season: Season, today: datetime.date) -> Phase:
    """The one under way, or else the one that last was, or else the first."""
    return _latest_opened(season, today, len(season.games)) or next(iter(season.phases.values()))


def _latest_opened(season: Season, date: datetime.date, played: int) -> Phase | None:
    first = next(iter(season.phases.values()))
    for phase in reversed(season.phases.values()):
        if begun := season.begun.get(phase.id):
            has_opened = (date, played) >= (begun.date, begun.after)
        else:
            has_opened = bool(phase.starts and date >= phase.starts and not phase.needs_a_draw)
        if has_opened or (phase is first and not (phase.starts and date < phase.starts)):
            return phase
    return None


def phase_of_round(season: Season, round_: Round) -> Phase:
    on_the_day = present_phase(season, round_.date or datetime.date.min)
    return season.phases.get(round_.phase, on_the_day)


def phase_of_game(season: Season, game: Played, played: int) -> Phase | None:
    """That of its table, however late it is played; otherwise that of its date."""
    round_ = season.rounds.get(game.table)
    if round_ and round_.phase in season.phases:
        return season.phases[round_.phase]
    return phase_on(season, game.date, played)


def phase_to_begin(season: Season, today: datetime.date) -> Phase | None:
    present, phases = present_phase(season, today), list(season.phases.values())
    if present.needs_a_draw and present.id not in season.begun:
        return present
    return next(iter(phases[phases.index(present) + 1 :]), None)


def phase_to_qualify_for(season: Season) -> Phase | None:
    waiting = (one for one in season.phases.values() if one.id not in season.begun)
    return next((one for one in waiting if one.field == "qualified"), None)


def frozen_until(season: Season, force: str) -> Phase | None:
    """The phase that a qualified force's roster is being kept for."""
    phase = phase_to_qualify_for(season) if force in season.qualified else None
    return phase if phase and phase.frozen else None


def is_in(season: Season, phase: Phase, force: str) -> bool:
    """Anyone who joins later can take part in a phase that is open to all."""
    begun = season.begun.get(phase.id)
    return phase.field == "all" or bool(begun and force in begun.seeds)


def taking_part(season: Season, phase: Phase) -> list[Force]:
    """Those who could be given a game in it now."""
    forces = (one for one in season.active() if is_in(season, phase, one.id))
    return [one for one in forces if not frozen_until(season, one.id)]


def following(phase: Phase) -> Phase:
    """A guess at the next: as long, straight afterwards, and otherwise alike."""
    stem, _, count = phase.name.rpartition(" ")
    name = f"{stem} {int(count) + 1}" if stem and count.isdecimal() else ""
    if not (phase.starts and phase.ends):
        return replace(phase, name=name, starts=None, ends=None)
    span = phase.ends - phase.starts + datetime.timedelta(1)
    return replace(phase, name=name, starts=phase.starts + span, ends=phase.ends + span)

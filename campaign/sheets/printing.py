"""The one way in to every document, for the print dialog and the command line alike."""

import datetime
from collections.abc import Callable, Mapping, Sequence

from ..club.progress import Report
from ..club.reading import Reading
from ..club.season import Season
from ..rules.army import ArmyGame
from ..rules.dates import long_date
from ..rules.problems import Refusal
from ..rules.wording import dotted
from .battle_sheet import battle_sheet
from .chronicle import campaign_chronicle, force_chronicle
from .job import DOCUMENTS, Job, Printed
from .poster import poster
from .press import Section, press
from .rosters import chosen_forces, rosters
from .typesetter import Typesetter


def typeset(club: Reading, campaign: str, job: Job, report: Report | None = None) -> Printed:
    """Raises a Refusal where there is nothing to print."""
    season, setter = club.season(campaign), Typesetter(job, report)
    sections = _MAKERS[job.document](setter, club, season)
    force = season.forces.get(job.subject.partition("/")[0])
    title = f"{(force or season.info).name} - {DOCUMENTS[job.document]}"
    today = long_date(datetime.date.today())
    imprint = dotted(season.info.name, f"Printed {today}", season.club.name)
    return press(setter, title, imprint, sections)


def _game_sheet(setter: Typesetter, club: Reading, season: Season) -> Sequence[Section]:
    subject = setter.job.subject
    draft = next((one for one in club.drafts(season.id) if one.id == subject), None)
    entry = club.stream(season.id).get(subject) if subject in season.games else None
    answers, effects = {}, []
    if draft:
        progress = club.preview(draft)
        answers, effects = progress.answers, progress.effects
    elif entry:
        answers, effects, season = entry.answers, list(entry.effects), club.before(entry)
    elif subject:
        raise Refusal("That game is not in this campaign.")
    if isinstance(season.game, ArmyGame):
        return battle_sheet(setter, season, answers)
    from .shadow_war.game_sheet import game_sheet

    return game_sheet(setter, season, answers, effects)


def _chronicle(setter: Typesetter, club: Reading, season: Season) -> Sequence[Section]:
    if not setter.job.subject:
        return campaign_chronicle(setter, club, season)
    (force,) = chosen_forces(season, season, setter.job.subject.partition("/")[0])
    return force_chronicle(setter, club, season, force)


_MAKERS: Mapping[str, Callable[[Typesetter, Reading, Season], Sequence[Section]]] = {
    "roster": rosters,
    "cards": rosters,
    "game-sheet": _game_sheet,
    "poster": lambda setter, _, season: poster(setter, season),
    "chronicle": _chronicle,
}

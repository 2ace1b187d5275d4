"""The one way in to every document, for the print dialog and the command line alike."""

import datetime
from collections.abc import Callable, Iterator, Mapping, Sequence

from ..club.armies.records import lineup_in
from ..club.armies.sheets import army_game, army_of, current_sheet, fielded_sheet, usual_list
from ..club.history.report import before_game
from ..club.photos import photos
from ..club.progress import Report
from ..club.reading import Reading
from ..club.season import Season
from ..rules.army import ArmyGame
from ..rules.campaign import Force
from ..rules.dates import long_date
from ..rules.problems import Refusal
from ..rules.wording import dotted
from .army_sheet import army_sheet
from .battle_sheet import battle_sheet
from .chronicle import campaign_chronicle, force_chronicle
from .job import DOCUMENTS, Job, Printed
from .poster import poster
from .press import Section, press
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


def _rosters(setter: Typesetter, club: Reading, season: Season) -> Sequence[Section]:
    """Rosters or cards: of one force or of all, now or as a game found them."""
    job, when = setter.job, ""
    then = before_game(club, season.id, job.before_game) if job.before_game else season
    if job.before_game:
        when = f"Before game {len(then.games) + 1}"
    forces = _counted(setter, _chosen_forces(season, then, job.subject.partition("/")[0]))
    if not isinstance(season.game, ArmyGame):
        pictures = (
            photos(club.stream(season.id).entries) if job.document == "cards" and job.photos else {}
        )
        return _kill_teams(setter, then, forces, when, pictures)
    if job.document == "cards":
        raise Refusal(f"{season.game.title} has army sheets, but no fighter cards.")
    if sections := [one for force in forces if (one := _army(setter, season, force, when))]:
        return sections
    raise Refusal(setter.warnings[0] if job.subject else "No army has a list here to print.")


def _chosen_forces(season: Season, then: Season, force: str) -> list[Force]:
    if force in then.forces:
        return [then.forces[force]]
    if force in season.forces:
        raise Refusal(f"{season.name_of(force)} had not joined the campaign before that game.")
    if force:
        raise Refusal(f"That {season.game.force_word} is not in this campaign.")
    if not then.forces:
        raise Refusal(f"There is no {season.game.force_word} to print yet.")
    return then.active() or list(then.forces.values())


def _counted(setter: Typesetter, forces: Sequence[Force]) -> Iterator[Force]:
    for done, force in enumerate(forces):
        setter.report(done, len(forces))
        yield force


def _kill_teams(
    setter: Typesetter,
    season: Season,
    forces: Iterator[Force],
    when: str,
    pictures: Mapping[str, bytes],
) -> list[Section]:
    from ..rules.shadow_war.cards import team_sheet
    from ..rules.shadow_war.team import KillTeam
    from .shadow_war.cards import cards
    from .shadow_war.roster import roster

    sections = []
    for team in (force for force in forces if isinstance(force, KillTeam)):
        sheet = team_sheet(season, team)
        if setter.job.document == "cards":
            sections.append(cards(setter, sheet, pictures))
        else:
            sections += roster(setter, sheet, season.player_of(team).name, when)
    return sections


def _army(setter: Typesetter, season: Season, force: Force, when: str) -> Section | None:
    """Before a past game, it is the list fielded in that game or in the army's last before it."""
    job, army = setter.job, army_of(season, force.id)
    sheet, list_name = None, ""
    if job.before_game:
        for game in season.games.values():
            if lineup := lineup_in(game, force.id):
                fielded_in, list_name = game.id, lineup.list_name
            if game.id == job.before_game:
                break
        sheet = fielded_sheet(season, force.id, fielded_in) if list_name else None
    elif army and (named := army.list_with(job.subject.partition("/")[2]) or usual_list(army)):
        sheet, list_name = current_sheet(season, force.id, named.id), named.name
    if sheet is None:
        lack = "had fielded no list by that game" if army else "is kept on paper, with no list here"
        setter.warnings.append(f"{force.name} {lack}.")
        return None
    about = dotted(list_name, season.player_of(force).name, when)
    return army_sheet(setter, force.name, about, sheet, army_game(season.info.game).profile_columns)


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
    (force,) = _chosen_forces(season, season, setter.job.subject.partition("/")[0])
    return force_chronicle(setter, club, season, force)


_MAKERS: Mapping[str, Callable[[Typesetter, Reading, Season], Sequence[Section]]] = {
    "roster": _rosters,
    "cards": _rosters,
    "game-sheet": _game_sheet,
    "poster": lambda setter, _, season: poster(setter, season),
    "chronicle": _chronicle,
}

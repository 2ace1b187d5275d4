"""Which rosters, cards or army sheets a job asks for, and as they stood when."""

from collections.abc import Iterator, Mapping, Sequence

from ..club.armies.records import lineup_in
from ..club.armies.sheets import army_game, army_of, current_sheet, fielded_sheet, usual_list
from ..club.history.report import before_game
from ..club.photos import photos
from ..club.reading import Reading
from ..club.season import Season
from ..rules.army import ArmyGame
from ..rules.campaign import Force
from ..rules.problems import Refusal
from ..rules.wording import dotted
from .army_sheet import army_sheet
from .press import Section
from .typesetter import Typesetter


def rosters(setter: Typesetter, club: Reading, season: Season) -> Sequence[Section]:
    """Rosters or cards: of one force or of all, now or as a game found them."""
    job, when = setter.job, ""
    then = before_game(club, season.id, job.before_game) if job.before_game else season
    if job.before_game:
        when = f"Before game {len(then.games) + 1}"
    forces = _counted(setter, chosen_forces(season, then, job.subject.partition("/")[0]))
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


def chosen_forces(season: Season, then: Season, force: str) -> list[Force]:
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

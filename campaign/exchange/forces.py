"""A force out of a campaign as a written list, and a priced list into one."""

from dataclasses import dataclass, replace
from typing import Any, cast

from ..club.armies.actions import list_answers, save_list
from ..club.armies.editing import recognise_units
from ..club.armies.records import Army, NamedList
from ..club.armies.sheets import army_of, force_of, usual_list
from ..club.batch import Batch
from ..club.journal import CLUB, Draft
from ..club.reading import Reading
from ..club.season import Season
from ..rules.army import ArmyGame, ArmyList
from ..rules.campaign import Force
from ..rules.codec import Answers, new_id, to_json
from ..rules.game import GAMES
from ..rules.interview import Progress, Remark
from ..rules.names import same_name
from ..rules.problems import Problem, Refusal
from ..rules.questions import Who
from ..rules.written import WrittenList


def has_roster(season: Season, force: Force) -> bool:
    return _roster_of(season, force, "") is not None


def as_written(season: Season, force: Force, list_id: str = "") -> WrittenList:
    """An army gives the list asked for, or else its usual one."""
    found = _roster_of(season, force, list_id)
    if found is None:
        raise Refusal(f"The roster of {force.name} is kept on paper, so there is none to export.")
    roster, list_name = found
    written = season.game.write_list(roster, season.rules)
    total = season.game.check(roster, season.rules).total
    written.heads |= {"name": force.name, "player": season.player_of(force).name}
    written.heads |= {"total": str(total)} | ({"list": list_name} if list_name else {})
    return written


def _roster_of(season: Season, force: Force, list_id: str) -> tuple[object, str] | None:
    if isinstance(season.game, ArmyGame):
        army = army_of(season, force.id)
        named = army and (army.list_with(list_id) or usual_list(army))
        return (named.latest.roster, named.name) if named else None
    from ..rules.shadow_war.book import book_for
    from ..rules.shadow_war.building.roster import roster_of
    from ..rules.shadow_war.team import team_of

    team = team_of(season, force.id)
    if team is None or team.on_paper:
        return None
    return roster_of(season, team, book_for(season.overlay)), ""


@dataclass(frozen=True)
class Joining:
    """How a list would enter a campaign: by the builder's own procedure, with these answers."""

    draft: Draft
    sentence: str
    is_news: bool = True

    @property
    def has_player(self) -> bool:
        return any(self.draft.answers.get(key) for key in ("player", "army"))

    def problems(self, club: Reading) -> tuple[Problem, ...]:
        return self._progress(club).problems

    def obstacle(self, club: Reading) -> str:
        """What would stop it even if its problems were overruled."""
        return club.preview(replace(self.draft, answers=self._with("Allowed"))).obstacle

    def remarks(self, club: Reading) -> list[str]:
        lines = self._progress(club).lines
        return [line.text for line in lines if isinstance(line, Remark) and not line.warning]

    def enter(self, batch: Batch, overrule: str = "") -> str:
        """Gives the force's id."""
        answers = self._with(overrule)
        if self.draft.kind == "army-list":
            return save_list(batch, answers)
        entry = batch.do(self.draft.stream, self.draft.kind, answers)
        return answers.get("force") or entry.id

    def _progress(self, club: Reading) -> Progress[Any]:
        """An army's list is checked only once it has a name and a player, so any will do."""
        answers = {"player": Who.named("Anyone"), **self.draft.answers, "name": self.draft.id}
        return club.preview(replace(self.draft, answers=answers))

    def _with(self, overrule: str) -> Answers:
        return {**self.draft.answers, "overrule": overrule or None}


def insist_game(season: Season, game: str) -> None:
    """A list that names no game is taken to be for the campaign's."""
    if game not in ("", season.info.game):
        campaign = f"{season.info.name} is a campaign of {season.game.title}"
        raise Refusal(f"This list is for {GAMES[game].title}, but {campaign}.")


def joining(season: Season, roster: object, name: str, player: str, list_name: str = "") -> Joining:
    season.info.insist_open()
    known = season.club.player_named(player)
    who = known.id if known else Who.named(player) if player else None
    answers: Answers = {"name": name or None, "player": who}
    whose = f", for {known.name if known else f'{player}, a new player'}" if player else ""
    sentence = f"Adds {name or f'the {season.game.force_word}'} to {season.info.name}{whose}."
    if isinstance(season.game, ArmyGame):
        army = _namesake(season, name, known.id if known else player)
        if army:
            return _another_list(season, army, cast("ArmyList", roster), list_name)
        answers |= list_answers(season, cast("ArmyList", roster)) | {"list-name": list_name or None}
    else:
        answers["roster"] = to_json(roster)
    paper = next((one for one in season.forces.values() if same_name(one.name, name)), None)
    if paper and not has_roster(season, paper):
        owner = season.player_of(paper)
        answers |= {"force": paper.id, "player": owner.id}
        sentence = f"Gives {paper.name}, so far kept on paper, this roster."
        if who not in (None, owner.id):
            sentence += f" It stays {owner.name}’s."
        if answers.get("roster", {}).get("caches"):
            sentence += " Its caches stay as its games left them, whatever the list says."
    return Joining(_draft(season, answers), sentence)


def _draft(season: Season, answers: Answers) -> Draft:
    given = {key: answer for key, answer in answers.items() if answer is not None}
    if isinstance(season.game, ArmyGame):
        return Draft(new_id(), CLUB, "army-list", given)
    return Draft(new_id(), season.id, "enlist", given)


def _namesake(season: Season, name: str, player: str) -> Army | None:
    """Another player's army of this name is not it, and then the name is refused as taken."""
    for army in season.club.armies.values():
        same_player = player in ("", season.club.player(army.player).id)
        if army.game == season.info.game and same_name(army.name, name) and same_player:
            return army
    return None


def _another_list(season: Season, army: Army, roster: ArmyList, list_name: str) -> Joining:
    def is_revised(named: NamedList) -> bool:
        if list_name:
            return same_name(named.name, list_name)
        return not named.retired and named.latest.roster.limit == roster.limit

    roster = recognise_units(army, roster)
    revised = next(filter(is_revised, army.lists), None)
    answers = list_answers(season, roster, army.id, revised.id if revised else "")
    draft = _draft(season, answers | {"list-name": list_name or None})
    if revised is None:
        return Joining(draft, f"Adds another list to {army.name}.")
    if _without_ids(revised.latest.roster) == _without_ids(roster) and force_of(season, army.id):
        return Joining(
            draft, f"{army.name} already has this list, so there is nothing to add.", False
        )
    return Joining(draft, f'Revises the list "{revised.name}" of {army.name}.')


def _without_ids(roster: ArmyList) -> ArmyList:
    return replace(roster, units=tuple(replace(unit, id="") for unit in roster.units))

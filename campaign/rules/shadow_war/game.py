"""Shadow War, as the club sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict

from ..badges import Badge
from ..campaign import Campaign, Force, Outcome, Played
from ..catalogue import Overlay, names_of
from ..choosing import SIDES
from ..effects import Effect
from ..game import CatalogueRow, Feat, Game, Reference, Waiting
from ..interview import Interview, Link, Procedure
from ..problems import Verdict
from ..vocabulary import Vocabulary
from ..written import WrittenList
from .amending import ShadowWarRules
from .book import GAME_ID, book_for
from .building.lists import read_list, write_list
from .building.roster import Roster, check_roster, team_value
from .building.vocabulary import vocabulary
from .captives import free_all
from .feats import feats
from .procedures import PROCEDURES
from .records import everyone
from .reference import catalogue_rows, references
from .results import take_result
from .rewards import reads_other_teams
from .soundness import impossible_states
from .team import KillTeam, captives, team_of, teams


class ShadowWar(Game[Roster]):
    id = GAME_ID
    family, game_kind, roster_kind = "kill_teams", "game", "enlist"
    club_kinds = ("photo",)
    force_word, forces_word, member_word = "kill team", "kill teams", "fighter"
    score_word = "caches"
    column_names = ("caches", "value")
    most_sides = len(SIDES)

    @property
    def procedures(self) -> Sequence[Procedure[Campaign]]:
        return PROCEDURES

    def factions(self, overlay: Overlay) -> Mapping[str, str]:
        return {key: one.name for key, one in book_for(overlay).factions.factions.items()}

    def faction_names(self, overlay: Overlay) -> Sequence[tuple[str, str]]:
        return names_of(book_for(overlay).factions.factions.items())

    def faction_badges(self, overlay: Overlay) -> Mapping[str, Badge]:
        return {key: one.badge for key, one in book_for(overlay).factions.factions.items()}

    def vocabulary(self, faction: str, overlay: Overlay) -> Vocabulary:
        return vocabulary(book_for(overlay).codex(faction))

    def worded(self, text: str, overlay: Overlay) -> str:
        return book_for(overlay).worded(text)

    def score_word_in(self, mission: str, overlay: Overlay) -> str:
        return book_for(overlay).settings.caches_name

    def one_score_word(self, mission: str, overlay: Overlay) -> str:
        return book_for(overlay).settings.cache_name

    def least_score(self, outcome: Outcome, overlay: Overlay) -> int:
        settings = book_for(overlay).settings
        least = {"drawn": settings.draw_caches, "lost": settings.loss_caches}
        return least.get(outcome, 1 + settings.win_bonus_caches)

    def missions(self, overlay: Overlay) -> Sequence[str]:
        return [one.name for one in book_for(overlay).sequence.missions.values() if not one.retired]

    def read_list(self, written: WrittenList, overlay: Overlay) -> Roster:
        return read_list(written, book_for(overlay))

    def write_list(self, roster: Roster, overlay: Overlay) -> WrittenList:
        return write_list(roster, book_for(overlay))

    def check(self, roster: Roster, overlay: Overlay) -> Verdict:
        return check_roster(roster, book_for(overlay))

    def catalogue(self, overlay: Overlay) -> Sequence[CatalogueRow]:
        return catalogue_rows(book_for(overlay))

    def reference(self, overlay: Overlay) -> Sequence[Reference]:
        return references(book_for(overlay))

    def amendable(self) -> ShadowWarRules:
        return ShadowWarRules()

    def paper_force(self, force: Force) -> Force:
        return KillTeam(**asdict(force), on_paper=True)

    def members(self, campaign: Campaign, force: str) -> Mapping[str, str]:
        return everyone(campaign, force)

    def serving(self, campaign: Campaign, force: str) -> Mapping[str, str]:
        team = team_of(campaign, force)
        return {key: one.name for key, one in team.fighters.items()} if team else {}

    def columns(self, campaign: Campaign, force: Force) -> Mapping[str, int]:
        team = team_of(campaign, force.id)
        if team is None:
            return dict.fromkeys(self.column_names, 0)
        value = 0 if team.on_paper else team_value(book_for(campaign.overlay), team)
        return {"caches": team.caches, "value": value}

    def target(self, campaign: Campaign) -> int:
        return book_for(campaign.overlay).settings.cache_target

    def waiting(self, campaign: Campaign) -> Sequence[Waiting]:
        return [*self._teams_waiting(campaign), *_captives_waiting(campaign)]

    def feats(self, campaign: Campaign, effects: Iterable[Effect[Campaign]]) -> Iterator[Feat]:
        return feats(campaign, effects)

    def grudges(self, campaign: Campaign) -> set[frozenset[str]]:
        return {frozenset((one.team.id, one.captor)) for one in captives(campaign)}

    def reads_only_its_sides(self, overlay: Overlay) -> bool:
        return not reads_other_teams(book_for(overlay))

    def impossible_states(self, campaign: Campaign) -> Sequence[str]:
        return list(impossible_states(campaign))

    def after_result(self, ask: Interview, campaign: Campaign, game: Played) -> None:
        if game.kind in ("result", "bye"):
            take_result(ask, campaign, game)

    def after_retiring(self, ask: Interview, campaign: Campaign, force: Force) -> None:
        free_all(ask, campaign, force.id)

    def _teams_waiting(self, campaign: Campaign) -> Iterator[Waiting]:
        for team in (one for one in teams(campaign) if one.status == "active"):
            on_target = team.caches >= self.target(campaign)
            if on_target and (prize := campaign.referee.prize(campaign, team.id)):
                yield Waiting(team.id, f"{team.name} are one win from {prize.aim}.")
            if team.supplies:
                link = Link("Resupply", kind="resupply", answers={"force": team.id})
                points = f"{team.supplies.points + team.owed} points to spend"
                what = "gear to swap" if team.supplies.swaps_only else points
                yield Waiting(team.id, f"{team.name} have {what}.", link)


def _captives_waiting(campaign: Campaign) -> Iterator[Waiting]:
    for one in captives(campaign):
        text = f"{one.fighter.name} of {one.team.name} is held by {campaign.name_of(one.captor)}."
        answers = {"force:0": one.team.id, "force:1": one.captor, "mission": "rescue"}
        link = Link("Rescue", kind="game", answers=answers)
        yield Waiting(one.team.id, text, link if one.captor in campaign.forces else None)


GAME = ShadowWar()

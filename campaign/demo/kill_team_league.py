"""The demo club's Shadow War campaign."""

import datetime

from ..club.batch import Batch
from ..club.house_rules.effects import Amendment, Amendments
from ..rules.choosing import SIDES
from ..rules.codec import to_json
from ..rules.questions import Who
from ..rules.shadow_war.book import GAME_ID, book_for
from ..rules.shadow_war.building.suggestions import suggest_team_name
from ..rules.shadow_war.team import KillTeam, team_of
from .cast import Entrant
from .kill_teams import first_roster, go_shopping
from .league import League
from .skirmish import Skirmish

_HOUSE_RULE = Amendment(
    (GAME_ID, "sequence", "settings", "resupply_points"),
    "the Resupply budget is 120, not 100",
    120,
)
_STILL_TO_SHOP = 2  # teams, after the last night


class KillTeamLeague(League):
    _put_off = 0

    def begin(self, today: datetime.date) -> None:
        super().begin(today)
        self.club.do(self.id, "house-rules", {"amendments": to_json(Amendments((_HOUSE_RULE,)))})

    def enter(self, batch: Batch, entrant: Entrant) -> None:
        answers = {"name": entrant.name, "player": Who.named(entrant.player)}
        if entrant.on_paper:
            batch.do(self.id, "paper-force", answers | {"faction": entrant.faction})
        else:
            book = book_for(batch.season(self.id).overlay)
            roster = first_roster(book, entrant.faction, self.dice)
            batch.do(self.id, "enlist", answers | {"roster": to_json(roster)})

    def play(self, batch: Batch, first: str, second: str, *others: str) -> None:
        forces = (first, second, *others)
        ours, theirs, *more = (self._team(batch, force) for force in forces)
        answers = {"date": self.date.isoformat(), **dict(zip(SIDES, forces, strict=False))}
        batch.do(self.id, "game", answers, Skirmish(ours, theirs, self.dice, more))
        for force in forces:
            self.between_games(batch, force)

    def between_games(self, batch: Batch, force: str) -> None:
        team = self._team(batch, force)
        if team.status == "disbanded":
            self._start_again(batch, team)
        elif team.supplies and not self.nights_left and self._put_off < _STILL_TO_SHOP:
            self._put_off += 1
        elif team.supplies:
            basket = go_shopping(book_for(batch.season(self.id).overlay), team, self.dice)
            batch.do(self.id, "resupply", {"force": force, "changes": to_json(basket)})

    def _start_again(self, batch: Batch, fallen: KillTeam) -> None:
        season = batch.season(self.id)
        taken = [force.name for force in season.forces.values()]
        name = suggest_team_name(fallen.faction, taken, self.dice)
        player = season.player_of(fallen).name
        self.enter(batch, Entrant(player=player, name=name, faction=fallen.faction))

    def _team(self, batch: Batch, force: str) -> KillTeam:
        team = team_of(batch.season(self.id), force)
        assert team is not None
        return team

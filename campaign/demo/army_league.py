"""The demo club's campaign of any of the army games."""

from random import Random

from ..club.armies.actions import list_answers, save_list
from ..club.armies.records import Army
from ..club.armies.sheets import army_game, army_of
from ..club.batch import Batch
from ..club.club import Club
from ..club.league.phases import present_phase
from ..rules.questions import Who
from .army_lists import first_list, halved, revised
from .battles import Host, fight
from .cast import Entrant
from .league import WEEK, League

_REASONS = (
    "Trying something else on the flank.",
    "Newly painted, so it has to go in.",
    "That unit never earned its points.",
)
_MOST_REVISIONS = 6


class ArmyLeague(League):
    def __init__(
        self, club: Club, game: str, games: int | None, dice: Random, sides: int = 2
    ) -> None:
        super().__init__(club, game, games, dice, sides)
        self._game = army_game(game)

    def enter(self, batch: Batch, entrant: Entrant) -> None:
        roster, season, army = first_list(self._game, entrant.faction), batch.season(self.id), ""
        answers = {
            "name": entrant.name,
            "player": Who.named(entrant.player),
            "date": (self.date - WEEK).isoformat(),
        }
        # The full list is saved last, which makes it the usual one.
        for one in filter(None, (halved(self._game, roster), roster)):
            force = save_list(batch, list_answers(season, one, army) | answers)
            army = self._army(batch, force).id

    def play(self, batch: Batch, first: str, second: str, *others: str) -> None:
        hosts = self._host(batch, first), self._host(batch, second)
        needs_winner = present_phase(batch.season(self.id), self.date).format == "knockout"
        answers = fight(self._game, hosts, self.dice, needs_winner=needs_winner)
        game = batch.do(self.id, "battle", answers | {"date": self.date.isoformat()}).id
        for side in batch.season(self.id).games[game].sides:
            if self.nights_left and self.dice.random() < (0.7 if side.outcome == "lost" else 0.15):
                self._revise(batch, side.force)

    def _revise(self, batch: Batch, force: str) -> None:
        army = self._army(batch, force)
        usual = army.lists_by_use[0]
        if len(usual.revisions) >= _MOST_REVISIONS:
            return
        if roster := revised(self._game, usual.latest.roster, self.dice):
            answers = list_answers(batch.season(self.id), roster, army.id, usual.id)
            date = self.date + WEEK / 2
            save_list(
                batch, answers | {"date": date.isoformat(), "note": self.dice.choice(_REASONS)}
            )

    def _host(self, batch: Batch, force: str) -> Host:
        army = self._army(batch, force)
        sheet = self._game.sheet(army.lists_by_use[0].latest.roster, batch.season(self.id).rules)
        return Host(force, army.name, sheet.units)

    def _army(self, batch: Batch, force: str) -> Army:
        army = army_of(batch.season(self.id), force)
        assert army is not None
        return army

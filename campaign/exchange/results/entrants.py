"""Which of a campaign's forces each name in a sheet means, adding those that are new."""

from collections import defaultdict
from collections.abc import Sequence

from ...club.batch import Batch
from ...rules.campaign import Force
from ...rules.names import find, spelling
from ...rules.problems import Unreadable
from ..limits import MOST_FORCES
from .games import SheetGame
from .sides import NamedSide


class Entrants:
    def __init__(self, batch: Batch, campaign: str, games: Sequence[SheetGame]) -> None:
        self._batch, self._campaign = batch, campaign
        season = batch.season(campaign)
        self._factions = [(name, key) for key, name in season.game.factions(season.rules).items()]
        self._by_name = {spelling(force.name): force for force in season.forces.values()}
        self._by_player: dict[str, list[Force]] = defaultdict(list)
        for force in season.active():
            self._by_player[spelling(season.player_of(force).name)].append(force)
        self._players = {key: season.player_of(one).name for key, one in self._by_name.items()}
        self._shared = self._shared_names(games)
        self.remarks: dict[str, None] = {}  # in order, once each

    def name_of(self, side: NamedSide) -> str:
        """The name that this side's force has in the campaign, or will be given."""
        key, own = spelling(side.force), self._by_player.get(spelling(side.player), [])
        if not side.force:
            return own[0].name if len(own) == 1 else side.player
        if own and key not in self._by_name:  # "Orks" beside Sam means Sam's Ork Boyz
            factions = find(side.force, self._factions)
            if len(fielded := [force for force in own if force.faction in factions]) == 1:
                return fielded[0].name
        is_own = spelling(self._players.get(key, "")) == spelling(side.player)
        if key in self._shared and side.player and not is_own:
            return f"{side.force} ({side.player})"
        return side.force

    def force(self, side: NamedSide) -> Force:
        name = self.name_of(side)
        key = spelling(name)
        if key not in self._by_name:
            self._by_name[key] = self._add(name, side)
        force, owner = self._by_name[key], self._players[key]
        if side.force and side.player and spelling(owner) != spelling(side.player):
            self.remarks[f"{force.name} are also under {side.player}, but stay {owner}’s."] = None
        return force

    def _add(self, name: str, side: NamedSide) -> Force:
        factions = find(side.faction, self._factions)
        answers = {
            "name": name,
            "player": self._batch.player(side.player or name),
            "faction": factions[0] if len(factions) == 1 else "",
        }
        entry = self._batch.do(self._campaign, "paper-force", answers)
        self._players[spelling(name)] = side.player or name
        return self._batch.season(self._campaign).forces[entry.id]

    def _shared_names(self, games: Sequence[SheetGame]) -> set[str]:
        """Two players who both field "Orks", or whose forces of one name meet, have one each."""
        players: dict[str, set[str]] = defaultdict(set)
        for key, player in self._players.items():
            players[key].add(spelling(player))
        met = set()
        for game in games:
            names = [spelling(side.force) for side in game.sides]
            met |= {name for name in names if names.count(name) > 1}
            for name, side in zip(names, game.sides, strict=True):
                players[name] |= {spelling(side.player)} - {""}
        if sum(map(len, players.values())) > MOST_FORCES or len(players) > MOST_FORCES:
            raise Unreadable(f"A campaign may have {MOST_FORCES:,} forces at most from a sheet.")
        several = (name for name, own in players.items() if len(own) > 1)
        return {name for name in several if name in met or find(name, self._factions)}

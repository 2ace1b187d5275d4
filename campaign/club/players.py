"""Adding, renaming and merging players."""

from dataclasses import dataclass

from ..rules.effects import Effect
from ..rules.interview import Interview, Procedure
from ..rules.questions import Choice, Option, Text
from .state import ClubState, Player


@dataclass(frozen=True)
class PlayerJoined(Effect[ClubState]):
    player: str
    name: str

    def apply(self, state: ClubState) -> None:
        state.players[self.player] = Player(self.player, self.name)

    def subjects(self) -> tuple[str, ...]:
        return (self.player,)

    def sentence(self, state: ClubState) -> str:
        return f"{self.name} joined the club."


@dataclass(frozen=True)
class PlayerRenamed(Effect[ClubState]):
    player: str
    name: str
    was: str

    def apply(self, state: ClubState) -> None:
        if self.player in state.players:
            state.players[self.player] = Player(self.player, self.name)

    def subjects(self) -> tuple[str, ...]:
        return (self.player,)

    def sentence(self, state: ClubState) -> str:
        return f"{self.was} is now called {self.name}."


@dataclass(frozen=True)
class PlayersMerged(Effect[ClubState]):
    player: str
    into: str
    was: str

    def apply(self, state: ClubState) -> None:
        if self.into in state.players and self.player in state.players:
            del state.players[self.player]
            followers = [old for old, now in state.merged.items() if now == self.player]
            state.merged.update(dict.fromkeys([self.player, *followers], self.into))

    def subjects(self) -> tuple[str, ...]:
        return (self.player, self.into)

    def sentence(self, state: ClubState) -> str:
        return f"{self.was}'s record was merged into {state.player(self.into).name}'s."


def add_player(ask: Interview, club: ClubState) -> None:
    name = _unused_name(ask, club, Text("name", "Name"))
    ask.title(f"Added {name}")
    ask.record(PlayerJoined(ask.id, name))


def rename_player(ask: Interview, club: ClubState) -> None:
    player = club.players[ask(Choice("player", "Player", _options(club)))]
    name = _unused_name(ask, club, Text("name", "Name", default=player.name), player.id)
    ask.title(f"Renamed {player.name} to {name}")
    ask.record(PlayerRenamed(player.id, name, player.name))


def merge_players(ask: Interview, club: ClubState) -> None:
    player = club.players[ask(Choice("player", "Player entered twice", _options(club)))]
    others = tuple(option for option in _options(club) if option.id != player.id)
    into = club.players[ask(Choice("into", "Is the same person as", others))]
    ask.title(f"Merged {player.name} into {into.name}")
    ask.record(PlayersMerged(player.id, into.id, player.name))


def _options(club: ClubState) -> tuple[Option, ...]:
    players = sorted(club.players.values(), key=lambda player: player.name.casefold())
    return tuple(Option(player.id, player.name) for player in players)


def _unused_name(ask: Interview, club: ClubState, question: Text, own: str = "") -> str:
    name = ask(question)
    if (other := club.player_named(name)) and other.id != own:
        ask.refuse(f"The club already has a player called {other.name}.")
    return name


PROCEDURES = (
    Procedure("add-player", "Add a player", add_player),
    Procedure("rename-player", "Rename a player", rename_player),
    Procedure("merge-players", "Merge two players", merge_players),
)

"""What a game's report and its sheet need to know, beyond the changes to the rosters."""

from dataclasses import dataclass, field, replace

from ...campaign import Campaign
from ...effects import Effect
from ...wording import listed
from ..effects import FighterEffect
from ..team import Fighter, KillTeam, fighter_named


@dataclass(frozen=True)
class Deployment:
    force: str
    fighters: tuple[str, ...] = ()
    operatives: tuple[Fighter, ...] = ()
    subplot: str = ""
    role: str = ""  # "attacker" or "defender", in missions that have them
    drugs: tuple[str, ...] = ()
    orders: tuple[str, ...] = field(default=(), compare=False)  # such as how many to field

    @classmethod
    def of_all_fit(cls, team: KillTeam) -> "Deployment":
        """What to expect of a team that has not yet mustered."""
        return cls(team.id, tuple(one.id for one in team.fighters.values() if one.is_fit))

    def lineup(self, team: KillTeam) -> list[Fighter]:
        return [*(one for one in team.leader_first if one.id in self.fighters), *self.operatives]


@dataclass(frozen=True)
class Mustered(Effect[Campaign]):
    mission: str
    reminder: str = field(compare=False)  # other words for it make no other game
    sides: tuple[Deployment, ...]

    def apply(self, state: Campaign) -> None:
        """Operatives leave after the game, so nothing lasts."""

    def subjects(self) -> tuple[str, ...]:
        return tuple(side.force for side in self.sides if side.operatives)

    def sentence(self, state: Campaign) -> str:
        return " ".join(
            f"{listed(one.name for one in side.operatives)} fought for {state.name_of(side.force)}."
            for side in self.sides
            if side.operatives
        )


@dataclass(frozen=True)
class TakedownCredited(FighterEffect):
    """Changes nobody, since credits are counted from the history."""

    victim: str
    victim_name: str
    operative_name: str = ""  # where the credit goes to someone on no roster

    def subjects(self) -> tuple[str, ...]:
        return (self.team, self.fighter, self.victim)

    def doer(self, state: Campaign) -> tuple[str, str]:
        return self.fighter, self.operative_name or fighter_named(state, self.fighter, self.team)

    def predicate(self, state: Campaign) -> str:
        return f"took down {self.victim_name}"


@dataclass(frozen=True)
class TakenOut(FighterEffect):
    injury: str  # what it does has effects of its own

    def predicate(self, state: Campaign) -> str:
        return f"went out of action ({self.injury})" if self.injury else "went out of action"


@dataclass(frozen=True)
class GameScored(Effect[Campaign]):
    """The caches that each side gained, which are known only after the result."""

    game: str
    scores: tuple[int | None, ...]

    def apply(self, state: Campaign) -> None:
        if game := state.games.get(self.game):
            scored = zip(game.sides, self.scores, strict=False)
            sides = tuple(replace(side, score=score) for side, score in scored)
            state.games[game.id] = replace(game, sides=sides)

    def sentence(self, state: Campaign) -> str:
        return ""

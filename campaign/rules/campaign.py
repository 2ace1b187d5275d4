"""A campaign as any game's rules see it, and the effects that all games share."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args

from .catalogue import BOOK, Overlay
from .effects import Effect, S_contra
from .interview import Interview, State
from .wording import listed

Outcome = Literal["won", "drawn", "lost"]
Standing = Literal["active", "retired", "disbanded"]

GUEST = "guest:"
"""With a name after it, this stands for a visitor wherever a force's id is needed."""


@dataclass(frozen=True)
class Force:
    """A kill team or army in one campaign. Each game adds its own fields in a subclass."""

    id: str
    name: str
    player: str
    faction: str = ""  # a catalogue id; empty where a paper force did not say
    status: Standing = "active"

    @property
    def tally(self) -> int:
        """The figure that the campaign is a race in, if it is one."""
        return 0


@dataclass(frozen=True)
class Side:
    force: str  # empty for a guest
    outcome: Outcome
    score: int | None = None  # caches gained, or victory points
    guest: str = ""
    routed: int | None = None  # the enemy's points that this side routed


@dataclass(frozen=True)
class Played:
    """A game as the league sees it. Its id is its entry's."""

    id: str
    date: datetime.date
    sides: tuple[Side, ...]
    mission: str = ""  # by name, since clubs make up their own
    kind: Literal["full", "result", "concession", "bye"] = "full"
    notes: str = ""
    round: int = 0  # from 1, where it was part of one
    table: str = ""  # the id of the round in which it settles one

    @property
    def was_fought(self) -> bool:
        """Byes and concessions say nothing of how anyone plays."""
        return self.kind in ("full", "result")

    @property
    def best_first(self) -> list[Side]:
        """As a sentence names them, and so as any scores beside it must come."""
        return sorted(self.sides, key=lambda side: get_args(Outcome).index(side.outcome))

    def side_of(self, force: str) -> Side | None:
        return next((side for side in self.sides if side.force == force), None)


@dataclass(frozen=True)
class Booking:
    """What the club's league says of a game that is about to be played."""

    table: str = ""
    mission: str = ""  # by name
    limit: int = 0  # in points
    leeway: int = 0  # either side of the limit
    frozen: bool = False  # the rosters stay as they are, whatever befalls them
    phase: str = ""


@dataclass(frozen=True)
class Prize:
    """What a force takes by reaching the book's own goal."""

    effect: Effect[Any]
    name: str = "the campaign"
    aim: str = "victory"  # as in "one win from victory"


@dataclass(frozen=True)
class Referee:
    """Speaks for the club's league where a game's rules leave off. This one has no league."""

    def book(
        self, ask: Interview, campaign: "Campaign", date: datetime.date, forces: Sequence[str]
    ) -> Booking:
        """Once it is known who plays. It may ask at which table, warn or refuse."""
        return Booking()

    def check(self, ask: Interview, campaign: "Campaign", game: Played) -> None:
        """Once the result is known, and before it is recorded."""

    def is_friendly(self, campaign: "Campaign", game: str, force: str) -> bool:
        """Whether a game, once recorded, is outside the league for a force that was in it."""
        return False

    def places(self, campaign: "Campaign", date: datetime.date) -> Mapping[str, int]:
        """Each force's place in the table or on the ladder, from 1."""
        return {}

    def prize(self, campaign: "Campaign", force: str) -> Prize | None:
        return None if campaign.victor else Prize(CampaignWon(force))


@dataclass
class Campaign(State):
    forces: dict[str, Force] = field(default_factory=dict)
    games: dict[str, Played] = field(default_factory=dict)  # in the order of play
    overlay: Overlay = BOOK
    victor: str = ""
    referee: Referee = field(default=Referee(), compare=False, repr=False)

    def update(self, force: str, **changes: Any) -> None:
        if force in self.forces:
            self.forces[force] = replace(self.forces[force], **changes)

    def name_of(self, force: str) -> str:
        if force in self.forces:
            return self.forces[force].name
        return force.removeprefix(GUEST) if force.startswith(GUEST) else "A force since removed"

    def side_name(self, side: Side) -> str:
        return side.guest or self.name_of(side.force)

    def active(self) -> list[Force]:
        forces = (force for force in self.forces.values() if force.status == "active")
        return sorted(forces, key=lambda force: force.name.casefold())


@dataclass(frozen=True)
class GamePlayed(Effect[Campaign]):
    game: Played

    def apply(self, state: Campaign) -> None:
        state.games[self.game.id] = self.game

    def subjects(self) -> tuple[str, ...]:
        return tuple(side.force for side in self.game.sides if side.force)

    def sentence(self, state: Campaign) -> str:
        def named(outcome: Outcome) -> list[str]:
            return [state.side_name(s) for s in self.game.sides if s.outcome == outcome]

        won, drawn, lost = named("won"), named("drawn"), named("lost")
        where = f" in {self.game.mission}" if self.game.mission else ""
        if self.game.kind == "bye":
            return f"{listed(won + drawn + lost)} had a bye."
        if self.game.kind == "concession":
            ending = f"conceded to {listed(won)}" if won else "forfeited their game"
            return f"{listed(lost)} {ending}."
        if won:
            return f"{listed(won)} beat {listed(drawn + lost)}{where}."
        ahead = f", ahead of {listed(lost)}" if lost else ""
        return f"{listed(drawn)} drew{where}{ahead}."


@dataclass(frozen=True)
class ForceEffect(Effect[S_contra]):
    """One that belongs in the history of a single force."""

    force: str

    def subjects(self) -> tuple[str, ...]:
        return (self.force,)


@dataclass(frozen=True)
class CampaignWon(ForceEffect[Campaign]):
    is_news = True

    def apply(self, state: Campaign) -> None:
        if self.force in state.forces:
            state.victor = state.victor or self.force

    def sentence(self, state: Campaign) -> str:
        return f"{state.name_of(self.force)} won the campaign!"


@dataclass(frozen=True)
class StandingChanged(ForceEffect[Campaign]):
    status: Standing
    is_news = True

    def apply(self, state: Campaign) -> None:
        state.update(self.force, status=self.status)

    def sentence(self, state: Campaign) -> str:
        verb = "came back to the campaign" if self.status == "active" else self.status
        return f"{state.name_of(self.force)} {verb}."


@dataclass(frozen=True)
class Noted(Effect[Any]):
    """Something for the record that changes nothing, such as an organiser's reason."""

    text: str
    about: tuple[str, ...] = ()

    def apply(self, state: Any) -> None:
        """The entry itself is the record."""

    def subjects(self) -> tuple[str, ...]:
        return self.about

    def sentence(self, state: Any) -> str:
        return self.text

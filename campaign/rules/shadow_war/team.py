"""A kill team and its fighters, as the journal leaves them."""

import datetime
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from ..campaign import GUEST, Campaign, Force
from .schema import Role


@dataclass(frozen=True)
class Gear:
    id: str
    item: str  # a catalogue id; empty for a typed-in item
    paid: int = 0
    starting: bool = False
    fittings: tuple["Gear", ...] = ()
    typed_name: str = ""


@dataclass(frozen=True)
class Injury:
    """A lasting one, from a club's own table."""

    name: str
    reminder: str = ""
    lowers: tuple[str, ...] = ()  # characteristics, by 1 each


@dataclass(frozen=True)
class Fighter:
    id: str
    name: str
    type: str
    role: Role  # a successor or a promoted Cultist has another role than their type's
    cost: int = 0  # of their present type, when they became it
    gear: tuple[Gear, ...] = ()  # starting wargear too, even where something bought displaces it
    mark: str = ""
    bonus: str = ""  # the characteristic raised on recruitment
    advances: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    adjustments: Mapping[str, int] = field(default_factory=dict)  # to the profile, by other means
    missions: int = 0  # Mission Completed marks
    frenzy: bool = False
    hatreds: tuple[str, ...] = ()  # enemy fighters; see `living_hatreds`
    other_hatreds: tuple[str, ...] = ()  # by name, where the enemy has no roster here
    recovering: bool = False
    captor: str = ""  # the team that holds them
    story: tuple[str, ...] = ()  # brought from an earlier team
    injuries: tuple[Injury, ...] = ()

    @property
    def is_fit(self) -> bool:
        return not (self.captor or self.recovering)


Fate = Literal["slain", "lost in captivity", "dismissed", "removed"]


@dataclass(frozen=True)
class Departed:
    fighter: Fighter
    fate: Fate
    game: str = ""
    date: datetime.date | None = None


@dataclass(frozen=True)
class Supplies:
    """A Resupply that waits to be done. Points owed for captives and a traded cache come on top."""

    game: str
    points: int = 0
    swaps_only: bool = False  # the leader was slain


@dataclass(frozen=True)
class KillTeam(Force):
    sub_faction: str = ""
    fighters: Mapping[str, Fighter] = field(default_factory=dict)  # in roster order, captives too
    platform: Gear | None = None
    caches: int = 0
    supplies: Supplies | None = None
    owed: int = 0  # points for lost captives, kept for the next Recruit or Rearm
    departed: tuple[Departed, ...] = ()
    on_paper: bool = False  # the player keeps the roster
    painted: bool = False  # as last said, where that earns a reward

    @property
    def tally(self) -> int:
        return self.caches

    @property
    def leader_first(self) -> list[Fighter]:
        return sorted(self.fighters.values(), key=lambda one: one.role != "leader")

    @property
    def leader(self) -> Fighter | None:
        return next((one for one in self.fighters.values() if one.role == "leader"), None)


@dataclass(frozen=True)
class Captive:
    fighter: Fighter
    team: KillTeam

    @property
    def captor(self) -> str:
        return self.fighter.captor


def team_of(campaign: Campaign, force: str) -> KillTeam | None:
    team = campaign.forces.get(force)
    return team if isinstance(team, KillTeam) else None


def teams(campaign: Campaign) -> Iterator[KillTeam]:
    return (team for team in campaign.forces.values() if isinstance(team, KillTeam))


def can_hold_captives(campaign: Campaign, force: str) -> bool:
    captor = campaign.forces.get(force)
    return captor.status == "active" if captor else force.startswith(GUEST)


def captives(campaign: Campaign) -> Iterator[Captive]:
    """Those with a team to go back to."""
    for team in teams(campaign):
        if team.status == "active":
            yield from (Captive(one, team) for one in team.fighters.values() if one.captor)


def fighter_named(campaign: Campaign, fighter: str, force: str = "") -> str:
    """Any fighter's name, whether on a roster or gone. Naming their team shortens the search."""
    own = team_of(campaign, force)
    for team in [own] if own else teams(campaign):
        if fighter in team.fighters:
            return team.fighters[fighter].name
        for one in team.departed:
            if one.fighter.id == fighter:
                return one.fighter.name
    return "A fighter since removed"


def hatred_names(campaign: Campaign, fighter: Fighter) -> list[str]:
    named = [f"{enemy.name} ({team.name})" for enemy, team in living_hatreds(campaign, fighter)]
    return [*named, *fighter.other_hatreds]


def living_hatreds(campaign: Campaign, fighter: Fighter) -> list[tuple[Fighter, KillTeam]]:
    """A hatred lapses when its object is gone."""
    active = [team for team in teams(campaign) if team.status == "active"]
    return [
        (team.fighters[enemy], team)
        for enemy in fighter.hatreds
        for team in active
        if enemy in team.fighters
    ]

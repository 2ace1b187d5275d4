"""What can happen to a kill team or a fighter in and between games."""

import datetime
from abc import abstractmethod
from dataclasses import dataclass, field, replace

from ..campaign import Campaign
from ..effects import Effect, Milestone
from ..narration import Deed
from ..wording import counted, listed
from .book import book_for
from .schema import CHARACTERISTIC_NAMES, Role
from .team import (
    Departed,
    Fate,
    Fighter,
    Gear,
    Injury,
    KillTeam,
    Supplies,
    can_hold_captives,
    fighter_named,
    team_of,
)


@dataclass(frozen=True)
class TeamEffect(Effect[Campaign]):
    team: str

    @abstractmethod
    def changed(self, team: KillTeam) -> KillTeam: ...

    def apply(self, state: Campaign) -> None:
        if team := team_of(state, self.team):
            state.forces[team.id] = self.changed(team)

    def subjects(self) -> tuple[str, ...]:
        return (self.team,)


@dataclass(frozen=True)
class FighterEffect(TeamEffect, Deed[Campaign]):
    fighter: str

    def altered(self, fighter: Fighter) -> Fighter:
        return fighter

    def changed(self, team: KillTeam) -> KillTeam:
        if self.fighter not in team.fighters:
            return team
        altered = self.altered(team.fighters[self.fighter])
        return replace(team, fighters={**team.fighters, self.fighter: altered})

    def subjects(self) -> tuple[str, ...]:
        return (self.team, self.fighter)

    def doer(self, state: Campaign) -> tuple[str, str]:
        return self.fighter, fighter_named(state, self.fighter, self.team)


@dataclass(frozen=True)
class CachesChanged(TeamEffect):
    by: int
    reason: str

    def changed(self, team: KillTeam) -> KillTeam:
        return replace(team, caches=max(0, team.caches + self.by))

    def sentence(self, state: Campaign) -> str:
        book = book_for(state.overlay)
        if not self.by:
            none = f"no {book.settings.caches_name}"
            return f"{state.name_of(self.team)} gained {none}: {self.reason}."
        change = f"{'gained' if self.by > 0 else 'gave up'} {book.caches(abs(self.by))}"
        return f"{state.name_of(self.team)} {change}{_because(self.reason)}."


def _because(reason: str) -> str:
    return f" {reason}" if reason.startswith(("for ", "as ")) else f": {reason}"


@dataclass(frozen=True)
class SuppliesGranted(TeamEffect):
    supplies: Supplies

    def changed(self, team: KillTeam) -> KillTeam:
        return replace(team, supplies=self.supplies)

    def sentence(self, state: Campaign) -> str:
        if self.supplies.swaps_only:
            return f"{state.name_of(self.team)} could swap gear, but not Recruit or Rearm."
        return f"{state.name_of(self.team)} earned {self.supplies.points} points for Resupply."


@dataclass(frozen=True)
class ResupplyWaived(TeamEffect):
    def changed(self, team: KillTeam) -> KillTeam:
        return replace(team, supplies=None)

    def sentence(self, state: Campaign) -> str:
        return f"{state.name_of(self.team)} went without their last Resupply."


@dataclass(frozen=True)
class PointsOwed(TeamEffect):
    points: int

    def changed(self, team: KillTeam) -> KillTeam:
        return replace(team, owed=team.owed + self.points)

    def sentence(self, state: Campaign) -> str:
        name = state.name_of(self.team)
        return f"The lost captives gave {name} {self.points} points for a Recruit or Rearm."


@dataclass(frozen=True)
class PointsGranted(TeamEffect):
    """They join the Resupply that is waiting, or begin one."""

    points: int
    reason: str
    entry: str

    def changed(self, team: KillTeam) -> KillTeam:
        waiting = team.supplies or Supplies(self.entry)
        if team.on_paper:
            return team
        if waiting.swaps_only:
            return replace(team, owed=team.owed + self.points)
        return replace(team, supplies=replace(waiting, points=waiting.points + self.points))

    def sentence(self, state: Campaign) -> str:
        points = counted(self.points, "Resupply point")
        return f"{state.name_of(self.team)} gained {points}{_because(self.reason)}."


@dataclass(frozen=True)
class PaintingNoted(TeamEffect):
    painted: bool

    def changed(self, team: KillTeam) -> KillTeam:
        return replace(team, painted=self.painted)

    def sentence(self, state: Campaign) -> str:
        return f"{state.name_of(self.team)} took the field fully painted." * self.painted


@dataclass(frozen=True)
class FighterLeft(FighterEffect):
    fate: Fate
    game: str = ""
    date: datetime.date | None = None
    is_news = True

    def changed(self, team: KillTeam) -> KillTeam:
        fighters = dict(team.fighters)
        if (gone := fighters.pop(self.fighter, None)) is None:
            return team
        departed = Departed(gone, self.fate, self.game, self.date)
        return replace(team, fighters=fighters, departed=(*team.departed, departed))

    @property
    def milestone(self) -> Milestone | None:
        return "death" if self.fate in ("slain", "lost in captivity") else None

    def predicate(self, state: Campaign) -> str:
        return f"was {self.fate}"


@dataclass(frozen=True)
class FighterCaptured(FighterEffect):
    captor: str
    is_news = True

    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, captor=self.captor)

    def apply(self, state: Campaign) -> None:
        if can_hold_captives(state, self.captor):
            super().apply(state)

    def subjects(self) -> tuple[str, ...]:
        return (self.team, self.fighter, self.captor)

    @property
    def milestone(self) -> Milestone | None:
        return "capture"

    def predicate(self, state: Campaign) -> str:
        return f"was captured by {state.name_of(self.captor)}"


@dataclass(frozen=True)
class FighterFreed(FighterEffect):
    how: str  # such as "rescued"

    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, captor="")

    def predicate(self, state: Campaign) -> str:
        return f"was {self.how}"


@dataclass(frozen=True)
class MissesNextMission(FighterEffect):
    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, recovering=True)

    def predicate(self, state: Campaign) -> str:
        return "had to miss the next game"


@dataclass(frozen=True)
class Recovered(FighterEffect):
    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, recovering=False)

    def predicate(self, state: Campaign) -> str:
        return "was fit to fight again"


@dataclass(frozen=True)
class FrenzyGained(FighterEffect):
    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, frenzy=True)

    def predicate(self, state: Campaign) -> str:
        return "gained Frenzy"


@dataclass(frozen=True)
class InjurySuffered(FighterEffect):
    injury: Injury

    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, injuries=(*fighter.injuries, self.injury))

    def predicate(self, state: Campaign) -> str:
        losses = listed(f"-1 {CHARACTERISTIC_NAMES[one]}" for one in self.injury.lowers)
        return f"was left with {losses or 'a lasting injury'}"


@dataclass(frozen=True)
class HatredGained(FighterEffect):
    enemy: str

    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, hatreds=tuple(dict.fromkeys((*fighter.hatreds, self.enemy))))

    def predicate(self, state: Campaign) -> str:
        return f"came to hate {fighter_named(state, self.enemy)}"


@dataclass(frozen=True)
class HatredNoted(FighterEffect):
    enemy_name: str

    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, other_hatreds=(*fighter.other_hatreds, self.enemy_name))

    def predicate(self, state: Campaign) -> str:
        return f"came to hate {self.enemy_name}"


@dataclass(frozen=True)
class CharacteristicRaised(FighterEffect):
    characteristic: str

    def altered(self, fighter: Fighter) -> Fighter:
        advances = dict.fromkeys((*fighter.advances, self.characteristic))
        return replace(fighter, advances=tuple(advances))

    def predicate(self, state: Campaign) -> str:
        return f"gained +1 {CHARACTERISTIC_NAMES[self.characteristic]}"


@dataclass(frozen=True)
class SkillGained(FighterEffect):
    skill: str

    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, skills=tuple(dict.fromkeys((*fighter.skills, self.skill))))

    def predicate(self, state: Campaign) -> str:
        return f"learned {book_for(state.overlay).skill(self.skill).name}"


@dataclass(frozen=True)
class MissionCompleted(FighterEffect):
    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, missions=fighter.missions + 1)

    def predicate(self, state: Campaign) -> str:
        return "earned a Mission Completed mark"


@dataclass(frozen=True)
class Promoted(FighterEffect):
    type: str
    type_name: str
    cost: int
    role: Role = "trooper"
    bonus: str = ""
    lost: tuple[str, ...] = ()  # gear, by id
    issued: tuple[Gear, ...] = ()  # a weapon, then any new armour
    worth: int = field(default=0, compare=False)  # of that weapon; format 1 did not note it

    def altered(self, fighter: Fighter) -> Fighter:
        if fighter.role != "recruit":  # an inserted game has promoted them already
            return fighter
        # The weapon is theirs as if bought, so it has a value and can be handed over.
        owned = [replace(one, starting=False, paid=self.worth) for one in self.issued[:1]]
        gear = (*(one for one in fighter.gear if one.id not in self.lost), *owned, *self.issued[1:])
        changes = replace(fighter, type=self.type, role=self.role, cost=self.cost)
        return replace(changes, bonus=self.bonus, gear=gear)

    @property
    def milestone(self) -> Milestone | None:
        return "promotion"

    def predicate(self, state: Campaign) -> str:
        bonus = f", with +1 {CHARACTERISTIC_NAMES[self.bonus]}" if self.bonus else ""
        return f"was promoted to {self.type_name}{bonus}"


@dataclass(frozen=True)
class TookCommand(FighterEffect):
    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, role="leader")

    @property
    def milestone(self) -> Milestone | None:
        return "promotion"

    def predicate(self, state: Campaign) -> str:
        return f"took command of {state.name_of(self.team)}"

"""Changes to a fighter that only an organiser can make."""

from dataclasses import dataclass, replace

from ...campaign import Campaign
from ..building.equipment import with_gear, without_gear
from ..effects import FighterEffect
from ..schema import CHARACTERISTIC_NAMES, Role
from ..team import Fighter, Gear, KillTeam


@dataclass(frozen=True)
class FighterReturned(FighterEffect):
    def changed(self, team: KillTeam) -> KillTeam:
        back = next((one for one in team.departed if one.fighter.id == self.fighter), None)
        if back is None:
            return team
        deposed = back.fighter.role == "leader" and team.leader is not None
        fighter = replace(back.fighter, captor="", role="trooper" if deposed else back.fighter.role)
        departed = tuple(one for one in team.departed if one is not back)
        return replace(team, fighters={**team.fighters, fighter.id: fighter}, departed=departed)

    def predicate(self, state: Campaign) -> str:
        return "came back to the roster"


@dataclass(frozen=True)
class SteppedDown(FighterEffect):
    role: Role

    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, role=self.role)

    def predicate(self, state: Campaign) -> str:
        return "stepped down as leader"


@dataclass(frozen=True)
class TraitLost(FighterEffect):
    """A skill, advance or hatred by its id, a lasting injury by its name, or "frenzy"."""

    trait: str
    name: str

    def altered(self, fighter: Fighter) -> Fighter:
        def less(traits: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(one for one in traits if one != self.trait)

        healed = next((one for one in fighter.injuries if one.name == self.trait), None)
        return replace(
            fighter,
            skills=less(fighter.skills),
            advances=less(fighter.advances),
            hatreds=less(fighter.hatreds),
            other_hatreds=less(fighter.other_hatreds),
            injuries=tuple(one for one in fighter.injuries if one is not healed),
            frenzy=fighter.frenzy and self.trait != "frenzy",
        )

    def predicate(self, state: Campaign) -> str:
        return f"lost {self.name}"


@dataclass(frozen=True)
class ProfileAdjusted(FighterEffect):
    characteristic: str
    by: int

    def altered(self, fighter: Fighter) -> Fighter:
        total = fighter.adjustments.get(self.characteristic, 0) + self.by
        return replace(fighter, adjustments={**fighter.adjustments, self.characteristic: total})

    def predicate(self, state: Campaign) -> str:
        return f"was given {self.by:+} {CHARACTERISTIC_NAMES[self.characteristic]}"


@dataclass(frozen=True)
class MarksAdjusted(FighterEffect):
    by: int

    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, missions=max(0, fighter.missions + self.by))

    def predicate(self, state: Campaign) -> str:
        return f"was given {self.by:+} Mission Completed"


@dataclass(frozen=True)
class GearGranted(FighterEffect):
    gear: Gear
    name: str
    onto: str = ""

    def altered(self, fighter: Fighter) -> Fighter:
        return with_gear(fighter, self.gear, self.onto)

    def predicate(self, state: Campaign) -> str:
        return f"was issued: {self.name}"


@dataclass(frozen=True)
class GearConfiscated(FighterEffect):
    gear: str
    name: str

    def altered(self, fighter: Fighter) -> Fighter:
        return without_gear(fighter, self.gear)

    def predicate(self, state: Campaign) -> str:
        return f"handed in: {self.name}"

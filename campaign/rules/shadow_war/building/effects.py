"""What enlisting and Resupply do to a kill team."""

from dataclasses import dataclass, replace
from typing import Literal

from ...campaign import Campaign
from ...effects import Effect
from ...narration import Deed
from ...wording import counted
from ..book import book_for
from ..effects import FighterEffect, TeamEffect
from ..team import Fighter, Gear, KillTeam, fighter_named, team_of
from .equipment import find_gear, full_name, in_a_sentence, paid_for, with_gear, without_gear

Action = Literal["", "Recruit", "Rearm"]


def _described(state: Campaign, team: str, gear: Gear) -> str:
    owner = team_of(state, team)
    if owner is None or not owner.faction:
        return "equipment"
    return in_a_sentence(full_name(book_for(state.overlay).codex(owner.faction), gear))


def _for_weapon(state: Campaign, team: str, weapon: str) -> str:
    """Empty once the weapon has been given up."""
    owner = team_of(state, team)
    served = (*owner.fighters.values(), *(one.fighter for one in owner.departed)) if owner else ()
    gear = next(filter(None, (find_gear(one, weapon) for one in served)), None)
    return f" for the {_described(state, team, replace(gear, fittings=()))}" if gear else ""


def _price(gear: Gear) -> str:
    return counted(paid_for([gear]), "point")


@dataclass(frozen=True)
class TeamEnlisted(Effect[Campaign]):
    team: KillTeam

    def apply(self, state: Campaign) -> None:
        state.forces[self.team.id] = self.team

    def subjects(self) -> tuple[str, ...]:
        return (self.team.id, self.team.player, *self.team.fighters)

    def sentence(self, state: Campaign) -> str:
        book = book_for(state.overlay)
        caches = f" and {book.caches(self.team.caches)}" if self.team.caches else ""
        fighters = counted(len(self.team.fighters), "fighter")
        return f"{self.team.name} joined the campaign with {fighters}{caches}."


@dataclass(frozen=True)
class RosterEntered(TeamEffect):
    """A team that was kept on paper is now kept here."""

    faction: str
    sub_faction: str
    fighters: tuple[Fighter, ...]
    platform: Gear | None = None

    def changed(self, team: KillTeam) -> KillTeam:
        return replace(
            team,
            faction=self.faction,
            sub_faction=self.sub_faction,
            fighters={fighter.id: fighter for fighter in self.fighters},
            platform=self.platform,
            on_paper=False,
        )

    def subjects(self) -> tuple[str, ...]:
        return (self.team, *(fighter.id for fighter in self.fighters))

    def sentence(self, state: Campaign) -> str:
        fighters = counted(len(self.fighters), "fighter")
        return f"{state.name_of(self.team)} entered their roster of {fighters}."


@dataclass(frozen=True)
class RosterRevised(RosterEntered):
    def sentence(self, state: Campaign) -> str:
        fighters = counted(len(self.fighters), "fighter")
        return f"{state.name_of(self.team)} changed their list, and will start with {fighters}."


@dataclass(frozen=True)
class FighterRecruited(TeamEffect, Deed[Campaign]):
    recruit: Fighter
    type_name: str
    paid: int

    def changed(self, team: KillTeam) -> KillTeam:
        return replace(team, fighters={**team.fighters, self.recruit.id: self.recruit})

    def subjects(self) -> tuple[str, ...]:
        return (self.team, self.recruit.id)

    def doer(self, state: Campaign) -> tuple[str, str]:
        return self.team, state.name_of(self.team)

    def predicate(self, state: Campaign) -> str:
        return f"recruited {self.recruit.name} ({self.type_name}, {counted(self.paid, 'point')})"


@dataclass(frozen=True)
class ItemBought(FighterEffect):
    gear: Gear  # with the price paid
    onto: str = ""  # the weapon, for a fitting

    def altered(self, fighter: Fighter) -> Fighter:
        return with_gear(fighter, self.gear, self.onto)

    def predicate(self, state: Campaign) -> str:
        purpose = _for_weapon(state, self.team, self.onto) if self.onto else ""
        item = _described(state, self.team, self.gear)
        return f"bought the {item}{purpose} ({_price(self.gear)})"


@dataclass(frozen=True)
class ItemGivenUp(FighterEffect):
    gear: Gear

    def altered(self, fighter: Fighter) -> Fighter:
        return without_gear(fighter, self.gear.id)

    def predicate(self, state: Campaign) -> str:
        return f"gave up the {_described(state, self.team, self.gear)}"


@dataclass(frozen=True)
class ItemHandedOver(TeamEffect):
    giver: str
    receiver: str
    gear: Gear

    def changed(self, team: KillTeam) -> KillTeam:
        giver, receiver = team.fighters.get(self.giver), team.fighters.get(self.receiver)
        if not (giver and receiver and (gear := find_gear(giver, self.gear.id))):
            return team
        both = {giver.id: without_gear(giver, gear.id), receiver.id: with_gear(receiver, gear)}
        return replace(team, fighters={**team.fighters, **both})

    def subjects(self) -> tuple[str, ...]:
        return (self.team, self.giver, self.receiver)

    def sentence(self, state: Campaign) -> str:
        giver, receiver = (
            fighter_named(state, one, self.team) for one in (self.giver, self.receiver)
        )
        return f"{giver} handed the {_described(state, self.team, self.gear)} to {receiver}."


@dataclass(frozen=True)
class PlatformChanged(TeamEffect):
    weapon: Gear | None = None

    def changed(self, team: KillTeam) -> KillTeam:
        return replace(team, platform=self.weapon)

    def sentence(self, state: Campaign) -> str:
        name = state.name_of(self.team)
        if self.weapon is None:
            return f"{name} gave up their weapon platform."
        weapon = _described(state, self.team, self.weapon)
        return f"{name} bought a platform with the {weapon} for {_price(self.weapon)}."


@dataclass(frozen=True)
class Resupplied(TeamEffect):
    game: str
    action: Action = ""
    spent: int = 0
    budget: int = 0

    def changed(self, team: KillTeam) -> KillTeam:
        return replace(team, supplies=None, owed=0 if self.action else team.owed)

    def sentence(self, state: Campaign) -> str:
        name = state.name_of(self.team)
        if not self.action:
            return f"{name} finished their Resupply without buying anything."
        return f"That used {self.spent} of the {self.budget} points that {name} had."


@dataclass(frozen=True)
class FighterRenamed(FighterEffect):
    name: str
    was: str

    def altered(self, fighter: Fighter) -> Fighter:
        return replace(fighter, name=self.name)

    def doer(self, state: Campaign) -> tuple[str, str]:
        return self.fighter, self.was

    def predicate(self, state: Campaign) -> str:
        return f"took the name {self.name}"


@dataclass(frozen=True)
class FightersReordered(TeamEffect):
    order: tuple[str, ...]

    def changed(self, team: KillTeam) -> KillTeam:
        keys = dict.fromkeys((*self.order, *team.fighters))
        return replace(team, fighters={k: team.fighters[k] for k in keys if k in team.fighters})

    def sentence(self, state: Campaign) -> str:
        return ""

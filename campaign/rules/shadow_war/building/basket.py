"""A Resupply as a list of changes, which still makes sense if an earlier game is corrected.

The builder edits a whole roster. `basket_between` turns that into changes, and `effects_of` and
`roster_after` turn them back.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..book import Book
from ..effects import FighterLeft, TeamEffect
from ..team import Fighter, Gear, KillTeam
from .effects import (
    Action,
    FighterRecruited,
    ItemBought,
    ItemGivenUp,
    ItemHandedOver,
    PlatformChanged,
)
from .equipment import find_gear, paid_for, pieces
from .inspection import named_by_type
from .roster import Roster, as_it_stands, fighter_value


@dataclass(frozen=True)
class Purchase:
    fighter: str
    gear: Gear  # with the price paid
    onto: str = ""  # the weapon, for a fitting


@dataclass(frozen=True)
class Handover:
    giver: str
    gear: str
    receiver: str = ""  # gear given to nobody is lost


@dataclass(frozen=True)
class Basket:
    traded: bool = False  # a cache, for more points
    recruits: tuple[Fighter, ...] = ()
    purchases: tuple[Purchase, ...] = ()
    handovers: tuple[Handover, ...] = ()
    dismissed: tuple[str, ...] = ()
    platform: Gear | None = None  # newly bought
    platform_given_up: bool = False

    @property
    def rearms(self) -> bool:
        return bool(self.purchases or self.platform)

    @property
    def action(self) -> Action:
        return "Recruit" if self.recruits else "Rearm" if self.rearms else ""

    def cost(self, book: Book) -> int:
        gear = [one.gear for one in self.purchases] + ([self.platform] if self.platform else [])
        return paid_for(gear) + sum(fighter_value(book, one) for one in self.recruits)


def basket_between(team: KillTeam, roster: Roster, traded: bool = False) -> Basket:
    """What turns the team into this roster."""
    owned = {gear.id for one in team.fighters.values() for gear in pieces(one.gear)}
    holders = {gear.id: one.id for one in roster.fighters for gear in pieces(one.gear)}
    hired = (one for one in roster.fighters if one.id not in team.fighters)
    staying = [one for one in roster.fighters if one.id in team.fighters]
    new_platform = roster.platform != team.platform
    return Basket(
        traded,
        tuple(replace(one, gear=tuple(g for g in one.gear if g.id not in owned)) for one in hired),
        tuple(one for fighter in staying for one in _purchases(fighter, owned)),
        tuple(
            one
            for fighter in team.fighters.values()
            for one in _handovers(fighter, holders, roster.fighter(fighter.id) is not None)
        ),
        tuple(key for key in team.fighters if roster.fighter(key) is None),
        roster.platform if new_platform else None,
        new_platform and team.platform is not None,
    )


def _purchases(fighter: Fighter, owned: set[str]) -> Iterator[Purchase]:
    for gear in fighter.gear:
        if gear.id not in owned:
            yield Purchase(fighter.id, gear)
        else:
            new = (one for one in gear.fittings if one.id not in owned)
            yield from (Purchase(fighter.id, one, gear.id) for one in new)


def _handovers(fighter: Fighter, holders: dict[str, str], stays: bool) -> Iterator[Handover]:
    """What a dismissed fighter still holds simply leaves with them."""
    for gear in fighter.gear:
        holder = holders.get(gear.id, "")
        if holder:
            yield from (Handover(fighter.id, f.id) for f in gear.fittings if f.id not in holders)
        if holder != fighter.id and (holder or stays):
            yield Handover(fighter.id, gear.id, holder)


def effects_of(book: Book, team: KillTeam, basket: Basket) -> list[TeamEffect]:
    """Changes that concern a fighter or an item now gone are left out."""
    codex = book.codex(team.faction)
    effects: list[TeamEffect] = [
        FighterRecruited(team.id, one, codex.types[one.type].name, fighter_value(book, one))
        for one in named_by_type(codex, basket.recruits, team.fighters.values())
    ]
    for one in basket.handovers:
        giver = team.fighters.get(one.giver)
        if gear := giver and find_gear(giver, one.gear):
            effects.append(
                ItemHandedOver(team.id, one.giver, one.receiver, gear)
                if one.receiver
                else ItemGivenUp(team.id, one.giver, gear)
            )
    purchases = (one for one in basket.purchases if one.fighter in team.fighters)
    effects += [ItemBought(team.id, one.fighter, one.gear, one.onto) for one in purchases]
    game = team.supplies.game if team.supplies else ""
    dismissed = (key for key in basket.dismissed if key in team.fighters)
    effects += [FighterLeft(team.id, key, "dismissed", game) for key in dismissed]
    if basket.platform_given_up and team.platform:
        effects.append(PlatformChanged(team.id))
    if basket.platform:
        effects.append(PlatformChanged(team.id, basket.platform))
    return effects


def roster_after(book: Book, team: KillTeam, basket: Basket) -> Roster:
    for effect in effects_of(book, team, basket):
        team = effect.changed(team)
    return as_it_stands(team)

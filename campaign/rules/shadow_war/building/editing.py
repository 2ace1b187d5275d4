"""Changes to a roster in the builder. Each gives a new roster, legal or not."""

from dataclasses import dataclass, replace
from random import Random

from ...codec import new_id
from ..book import Book
from ..schema import Role
from ..team import Fighter, Gear
from .equipment import find_gear, with_gear, without_gear
from .inspection import type_objection
from .limits import made_worse
from .quartermaster import Quartermaster, bought
from .roster import Roster, new_fighter, stores_for
from .suggestions import suggest_name


@dataclass(frozen=True)
class Candidate:
    """A type of fighter that the builder offers."""

    type: str
    name: str
    role: Role
    cost: int
    barred: str = ""
    changed: str = ""


def candidates(book: Book, roster: Roster) -> list[Candidate]:
    """Too many new recruits bars nobody, since adding others can still mend it."""
    codex = book.codex(roster.faction)

    def objection(key: str) -> str:
        after = (*roster.fighters, new_fighter(codex, key, "", ""))
        broken = made_worse(codex, roster.fighters, after)
        rules = (limit.rule for limit in broken if not limit.through_losses)
        return type_objection(codex, roster.sub_faction, key) or next(rules, "")

    return [
        Candidate(key, one.name, one.role, one.cost, objection(key), codex.changed("fighters", key))
        for key, one in codex.faction.fighters.items()
        if not one.retired
    ]


def first_draft(book: Book, faction: str, dice: Random) -> Roster:
    """Every team has a leader, so a new one starts with theirs."""
    roster = Roster(faction)
    leader = next(one for one in candidates(book, roster) if one.role == "leader")
    return add_fighter(roster, recruit(book, roster, leader.type, dice))


def recruit(book: Book, roster: Roster, fighter_type: str, dice: Random) -> Fighter:
    """One who needs a Mark starts with the latest that the team chose."""
    codex = book.codex(roster.faction)
    fighter = new_fighter(codex, fighter_type, suggest_name(roster, dice), new_id())
    marks = [one.mark for one in roster.fighters if one.mark]
    if marks and codex.types[fighter_type].takes_mark:
        return replace(fighter, mark=marks[-1])
    return fighter


def add_fighter(roster: Roster, fighter: Fighter) -> Roster:
    return replace(roster, fighters=(*roster.fighters, fighter))


def remove_fighter(roster: Roster, fighter: str) -> Roster:
    return replace(roster, fighters=tuple(one for one in roster.fighters if one.id != fighter))


def update_fighter(roster: Roster, fighter: Fighter) -> Roster:
    fighters = (fighter if one.id == fighter.id else one for one in roster.fighters)
    return replace(roster, fighters=tuple(fighters))


def move_fighter(roster: Roster, fighter: Fighter, place: int) -> Roster:
    others = remove_fighter(roster, fighter.id).fighters
    place = max(place, 0)
    return replace(roster, fighters=(*others[:place], fighter, *others[place:]))


def hand_over(roster: Roster, giver: Fighter, gear: str, receiver: Fighter) -> Roster:
    """An item changes hands with its fittings."""
    item = find_gear(giver, gear)
    if item is None or giver.id == receiver.id:
        return roster
    roster = update_fighter(roster, without_gear(giver, gear))
    return update_fighter(roster, with_gear(receiver, item))


def afresh(fighter: Fighter) -> Fighter:
    """The same fighter and gear under new ids."""
    return replace(fighter, id=new_id(), gear=tuple(map(bought, fighter.gear)))


def duplicate(book: Book, roster: Roster, fighter: Fighter, name: str) -> Fighter:
    """Another of the same type with the same equipment, but none of the experience."""
    novice = new_fighter(book.codex(roster.faction), fighter.type, name, "")
    twin = replace(novice, gear=fighter.gear, mark=fighter.mark, bonus=fighter.bonus)
    return at_list_prices(stores_for(book, roster), afresh(twin))


def at_list_prices(stores: Quartermaster, fighter: Fighter) -> Fighter:
    gear = tuple(_priced(stores, fighter, one) for one in fighter.gear)
    return replace(fighter, cost=stores.codex.types[fighter.type].cost, gear=gear)


def repriced(book: Book, roster: Roster) -> Roster:
    """At today's prices, for a draft that has sat through a change of house rules."""
    stores = stores_for(book, roster)
    return replace(
        roster,
        fighters=tuple(at_list_prices(stores, fighter) for fighter in roster.fighters),
        platform=roster.platform and _priced(stores, None, roster.platform),
    )


def _priced(
    stores: Quartermaster, fighter: Fighter | None, gear: Gear, weapon: Gear | None = None
) -> Gear:
    price = 0 if gear.starting else stores.price(fighter, gear.item, weapon)
    fittings = tuple(_priced(stores, fighter, one, gear) for one in gear.fittings)
    return replace(gear, paid=gear.paid if price is None else price, fittings=fittings)

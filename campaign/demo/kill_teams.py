"""Builds and resupplies kill teams by chance, within the rules."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ..rules.codec import new_id
from ..rules.shadow_war.building import editing
from ..rules.shadow_war.building.basket import Basket, basket_between
from ..rules.shadow_war.building.equipment import carried, kind_of, with_gear
from ..rules.shadow_war.building.quartermaster import bought, compulsory_weapons
from ..rules.shadow_war.building.resupply import check_basket, trade_objection
from ..rules.shadow_war.building.roster import (
    Roster,
    as_it_stands,
    check_roster,
    new_fighter,
    stores_for,
)
from ..rules.shadow_war.catalogue import Book
from ..rules.shadow_war.team import Fighter, KillTeam

_GUNS = ("basic", "special", "heavy")
_WORTH_KEEPING = 7  # items on one fighter, beyond which a roster stops looking like anybody's


def muster_roster(book: Book, faction: str, dice: Random) -> Roster:
    facts = book.codex(faction).faction
    while True:
        roster = Roster(faction, dice.choice(list(facts.sub_factions) or [""]))
        for role in ("leader", "trooper", "trooper"):
            roster = _recruit(book, roster, dice, role)
        if check_roster(roster, book).legal:
            break

    def legal(changed: Roster) -> bool:
        return check_roster(changed, book).legal

    for role in ("specialist", "recruit", "trooper", "specialist", "recruit", "drone", *[""] * 6):
        roster = _if(legal, _recruit(book, roster, dice, role), roster)
    for _ in range(12):
        roster = _if(legal, _rearm(book, roster, dice), roster)
    return roster


def go_shopping(book: Book, team: KillTeam, dice: Random) -> Basket:
    """Recruits when the team is thin, and otherwise mostly rearms."""
    thin = len(team.fighters) < min(6, book.codex(team.faction).faction.most - 1)
    traded = not trade_objection(team) and dice.random() < (0.6 if thin else 0.08)

    def legal(changed: Roster) -> bool:
        return check_basket(book, team, basket_between(team, changed, traded)).legal

    roster = before = as_it_stands(team)
    if thin or dice.random() < 0.25:
        for _ in range(3):
            roster = _if(legal, _recruit(book, roster, dice), roster)
    for _ in range(3 if roster == before else 0):
        roster = _if(legal, _rearm(book, roster, dice), roster)
    return basket_between(team, roster, traded)


def _if(legal: Callable[[Roster], bool], changed: Roster, unchanged: Roster) -> Roster:
    return changed if changed != unchanged and legal(changed) else unchanged


def _recruit(book: Book, roster: Roster, dice: Random, role: str = "") -> Roster:
    codex = book.codex(roster.faction)
    offered = [c for c in editing.candidates(book, roster) if not c.barred and role in ("", c.role)]
    if not offered:
        return roster
    key = dice.choice(offered).type
    kind = codex.types[key]
    fighter = replace(
        new_fighter(codex, key, editing.suggest_name(roster, dice), new_id()),
        mark=dice.choice(list(codex.faction.marks)) if kind.takes_mark else "",
        bonus=dice.choice(kind.bonus_choice or ("",)),
    )
    return editing.add_fighter(roster, _armed(book, roster, fighter, dice))


def _armed(book: Book, roster: Roster, fighter: Fighter, dice: Random) -> Fighter:
    stores = stores_for(book, roster)
    offers = [one for one in stores.offers(fighter) if not one.barred]
    armed = [with_gear(fighter, bought(one.gear)) for one in offers]
    fitting = [one for one in armed if compulsory_weapons(stores.codex, one) == 1]
    for kinds in (_GUNS, ("pistol",), ("melee",)):
        fitting = fitting or [one for one in armed if kind_of(stores.codex, one.gear[-1]) in kinds]
    return dice.choice(fitting or [fighter])


def _rearm(book: Book, roster: Roster, dice: Random) -> Roster:
    stores, fighter = stores_for(book, roster), dice.choice(roster.fighters)
    held = carried(stores.codex, fighter)
    kinds = {kind_of(stores.codex, gear) for gear in held if not gear.starting} - {"gear"}
    if kinds & set(_GUNS):
        kinds |= set(_GUNS)
    wanted = [(offer, gear.id) for gear in held for offer in stores.fitting_offers(fighter, gear)]
    if len(held) < _WORTH_KEEPING:
        items = {gear.item for gear in held}
        wanted += [
            (offer, "")
            for offer in stores.offers(fighter)
            if offer.gear.item not in items and kind_of(stores.codex, offer.gear) not in kinds
        ]
    if not (wanted := [pair for pair in wanted if not pair[0].barred]):
        return roster
    offer, weapon = dice.choice(wanted)
    return editing.update_fighter(roster, with_gear(fighter, bought(offer.gear), weapon))

"""The lists that the demo's armies start with, and how their players tinker with them."""

from dataclasses import replace
from random import Random

from ..bundled import bundled
from ..club.armies.editing import add_unit, recruit, remove_unit
from ..exchange.text_lists import parse
from ..rules.army import ArmyGame, ArmyList
from ..rules.catalogue import BOOK

_CLOSE_ENOUGH = 40  # points that a revision may leave unspent


def first_list(game: ArmyGame, faction: str) -> ArmyList:
    text = bundled("data", "demo", game.id, f"{faction}.txt").read_text(encoding="utf-8")
    roster = game.read_list(parse(text), BOOK)
    return replace(roster, units=tuple(replace(recruit(u), name=u.name) for u in roster.units))


def halved(game: ArmyGame, roster: ArmyList) -> ArmyList | None:
    """For smaller games, from the same units. None where unknown prices leave it in doubt."""
    if game.check(roster, BOOK).provisional:
        return None
    small = replace(roster, limit=roster.limit // 2, units=())
    for unit in roster.units[:7] + roster.units:  # a hero may need a later unit to unlock it
        if unit not in small.units and game.check(larger := add_unit(small, unit), BOOK).legal:
            small = larger
    return replace(small, units=tuple(unit for unit in roster.units if unit in small.units))


def revised(game: ArmyGame, roster: ArmyList, dice: Random) -> ArmyList | None:
    """Swaps a nameless unit for another of about its price, if there is one."""
    sheet = game.sheet(roster, BOOK)
    spares = [card for card in sheet.units if not card.unit.name]
    if not spares:
        return None
    dropped = dice.choice(spares)
    rest = remove_unit(roster, dropped.unit)
    offers = [
        offer
        for offer in game.offers(rest, BOOK)
        if not offer.barred
        and offer.unit.entry != dropped.unit.entry
        and offer.points is not None
        and abs(offer.points - dropped.points) <= _CLOSE_ENOUGH
    ]
    dice.shuffle(offers)
    changed = (add_unit(rest, recruit(offer.unit)) for offer in offers)
    return next((one for one in changed if game.check(one, BOOK).legal), None)

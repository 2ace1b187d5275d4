"""What a fighter carries: starting wargear, what displaces it, and what it is called."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import get_args

from ...catalogue import is_own_id
from ...wording import listed
from ..book import Codex
from ..schema import FittingKind, Item, Ware, WeaponKind
from ..team import Fighter, Gear

WEAPON_KINDS: tuple[str, ...] = get_args(WeaponKind)
FITTING_KINDS: tuple[str, ...] = get_args(FittingKind)
_MOST_STRIKING = ("heavy", "special", "basic", "pistol", "melee")


def kit(codex: Codex, item_ids: Iterable[str], prefix: str) -> tuple[Gear, ...]:
    """Free starting wargear, with ids that are the same each time. A fitting follows its weapon."""
    issued: list[Gear] = []
    for number, item in enumerate(item_ids):
        gear = Gear(f"{prefix}.{number}", item, starting=True)
        if issued and kind_of(codex, gear) in FITTING_KINDS:
            issued[-1] = replace(issued[-1], fittings=(*issued[-1].fittings, gear))
        else:
            issued.append(gear)
    return tuple(issued)


def carried(codex: Codex, fighter: Fighter) -> tuple[Gear, ...]:
    """Everything but the starting wargear that something bought has displaced."""
    bought = [gear for gear in fighter.gear if not gear.starting]
    replaced = {ware.replaces for gear in bought for ware in wares_of(codex, gear.item)}
    new_suit = any(kind_of(codex, gear) == "armour" for gear in bought)

    def displaced(gear: Gear) -> bool:
        return gear.item in replaced or (new_suit and kind_of(codex, gear) == "armour")

    return tuple(gear for gear in fighter.gear if not (gear.starting and displaced(gear)))


def item_of(codex: Codex, gear: Gear) -> Item | None:
    """None for a typed-in item, or one that this faction has never heard of."""
    return codex.items.get(gear.item)


def kind_of(codex: Codex, gear: Gear) -> str:
    item = item_of(codex, gear)
    return item.kind if item else "gear"


def gear_name(codex: Codex, gear: Gear) -> str:
    item = codex.items[gear.item] if is_own_id(gear.item) else item_of(codex, gear)
    return item.name if item else gear.typed_name or gear.item


def full_name(codex: Codex, gear: Gear) -> str:
    """`Slugga with weapon reload`."""
    fittings = listed(in_a_sentence(gear_name(codex, one)) for one in gear.fittings)
    return f"{gear_name(codex, gear)} with {fittings}" if fittings else gear_name(codex, gear)


def type_and_weapon(codex: Codex, fighter: Fighter) -> str:
    """`Boy, shoota`: enough to pick out the model."""
    weapons = (one for one in carried(codex, fighter) if kind_of(codex, one) in _MOST_STRIKING)
    main = min(
        weapons,
        key=lambda one: (-one.paid, _MOST_STRIKING.index(kind_of(codex, one))),
        default=None,
    )
    kind = codex.types[fighter.type].name
    return f"{kind}, {in_a_sentence(gear_name(codex, main))}" if main else kind


def in_a_sentence(name: str) -> str:
    return name[:1].lower() + name[1:]


def wares_of(codex: Codex, item: str, lists: Iterable[str] | None = None) -> list[Ware]:
    """An item's lines on those lists, or on any of the faction's."""
    known = codex.faction.lists
    searched = known.values() if lists is None else (known[key] for key in lists if key in known)
    return [one.wares[item] for one in searched if item in one.wares]


def replaceable(codex: Codex, gear: Gear) -> bool:
    """Whether Rearm can buy something in its place, even if it is starting wargear."""
    return any(one.replaceable and gear.item in one.wares for one in codex.faction.lists.values())


def pieces(gear: Iterable[Gear]) -> Iterator[Gear]:
    """Each item, followed by its fittings."""
    for one in gear:
        yield one
        yield from one.fittings


def paid_for(gear: Iterable[Gear]) -> int:
    return sum(one.paid for one in pieces(gear))


def find_gear(fighter: Fighter, gear: str) -> Gear | None:
    return next((one for one in pieces(fighter.gear) if one.id == gear), None)


def with_gear(fighter: Fighter, gear: Gear, onto: str = "") -> Fighter:
    """Adds an item, or fits it to the weapon with that id."""
    if not onto:
        return replace(fighter, gear=(*fighter.gear, gear))
    fitted = (
        replace(one, fittings=(*one.fittings, gear)) if one.id == onto else one
        for one in fighter.gear
    )
    return replace(fighter, gear=tuple(fitted))


def without_gear(fighter: Fighter, gear: str) -> Fighter:
    """Takes away a fitting, or an item with its fittings."""
    kept = (
        replace(one, fittings=tuple(fitting for fitting in one.fittings if fitting.id != gear))
        for one in fighter.gear
        if one.id != gear
    )
    return replace(fighter, gear=tuple(kept))

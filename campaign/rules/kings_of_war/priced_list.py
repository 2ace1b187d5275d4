"""A list's units looked up in the catalogue and priced."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..army import ArmyList, TypedIn, Unit
from .book import Book, Listing, Pick
from .profile import Profile, rule_name
from .schema import SINGLE, Entry, Option, Size

TROOP = "Troop"
IRREGULAR = "Irregular"
"""The kind that a player gives to a typed-in unit that has an asterisk."""


@dataclass(frozen=True, eq=False)
class Fielded:
    """One unit with everything that it has bought."""

    unit: Unit
    listing: Listing
    is_open: bool  # whether this army, or its allies, may take the entry
    size: str  # the row that it is priced by, which differs from the unit's if there is no such row
    picks: tuple[Pick, ...]  # options in the book's order, then artefacts; repeated if bought twice
    profile: Profile
    points: int
    slot: str  # the kind of slot that it needs, if any
    unique_spells: tuple[str, ...]

    @property
    def entry(self) -> Entry:
        return self.listing.entry

    @property
    def name(self) -> str:
        """As problems call it."""
        return f'{self.entry.name} "{self.unit.name}"' if self.unit.name else self.entry.name

    @property
    def artefacts(self) -> list[Pick]:
        return [pick for pick in self.picks if pick.is_artefact]


@dataclass(frozen=True)
class PricedList:
    army: ArmyList
    book: Book
    units: tuple[Fielded, ...]

    @property
    def total(self) -> int:
        return sum(fielded.points for fielded in self.units)

    def part(self, allied: bool) -> Sequence[Fielded]:
        return [fielded for fielded in self.units if fielded.unit.allied == allied]

    def agreed(self, switch: str) -> bool:
        return self.army.choices.get(switch) == "yes"


@dataclass(frozen=True)
class Share:
    """The most that some of an army's units may cost, such as its allies."""

    name: str  # plural
    percent: int  # of the agreed limit
    counts: Callable[[Fielded], bool]

    def allowed(self, priced: PricedList) -> int:
        return priced.army.limit * self.percent // 100

    def spent(self, priced: PricedList) -> int:
        return sum(fielded.points for fielded in priced.units if self.counts(fielded))


def field(unit: Unit, listing: Listing, is_open: bool, book: Book) -> Fielded:
    entry = listing.entry
    size = _row(unit.size or SINGLE, entry)
    picks = _picks(unit, listing, book)
    options = [pick.option for pick in picks]
    profile = Profile.of(entry, entry.sizes[size], options)
    points = entry.sizes[size].points + sum(option.price(size) for option in options)
    points += sum(extra.points for extra in unit.extras)
    if entry.irregular and not any(option.makes_regular for option in options):
        slot = TROOP
    elif profile.kind in book.common.single_kinds:
        slot = profile.kind
    else:
        slot = TROOP if size == TROOP and entry.type else ""
    spells = tuple(name for name in map(rule_name, profile.rules) if name in book.unique_spells)
    return Fielded(unit, listing, is_open, size, picks, profile, points, slot, spells)


@lru_cache(maxsize=1024)
def on_offer(listing: Listing, allied: bool, book: Book) -> tuple[Fielded, ...]:
    """The entry in each of its sizes, with nothing bought."""
    entry = listing.entry
    sizes = (name for name, size in entry.sizes.items() if not (entry.retired or size.retired))
    units = (Unit("", listing.key, "" if size == SINGLE else size, allied=allied) for size in sizes)
    return tuple(field(unit, listing, True, book) for unit in units)


def typed_listing(typed: TypedIn, size: str) -> Listing:
    """An entry made from the player's word, so that the same rules can count it."""
    entry = Entry.model_construct(
        name=typed.name,
        type=typed.kind,
        profile={head: value for head, value in typed.profile.items() if value},
        sizes={size or SINGLE: Size.model_construct(points=typed.points)},
        irregular=typed.kind == IRREGULAR,
        rules=(typed.rules,) if typed.rules else (),
    )
    return Listing(f"/{typed.name.casefold()}", entry, {})


def missing_listing(unit: Unit) -> Listing:
    """Stands in for an entry that only another campaign's house rules have."""
    sizes = {unit.size or SINGLE: Size(points=0)}
    return Listing(unit.entry, Entry(name=_unslugged(unit.entry), type="", sizes=sizes), {})


def _row(size: str, entry: Entry) -> str:
    """The nearest size that the entry comes in."""
    if size in entry.sizes:
        return size
    sizes = list(entry.sizes)
    return sizes[-1] if size in ("Horde", "Legion") else sizes[0]


def _picks(unit: Unit, listing: Listing, book: Book) -> tuple[Pick, ...]:
    if not unit.picks:
        return ()
    order = {key: place for place, key in enumerate(listing.options)}
    return tuple(
        book.pick(listing, key) or Pick(key, Option(name=_unslugged(key)))
        for key in sorted(unit.picks, key=lambda key: (order.get(key, len(order)), key))
        for _ in range(unit.picks[key])
    )


def _unslugged(key: str) -> str:
    return key.replace(":", "/").rpartition("/")[2].replace("-", " ").title()

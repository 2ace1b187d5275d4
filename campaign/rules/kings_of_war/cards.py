"""What screen and paper show of each unit."""

from collections.abc import Iterator, Sequence

from .. import typed_in
from ..army import Cost, Stats, UnitCard
from ..reminders import Finder, finder
from .book import Book
from .priced_list import Fielded, PricedList
from .profile import Profile
from .schema import SINGLE


def card(fielded: Fielded, book: Book, printed: Book, columns: Sequence[str]) -> UnitCard:
    entry, unit, path = fielded.entry, fielded.unit, fielded.listing.path
    size = entry.sizes[fielded.size]
    values = {column: fielded.profile.values.get(column, "?") for column in columns}
    original = (printed.listing(fielded.listing.key) or fielded.listing).entry
    before = Profile.of(original, original.sizes.get(fielded.size, size)).values
    changed = frozenset(column for column in columns if values[column] != before.get(column, "?"))
    row = "" if fielded.size == SINGLE else fielded.size
    costs = (
        Cost(
            f"{entry.name} ({row})" if row else entry.name,
            size.points,
            book.changed(path, "sizes", fielded.size, "points"),
        ),
        *(
            Cost(pick.option.name, pick.option.price(fielded.size), book.changed(pick.path))
            for pick in fielded.picks
        ),
        *typed_in.extra_costs(unit),
    )
    keywords = [f"Keywords: {', '.join(entry.keywords)}"] if entry.keywords else []
    return UnitCard(
        unit,
        entry.name,
        ", ".join((fielded.profile.type, *marks(fielded))),
        fielded.points,
        (Stats(row or entry.name, values, changed),),
        costs,
        (*fielded.profile.rules, *typed_in.extra_rules(unit), *keywords),
        changed="typed in" if unit.typed else book.changed(path),
    )


def marks(fielded: Fielded) -> Iterator[str]:
    """What the book shows by an asterisk or an [n] after the name."""
    if fielded.entry.irregular and fielded.slot and not fielded.unit.typed:
        yield "irregular"
    if most := fielded.entry.most:
        yield "unique" if most == 1 else f"{most} at most"


def reminders(priced: PricedList) -> dict[str, str]:
    book = priced.book
    found: dict[str, str] = {}
    for fielded in priced.units:
        found |= book.reminders(fielded.listing.file, _rules_held(fielded))
        found |= {p.option.name: p.option.reminder for p in fielded.picks if p.option.reminder}
        if rule := book.common.kind_rules.get(fielded.profile.kind):
            found[rule.name] = rule.reminder
    return found


def rule_finder(priced: PricedList) -> Finder:
    book, files = priced.book, sorted({fielded.listing.file for fielded in priced.units})
    own = {rule.name: rule.reminder for file in files for rule in book.units(file).rules.values()}
    return finder(book.glossary | own)


def _rules_held(fielded: Fielded) -> Iterator[str]:
    yield from fielded.profile.rules
    yield from typed_in.extra_rules(fielded.unit)
    if fielded.profile.values.get("Ne", "").startswith("-/"):
        yield "Fearless"  # which the book shows only by that dash

"""Works out which entries a theme may take, and how each stands in it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from ...army import ArmyList
from ...catalogue import Overlay, load
from ...names import is_whole_name
from ..book import Book, Listing, Pick
from ..profile import rule_name
from ..schema import smallest_first
from .schema import Alliance, ArmyOption, Loan, Rules, Theme

MASTER, MERCENARIES, MYTHICAL = "master-list", "mercenaries", "mythical-units"
"""The shared lists. The last is also the id of the choice that opens it."""

EXCEPTIONS = "agreed-exceptions"


class ThemeBook(Book):
    def __init__(self, game: str, overlay: Overlay) -> None:
        super().__init__(game, overlay, Theme)

    @cached_property
    def rules(self) -> Rules:
        return load(Rules, self.game, "rules", self.overlay)

    def theme(self, file: str) -> Theme:
        return load(Theme, self.game, file, self.overlay) if file in self.files else Theme()

    def army_options(self, file: str) -> Iterator[Pick]:
        for key, option in self.theme(file).options.items():
            yield Pick(key, option, (self.game, file, "options", key))

    def other_options(self, listing: Listing) -> Iterator[Pick]:
        """An army option out of its place goes by `theme/option`."""
        yield from super().other_options(listing)
        for file in self.index.armies:
            yield from (replace(pick, id=f"{file}/{pick.id}") for pick in self.army_options(file))

    def pick(self, listing: Listing, key: str) -> Pick | None:
        file, _, option = key.partition("/")
        strays = (replace(pick, id=key) for pick in self.army_options(file) if pick.id == option)
        return super().pick(listing, key) or next(strays, None)


@dataclass(frozen=True)
class Selection:
    """Everything about a list that decides what is open to it."""

    book: ThemeBook
    faction: str
    mythical: bool = False
    exceptions: bool = False
    leaders: tuple[str, ...] = ()  # the entries in the list that bring loans or allies

    @cached_property
    def theme(self) -> Theme:
        return self.book.theme(self.faction)

    @property
    def loans(self) -> list[Loan]:
        return [loan for key, loan in self.theme.loans.items() if key in self.leaders]

    @property
    def alliance(self) -> Alliance | None:
        return next((one for key, one in self.theme.allies.items() if key in self.leaders), None)

    @cached_property
    def own(self) -> Mapping[str, Listing]:
        """The theme's share of the master list, then its own entries."""
        added = {entry_id(one): one for one in self.book.listings(self.faction).values()}
        master = [
            self._enlarged(one, added.pop(entry_id(one), None))
            for one in self._named(MASTER, self.theme.master)
        ]
        return {one.key: self._dressed(one) for one in (*master, *added.values())}

    @cached_property
    def borrowed(self) -> Mapping[str, Loan]:
        """By the key of each entry that is open only as a loan."""
        return {
            key: loan
            for loan in self.loans
            for key, one in _selection(self.book, loan.theme).own.items()
            if key not in self.own and one.entry.most is None
            if not loan.types or one.entry.type in loan.types
        }

    @cached_property
    def open(self) -> Mapping[str, Listing]:
        more = self._named(MERCENARIES, self.theme.mercenaries)
        more += [_selection(self.book, loan.theme).bare(key) for key, loan in self.borrowed.items()]
        for file, opened in (
            (MASTER, self.exceptions),
            (MERCENARIES, self.exceptions or self.alliance),
            (MYTHICAL, self.mythical),
        ):
            more += self.book.listings(file).values() if opened else ()
        return {
            **self.own,
            **{one.key: self._dressed(one) for one in more if one.key not in self.own},
        }

    def meanings(self, name: str) -> Mapping[str, Listing]:
        """A master unit's whole name keeps its meaning: `Warriors` is never Warrior Monks."""
        named = {
            key: one
            for key, one in self.book.listings(MASTER).items()
            if any(is_whole_name(name, own) for own in (one.entry.name, *one.entry.aliases))
        }
        return {**named, **self.open}

    def bare(self, key: str) -> Listing:
        """One of the theme's entries as it lends it, without its army options."""
        listing = self.own[key]
        options = {k: pick for k, pick in listing.options.items() if k in listing.entry.options}
        return replace(listing, options=options)

    def _named(self, file: str, ids: Iterable[str]) -> list[Listing]:
        return [one for one in self.book.listings(file).values() if entry_id(one) in ids]

    def _enlarged(self, listing: Listing, added: Listing | None) -> Listing:
        if not added or added.entry.retired:
            return listing
        sizes = smallest_first(listing.entry.sizes | added.entry.sizes)
        options = listing.entry.options | added.entry.options
        entry = listing.entry.model_copy(update={"sizes": sizes, "options": options})
        path = added.path if self.book.changed(added.path) else listing.path
        return replace(
            listing, entry=entry, options={**listing.options, **added.options}, path=path
        )

    def _dressed(self, listing: Listing) -> Listing:
        """With this theme's asterisk and army options."""
        key, entry = entry_id(listing), listing.entry
        if key in self.theme.irregular + self.theme.regular:
            entry = entry.model_copy(update={"irregular": key in self.theme.irregular})
        offered = {
            pick.id: pick
            for pick in self.book.army_options(self.faction)
            if _suits(self.theme.options[pick.id], listing)
        }
        return replace(listing, entry=entry, options={**listing.options, **offered})


_selection = lru_cache(maxsize=128)(Selection)


def selection(army: ArmyList, book: Book) -> Selection:
    assert isinstance(book, ThemeBook)
    theme = _selection(book, army.faction).theme
    leaders = tuple([key for key in (*theme.loans, *theme.allies) if includes(army, key)])
    said = army.choices.get
    return _selection(
        book, army.faction, said(MYTHICAL) == "yes", said(EXCEPTIONS) == "yes", leaders
    )


def includes(army: ArmyList, entry: str) -> bool:
    """Whether the army has one of its theme's own entries."""
    return f"{army.faction}/{entry}" in [unit.entry for unit in army.units]


def entry_id(listing: Listing) -> str:
    return listing.key.partition("/")[2]


def _suits(option: ArmyOption, listing: Listing) -> bool:
    """Whether the entry could ever qualify, with or without its own options."""
    entry = listing.entry
    rules = [*entry.rules, *(gain for own in entry.options.values() for gain in own.gains)]
    armed = not option.needs or not set(option.needs).isdisjoint(map(rule_name, rules))
    return armed and (not option.units or entry_id(listing) in option.units)

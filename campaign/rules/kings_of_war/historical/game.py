"""Kings of War Historical: what it adds to the rules that it shares with 3rd edition."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil

from ...army import ArmyList, ArmySheet, ListChoice, LostRow, Odds, Scenario, Unknown
from ...campaign import Outcome
from ...catalogue import BOOK, Overlay
from ...game import CatalogueRow, Reference
from ...names import same_name
from ...problems import Fault, Problem
from ...questions import Option
from ...typed_in import TYPED_FACTION
from ...wording import listed
from ...written import WrittenList
from ..book import Book, Listing, Pick
from ..edition import Edition, switch
from ..lists import ALLIES
from ..priced_list import IRREGULAR, Fielded, PricedList, Share
from . import reference
from .amending import HistoricalRules
from .schema import ArmyOption
from .themes import EXCEPTIONS, MASTER, MERCENARIES, MYTHICAL, ThemeBook, includes, selection

_book = lru_cache(maxsize=16)(ThemeBook)
_AGREE = "agree an exception with your opponent and switch on Agreed exceptions"


class Historical(Edition):
    id = "kings-of-war-historical"
    profile_columns = ("Sp", "Me", "Ra", "De", "Att", "Ne")
    unit_kinds = (
        *("Infantry", "Cavalry", "Large Infantry", "Large Cavalry"),
        *("Hero", "Monster", "War Engine", IRREGULAR),
    )

    def book(self, overlay: Overlay) -> ThemeBook:
        return _book(self.id, overlay)

    def amendable(self) -> HistoricalRules:
        return HistoricalRules(self.book, self.profile_columns, self.unit_kinds)

    def open_to(self, army: ArmyList, book: Book, allied: bool) -> Mapping[str, Listing]:
        if allied:
            return selection(ArmyList(army.choices.get(ALLIES, ""), army.limit), book).own
        return selection(army, book).open

    def first_meanings(
        self, name: str, army: ArmyList, book: Book, allied: bool
    ) -> Mapping[str, Listing]:
        # Without its units, so that a name means the same while the list is still being read.
        faction = army.choices.get(ALLIES, "") if allied else army.faction
        return selection(replace(army, faction=faction, units=()), book).meanings(name)

    def near_at_hand(self, faction: str, book: Book) -> Mapping[str, Listing]:
        loans = self.book(book.overlay).theme(faction).loans.values()
        files = (MASTER, MERCENARIES, MYTHICAL, *(loan.theme for loan in loans))
        return {key: one for file in files for key, one in book.listings(file).items()}

    def list_choices(self, army: ArmyList, overlay: Overlay) -> Sequence[ListChoice]:
        files = self.book(overlay).files
        lists = [Option(key, row.name) for key, row in files.items() if key != MYTHICAL]
        allies = (Option("none", "None"), *lists, Option("typed-in", TYPED_FACTION))
        return [
            switch(MYTHICAL, "Mythical units", "Your opponent has agreed"),
            switch(EXCEPTIONS, "Agreed exceptions", "Units outside the theme, or allies"),
            ListChoice(ALLIES, "Allies", allies),
            *super().list_choices(army, overlay),
        ]

    def offer_group(self, fielded: Fielded, priced: PricedList) -> str:
        chosen, listing = selection(priced.army, priced.book), fielded.listing
        if fielded.unit.allied or listing.key in chosen.own:
            return super().offer_group(fielded, priced)
        if loan := chosen.borrowed.get(listing.key):
            return f"Borrowed from {priced.book.files[loan.theme].name}"
        return priced.book.files[listing.file].name

    def out_of_place(self, fielded: Fielded, priced: PricedList) -> Fault:
        if not fielded.listing.path:
            return super().out_of_place(fielded, priced)
        if fielded.unit.allied:
            return f"{fielded.name} is not on the allies' list.", "Remove it, or change the allies."
        if fielded.listing.file == MYTHICAL:
            return (
                f"{fielded.name} is a mythical unit, which both players must agree to.",
                "Switch on Mythical units, or remove it.",
            )
        return f"{fielded.name} is not open to this army's theme.", f"Remove it, or {_AGREE}."

    def faults(
        self, fielded: Fielded, others: Sequence[Fielded], priced: PricedList
    ) -> Iterator[Fault]:
        excepted = priced.agreed(EXCEPTIONS)
        listing = fielded.listing
        if excepted and not fielded.is_open and listing.path and listing.file != MYTHICAL:
            fielded = replace(fielded, is_open=True)
        yield from super().faults(fielded, others, priced)
        yield from _army_option_faults(fielded, others, priced)
        if not excepted:
            yield from _loan_faults(fielded, others, priced)

    def shares(self, priced: PricedList) -> Sequence[Share]:
        chosen = selection(priced.army, priced.book)
        settings = chosen.book.rules.settings
        shares = []
        if chosen.alliance:
            shares.append(Share("Allies and mercenaries", chosen.alliance.percent, _is_outsider))
        elif chosen.theme.mercenaries or chosen.exceptions:
            shares.append(Share("Mercenaries", settings.mercenary_percent, _is_mercenary))
        if chosen.mythical:
            shares.append(Share("Mythical units", settings.mythical_percent, _is_mythical))
        return shares

    def army_problems(self, priced: PricedList) -> Iterator[Problem]:
        yield from super().army_problems(priced)
        chosen = selection(priced.army, priced.book)
        granted = chosen.alliance and chosen.alliance.theme == priced.army.choices.get(ALLIES)
        if priced.part(allied=True) and not (granted or chosen.exceptions):
            yield Problem("This army may not have these allies.", f"Remove them, or {_AGREE}.")

    def cautions(self, priced: PricedList) -> Iterator[str]:
        yield from super().cautions(priced)
        chosen = selection(priced.army, priced.book)
        rivals = chosen.theme.discouraged_together
        if rivals and all(includes(priced.army, key) for key in rivals):
            names = listed(chosen.theme.units[key].name for key in rivals)
            yield f"The book allows {names} in one army, but advises against it."
        if chosen.exceptions and (names := listed(dict.fromkeys(self._exceptions(priced)))):
            yield f"Allowed only by your opponent's agreement: {names}."

    def details(self, priced: PricedList) -> Iterator[str]:
        if era := selection(priced.army, priced.book).theme.era:
            yield f"Era: {era}"
        if allies := priced.book.files.get(priced.army.choices.get(ALLIES, "")):
            yield f"Allies: {allies.name}"
        if priced.agreed(MYTHICAL):
            yield "Mythical units, by agreement"
        yield from super().details(priced)

    def sheet(self, army: ArmyList, overlay: Overlay) -> ArmySheet:
        upgraded = replace(army, units=tuple(unit for unit in army.units if unit.picks))
        units = self.priced(upgraded, overlay).units
        rows = (_mounted_row(one.listing, pick) for one in units for pick in one.picks)
        unknowns = dict.fromkeys(gap for row in rows for gap in row.lost.values())
        return replace(super().sheet(army, overlay), unknowns=tuple(unknowns))

    def lost_rows(self, army: ArmyList, overlay: Overlay) -> Sequence[LostRow]:
        book = self.book(BOOK)
        listings = {
            **self.open_to(army, book, allied=False),
            **self.open_to(army, book, allied=True),
        }
        rows = (
            _mounted_row(one, pick) for one in listings.values() for pick in one.options.values()
        )
        return [row for row in rows if row.lost]

    def read_list(self, written: WrittenList, overlay: Overlay) -> ArmyList:
        """Loans and mercenaries join the main force, even if written under `Allies:`."""
        army = super().read_list(written, overlay)
        chosen = selection(army, self.book(overlay))
        if chosen.exceptions:
            return army
        joining = {*chosen.borrowed, *chosen.book.listings(MERCENARIES)}
        units = (replace(u, allied=False) if u.entry in joining else u for u in army.units)
        return replace(army, units=tuple(units))

    def catalogue(self, overlay: Overlay) -> Sequence[CatalogueRow]:
        return [*super().catalogue(overlay), *reference.option_rows(self.book(overlay))]

    def reference(self, overlay: Overlay) -> Sequence[Reference]:
        return [*super().reference(overlay), *reference.themes(self.book(overlay))]

    def scenarios(self, overlay: Overlay) -> Sequence[Scenario]:
        book = self.book(overlay)
        odds = {
            book.common.scenarios[key].name: Odds(role, book.rules.smaller_side_percent)
            for key, role in book.rules.smaller_sides.items()
        }
        return [replace(one, odds=odds.get(one.name)) for one in super().scenarios(overlay)]

    def outcomes(
        self, scenario: str, scores: Sequence[int], limit: int, overlay: Overlay
    ) -> Sequence[Outcome]:
        """A defender wins whatever would otherwise be a draw."""
        outcomes = super().outcomes(scenario, scores, limit, overlay)
        defended = (one.name for one in self.scenarios(overlay) if one.odds)
        if list(outcomes) == ["drawn", "drawn"] and any(same_name(n, scenario) for n in defended):
            return ["lost", "won"]
        return outcomes

    def _exceptions(self, priced: PricedList) -> Iterator[str]:
        """The units that would be out of place without the agreement."""
        army = priced.army
        strict = selection(replace(army, choices={**army.choices, EXCEPTIONS: "no"}), priced.book)
        for one in priced.units:
            if one.unit.allied or not (one.unit.typed or one.listing.key in strict.open):
                yield one.entry.name


def _mounted_row(listing: Listing, pick: Pick) -> LostRow:
    name = f"{listing.entry.name}, mounted"
    cells: dict[str, str | Unknown] = {
        column: Unknown((*pick.path, "sets", column), f"{name}: {column}", False)
        for column, value in pick.option.sets.items()
        if value == "?"
    }
    return LostRow("Heroes", name, cells)


def _is_mercenary(fielded: Fielded) -> bool:
    return fielded.listing.file == MERCENARIES


def _is_mythical(fielded: Fielded) -> bool:
    return fielded.listing.file == MYTHICAL


def _is_outsider(fielded: Fielded) -> bool:
    return fielded.unit.allied or _is_mercenary(fielded)


def _loan_faults(
    fielded: Fielded, others: Sequence[Fielded], priced: PricedList
) -> Iterator[Fault]:
    borrowed = selection(priced.army, priced.book).borrowed
    loan = None if fielded.unit.allied else borrowed.get(fielded.listing.key)
    if loan and sum(borrowed.get(other.listing.key) == loan for other in others) >= loan.most:
        lender = priced.book.files[loan.theme].name
        yield f"The army may borrow only {loan.most} units from {lender}.", "Remove this one."


def _army_option_faults(
    fielded: Fielded, others: Sequence[Fielded], priced: PricedList
) -> Iterator[Fault]:
    army = priced.army
    for pick in fielded.picks:
        option = pick.option
        if not isinstance(option, ArmyOption) or pick.id not in fielded.listing.options:
            continue
        if option.leader and not includes(army, option.leader):
            leader = priced.book.units(pick.path[1]).units[option.leader].name
            yield f"{option.name} needs {leader} in the army.", f"Add {leader}, or remove it."
        elif option.one_for_each:
            most = ceil(army.limit / option.one_for_each)
            if sum(bool(other.unit.picks.get(pick.id)) for other in others) >= most:
                yield (
                    f"A {army.limit:,}-point army may give {option.name} to only {most}.",
                    f"Remove {option.name} from {fielded.name}.",
                )


GAME = Historical()

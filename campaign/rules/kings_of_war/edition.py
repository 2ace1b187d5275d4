"""What 3rd edition and Historical do alike. Each supplies its own army-wide rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from .. import typed_in
from ..army import (
    ALLIES,
    STRENGTH,
    ArmyList,
    ArmySheet,
    ListChoice,
    Offer,
    Scenario,
    ScenarioChart,
    Slot,
    Unit,
    Upgrade,
)
from ..campaign import Outcome
from ..catalogue import BOOK, Overlay, names_of
from ..game import CatalogueRow, Reference
from ..names import same_name
from ..problems import Fault, Problem, Verdict
from ..questions import Option
from ..reminders import with_those_named
from ..vocabulary import Vocabulary
from ..wording import counted, listed
from ..written import WrittenList
from . import cards, faults, lists, reference, vocabulary
from .amending import EditionRules
from .book import Book, Listing, Pick
from .priced_list import Fielded, PricedList, Share, field, missing_listing, on_offer, typed_listing
from .profile import rule_name
from .schema import Common, Units
from .unlocks import Unlocked, sharing, unlocked

SMALL_GAME = "small-game"

_book = lru_cache(maxsize=16)(Book)


def switch(key: str, prompt: str, detail: str) -> ListChoice:
    """Something that is off until the players agree to it; see `PricedList.agreed`."""
    return ListChoice(key, prompt, (Option("no", "No"), Option("yes", "Yes", detail)))


class Edition(lists.Catalogued):
    usual_limit = 2000
    unit_sizes = ("Troop", "Regiment", "Horde", "Legion")
    rolled_columns = ("Me", "Ra", "De")
    file_shape: type[Units] = Units

    def book(self, overlay: Overlay) -> Book:
        return _book(self.id, overlay, self.file_shape)

    # What an edition may extend, besides the entries that are open to a list.

    def near_at_hand(self, faction: str, book: Book) -> Mapping[str, Listing]:
        """Entries that its lists may name, though only some of those lists may take them."""
        return {}

    def artefacts_for(self, unit: Unit, book: Book) -> Mapping[str, Pick]:
        """Those worth showing to it at all."""
        return book.artefacts

    def list_choices(self, army: ArmyList, overlay: Overlay) -> Sequence[ListChoice]:
        size = self.book(overlay).common.small_game
        return [switch(SMALL_GAME, "Any number of Troops", f"For games under about {size} points")]

    def out_of_place(self, fielded: Fielded, priced: PricedList) -> Fault:
        """Why a unit whose entry is not open to the list cannot be in it."""
        source = priced.book.files.get(fielded.listing.file)
        if source and fielded.listing.path:
            return f"{fielded.name} belongs to {source.name}, not to this list.", "Remove it."
        return f"{fielded.name} is not in this campaign's catalogue.", "Remove it, or type it in."

    def faults(
        self, fielded: Fielded, others: Sequence[Fielded], priced: PricedList
    ) -> Iterator[Fault]:
        """What is wrong with a unit that joins these others. This also bars offers and upgrades."""
        if not fielded.is_open:
            yield self.out_of_place(fielded, priced)
        yield from faults.entry_faults(fielded, others)
        if fielded.picks or fielded.unique_spells:
            yield from faults.pick_faults(fielded, others, priced.book)

    def shares(self, priced: PricedList) -> Sequence[Share]:
        return ()

    def army_problems(self, priced: PricedList) -> Iterator[Problem]:
        """What is wrong with no one unit."""
        if (over := priced.total - priced.army.limit) > 0:
            yield Problem(
                f"The army costs {priced.total:,} points, and the limit is {priced.army.limit:,}.",
                f"Save {counted(over, 'point')}.",
            )
        for share in self.shares(priced):
            if (spent := share.spent(priced)) > (allowed := share.allowed(priced)):
                yield Problem(
                    f"{share.name} cost {spent:,} points, and may cost {allowed:,}: "
                    f"{share.percent}% of the limit.",
                    f"Save {counted(spent - allowed, 'point')} on them.",
                )

    def cautions(self, priced: PricedList) -> Iterator[str]:
        yield from typed_in.cautions(priced.army)
        if uncounted := [one.name for one in priced.units if _is_uncounted(one)]:
            yield (
                f"Slots were not counted for {listed(dict.fromkeys(uncounted))}. "
                "Give a typed-in unit its kind and size to have them counted."
            )
        size = priced.book.common.small_game
        if priced.agreed(SMALL_GAME) and priced.army.limit > size:
            yield f"Any number of Troops is meant for games under about {size} points."

    def details(self, priced: PricedList) -> Iterator[str]:
        if priced.agreed(SMALL_GAME):
            yield "Any number of Troops, by agreement"

    # The list being built.

    def priced(self, army: ArmyList, overlay: Overlay) -> PricedList:
        book = self.book(overlay)
        return PricedList(army, book, tuple(self._field(unit, army, book) for unit in army.units))

    def sheet(self, army: ArmyList, overlay: Overlay) -> ArmySheet:
        priced = self.priced(army, overlay)
        book, printed = priced.book, self.book(BOOK)
        parts = [_unlocked(priced, allied) for allied in (False, True)]
        problems = [
            *self.army_problems(priced),
            *(problem for part in parts for problem in part.problems()),
            *(
                Problem(*fault, fielded.unit.id)
                for place, fielded in enumerate(priced.units)
                for fault in self.faults(fielded, priced.units[:place], priced)
            ),
        ]
        slots = [
            *(slot for part in parts if part.units or not part.allied for slot in part.slots()),
            *(_share_slot(share, priced) for share in self.shares(priced)),
        ]
        in_use = cards.reminders(priced)
        reminders = with_those_named(in_use, cards.rule_finder(priced))
        return ArmySheet(
            row.name if (row := book.files.get(army.faction)) else typed_in.TYPED_FACTION,
            army.limit,
            Verdict(priced.total, tuple(problems), tuple(self.cautions(priced))),
            tuple(cards.card(one, book, printed, self.profile_columns) for one in priced.units),
            tuple(slots),
            reminders=reminders,
            details=tuple(self.details(priced)),
            kinds=self.unit_kinds,
            has_strength=STRENGTH in self.profile_columns,
            shared_slots=sharing(*parts),
            mentioned=frozenset(reminders.keys() - in_use.keys()),
        )

    def offers(self, army: ArmyList, overlay: Overlay) -> Sequence[Offer]:
        priced = self.priced(army, overlay)
        budgets = self._budgets(priced)
        offers = []
        for allied in (False, True):
            slots = _unlocked(priced, allied)
            for listing in self.open_to(army, priced.book, allied).values():
                for new in on_offer(listing, allied, priced.book):
                    barred = (
                        next((text for text, _ in self.faults(new, priced.units, priced)), "")
                        or ("" if slots.has_room(new.slot) else f"No {new.slot} slot is free.")
                        or _too_dear(new, new.points, budgets)
                    )
                    group = self.offer_group(new, priced)
                    name, marks = listing.entry.name, ", ".join(cards.marks(new)).capitalize()
                    rules = new.profile.rules
                    offers.append(Offer(new.unit, name, group, new.points, barred, marks, rules))
        return offers

    def offer_group(self, fielded: Fielded, priced: PricedList) -> str:
        return ("Allied " if fielded.unit.allied else "") + fielded.profile.kind

    def upgrades(self, army: ArmyList, unit: Unit, overlay: Overlay) -> Sequence[Upgrade]:
        rest = tuple(other for other in army.units if other.id != unit.id)
        others = self.priced(replace(army, units=rest), overlay).units
        book = self.book(overlay)
        fielded = self._field(unit, army, book)
        priced = PricedList(army, book, (*others, fielded))
        picks = {
            key: pick
            for key, pick in {**fielded.listing.options, **self.artefacts_for(unit, book)}.items()
            if not pick.option.retired and not faults.unfit(pick, fielded, book)
        }
        picks |= {pick.id: pick for pick in fielded.picks}  # whatever it holds can be taken off
        held = set(self.faults(fielded, others, priced))
        budgets = self._budgets(priced)

        def barred(pick: Pick) -> str:
            if unit.picks.get(pick.id):
                return ""
            swapped = {one.id for one in fielded.artefacts} if pick.is_artefact else set()
            kept = {key: count for key, count in unit.picks.items() if key not in swapped}
            after = replace(unit, picks=kept | {pick.id: 1})
            new = field(after, fielded.listing, fielded.is_open, book)
            if reason := faults.objection(pick, new, book):
                return f"{reason[0].upper()}{reason[1:]}."
            caused = (fault[0] for fault in self.faults(new, others, priced) if fault not in held)
            return next(caused, "") or _too_dear(new, new.points - fielded.points, budgets)

        return [_upgrade(pick, fielded, book, barred(pick)) for pick in picks.values()]

    def _field(self, unit: Unit, army: ArmyList, book: Book) -> Fielded:
        if unit.typed:
            return field(unit, typed_listing(unit.typed, unit.size), True, book)
        if listing := self.open_to(army, book, unit.allied).get(unit.entry):
            return field(unit, listing, True, book)
        return field(unit, book.listing(unit.entry) or missing_listing(unit), False, book)

    def _budgets(self, priced: PricedList) -> list[tuple[Share, int]]:
        """The points left in the whole army, and in each share of it."""
        shares = [Share("the army", 100, lambda _: True), *self.shares(priced)]
        return [(share, share.allowed(priced) - share.spent(priced)) for share in shares]

    # The catalogue, text lists and results.

    def factions(self, overlay: Overlay) -> Mapping[str, str]:
        armies = self.book(overlay).index.armies
        return {key: army.name for key, army in armies.items() if not army.retired}

    def faction_names(self, overlay: Overlay) -> Sequence[tuple[str, str]]:
        return names_of(self.book(overlay).index.armies.items())

    def vocabulary(self, faction: str, overlay: Overlay) -> Vocabulary:
        book, army = self.book(overlay), ArmyList(faction, self.usual_limit)
        own = self.open_to(army, book, allied=False) if faction else {}
        names = {one.entry.name for one in own.values()}
        near = (
            one for one in self.near_at_hand(faction, book).values() if one.entry.name not in names
        )
        return Vocabulary(
            book.files[faction].names if faction else (),
            (
                *(vocabulary.unit_term(one, book) for one in own.values()),
                *(vocabulary.unit_term(one, book, is_open=False) for one in near if faction),
            ),
            vocabulary.shared_terms(book),
            self.unit_kinds,
            self.profile_columns,
            self.unit_sizes,
            tuple(choice.id for choice in self.list_choices(army, overlay)),
            self.usual_limit,
        )

    def read_list(self, written: WrittenList, overlay: Overlay) -> ArmyList:
        return lists.read_list(written, self, self.book(overlay))

    def write_list(self, roster: ArmyList, overlay: Overlay) -> WrittenList:
        return lists.write_list(self.priced(roster, overlay), self)

    def catalogue(self, overlay: Overlay) -> Sequence[CatalogueRow]:
        return list(reference.catalogue_rows(self.book(overlay), self.profile_columns))

    def reference(self, overlay: Overlay) -> Sequence[Reference]:
        return list(reference.references(self.book(overlay), self.profile_columns))

    def amendable(self) -> EditionRules:
        return EditionRules(self.book, self.profile_columns, self.unit_kinds)

    def scenarios(self, overlay: Overlay) -> Sequence[Scenario]:
        rows = self.book(overlay).common.scenarios.values()
        return [
            Scenario(
                row.name,
                row.reminder,
                row.score_word,
                counts=row.counts,
                most_each=row.most_each,
                most_in_all=row.most_in_all,
                marker_percent=row.marker_percent,
            )
            for row in rows
            if not row.retired
        ]

    def scenario_chart(self, overlay: Overlay) -> ScenarioChart:
        return _chart("first", self.book(overlay).common)

    def outcomes(
        self, scenario: str, scores: Sequence[int], limit: int, overlay: Overlay
    ) -> Sequence[Outcome]:
        rows = self.book(overlay).common.scenarios.values()
        margin = next((row.margin for row in rows if same_name(row.name, scenario)), 0)
        leads = [max(scores) - score for score in scores]
        beaten = [lead > 0 and lead * 100 >= margin * limit for lead in leads]
        best: Outcome = "won" if beaten.count(False) == 1 else "drawn"
        return ["lost" if lost else best for lost in beaten]


def _unlocked(priced: PricedList, allied: bool) -> Unlocked:
    return unlocked(priced.part(allied), priced.book.common, allied, priced.agreed(SMALL_GAME))


def _share_slot(share: Share, priced: PricedList) -> Slot:
    word, spent, allowed = share.name.split()[0], share.spent(priced), share.allowed(priced)
    allied = word == ALLIES
    return Slot(f"{share.name} (points)", spent, allowed, "Points" if allied else word, allied)


def _chart(key: str, common: Common) -> ScenarioChart:
    row = common.scenario_charts[key]
    faces = (
        common.scenarios[face].name if face in common.scenarios else _chart(face, common)
        for face in row.faces
    )
    return ScenarioChart(key, row.name, tuple(faces))


def _is_uncounted(fielded: Fielded) -> bool:
    typed = fielded.unit.typed
    return bool(typed and not fielded.slot and not (typed.kind and fielded.unit.size))


def _too_dear(fielded: Fielded, points: int, budgets: Sequence[tuple[Share, int]]) -> str:
    for share, left in budgets:
        if points > max(left, 0) and share.counts(fielded):
            return f"{counted(points - left, 'point')} too many for {share.name.lower()}."
    return ""


def _upgrade(pick: Pick, fielded: Fielded, book: Book, barred: str) -> Upgrade:
    option = pick.option
    if pick.is_artefact:
        group = book.common.artefact_group
    else:
        group = "Spells" if rule_name(option.name) in book.spell_names else "Options"
    explained = book.reminders(fielded.listing.file, option.gains)
    return Upgrade(
        pick.id,
        option.name,
        group,
        option.price(fielded.size),
        one_of_group=pick.is_artefact,
        reminder=reference.effect(option) or " ".join(explained.values()),
        barred=barred,
        changed=book.changed(pick.path),
    )

"""Chronopia, as the club reaches it."""

from collections.abc import Iterator, Mapping, Sequence

from .. import typed_in
from ..army import (
    ArmyGame,
    ArmyList,
    ArmySheet,
    ListChoice,
    LostRow,
    Offer,
    Scenario,
    Unit,
    UnitCard,
    Upgrade,
)
from ..campaign import Outcome
from ..catalogue import Overlay, names_of
from ..game import CatalogueRow, Reference
from ..reminders import with_those_named
from ..vocabulary import Vocabulary
from ..written import WrittenList
from . import cards, choices, lists, reference, vocabulary
from .amending import ChronopiaRules
from .book import GAME_ID, book_for
from .composition import Composition
from .fielded import KINDS, fielded
from .lost_figures import lost_rows, unknowns
from .schema import PROFILE_COLUMNS, PROFILE_LEGEND


class Chronopia(ArmyGame):
    id = GAME_ID
    usual_limit = 1000
    profile_columns = PROFILE_COLUMNS
    unit_kinds = KINDS
    unit_fates = ("Survived", "Destroyed", "Fled")
    damage_word, shaken_word = "Wounds", "Panicked"
    buys_models = True

    def factions(self, overlay: Overlay) -> Mapping[str, str]:
        return {
            key: army.name for key, army in book_for(overlay).armies.items() if not army.retired
        }

    def faction_names(self, overlay: Overlay) -> Sequence[tuple[str, str]]:
        return names_of(book_for(overlay).armies.items())

    def vocabulary(self, faction: str, overlay: Overlay) -> Vocabulary:
        book = book_for(overlay)
        return Vocabulary(
            book.armies[faction].names if faction else (),
            tuple(vocabulary.unit_terms(book.army(faction))),
            tuple(vocabulary.shared_terms(book.army(faction))),
            (*KINDS, "Close Combat Warband"),
            PROFILE_COLUMNS,
            usual_limit=self.usual_limit,
        )

    def sheet(self, army: ArmyList, overlay: Overlay) -> ArmySheet:
        book = book_for(overlay)
        composition = Composition(book, army)
        house = book.army(army.faction).houses.get(composition.house)
        gaps = dict.fromkeys(gap for one in composition.units for gap in unknowns(one))
        in_use = dict(pair for one in composition.units for pair in cards.reminders(one).items())
        reminders = with_those_named(in_use, book.rules_named_in)
        return ArmySheet(
            book.armies[army.faction].name if army.faction else typed_in.TYPED_FACTION,
            army.limit,
            composition.verdict(),
            tuple(self._cards(composition)),
            tuple(allowance.slot for allowance in composition.allowances),
            tuple(sorted(gaps, key=lambda gap: not gap.is_price)),
            reminders,
            (f"{house.name} House",) if house else (),
            KINDS,
            mentioned=frozenset(reminders.keys() - in_use.keys()),
            legend=PROFILE_LEGEND,
        )

    def lost_rows(self, army: ArmyList, overlay: Overlay) -> Sequence[LostRow]:
        return lost_rows(book_for(overlay), army.faction)

    def list_choices(self, army: ArmyList, overlay: Overlay) -> Sequence[ListChoice]:
        return choices.list_choices(Composition(book_for(overlay), army))

    def offers(self, army: ArmyList, overlay: Overlay) -> Sequence[Offer]:
        return list(choices.offers(Composition(book_for(overlay), army)))

    def upgrades(self, army: ArmyList, unit: Unit, overlay: Overlay) -> Sequence[Upgrade]:
        one = fielded(book_for(overlay), unit, army.faction)
        return list(choices.upgrades(one)) if one else []

    def scenarios(self, overlay: Overlay) -> Sequence[Scenario]:
        rows = book_for(overlay).rules.scenarios.values()
        return [
            Scenario(row.name, row.reminder, row.score_word, counts=row.counts)
            for row in rows
            if not row.retired
        ]

    def outcomes(
        self, scenario: str, scores: Sequence[int], limit: int, overlay: Overlay
    ) -> Sequence[Outcome]:
        """No scenario has a margin: the best score wins, and sides that share it draw."""
        best = max(scores, default=0)
        at_best: Outcome = "won" if scores.count(best) == 1 else "drawn"
        return [at_best if score == best else "lost" for score in scores]

    def read_list(self, written: WrittenList, overlay: Overlay) -> ArmyList:
        return lists.read_list(written, book_for(overlay), self)

    def write_list(self, roster: ArmyList, overlay: Overlay) -> WrittenList:
        return lists.write_list(roster, book_for(overlay), self)

    def catalogue(self, overlay: Overlay) -> Sequence[CatalogueRow]:
        return list(reference.catalogue(book_for(overlay)))

    def reference(self, overlay: Overlay) -> Sequence[Reference]:
        return list(reference.reference(book_for(overlay)))

    def amendable(self) -> ChronopiaRules:
        return ChronopiaRules()

    def _cards(self, composition: Composition) -> Iterator[UnitCard]:
        for unit, one in composition.looked_up:
            if one:
                yield cards.card(one)
            elif unit.typed:
                yield typed_in.card(unit, unit.typed, self)
            else:
                yield UnitCard(unit, "Unknown unit", "", 0, (), ())


GAME = Chronopia()

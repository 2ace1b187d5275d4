"""Builds and revises army lists by chance, within the rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from ..club.armies.editing import add_unit, recruit, remove_unit, update_unit, with_pick
from ..rules.army import ArmyGame, ArmyList, Offer, Unit
from ..rules.catalogue import BOOK
from .cast import Entrant

_CHARACTERS = ("Hero", "Individual")
_ENGINES_AND_BEASTS = ("War Engine", "Monster", "Titan")
_MOST_CHARACTERS = 3
_MOST_UNPRICED = 2  # units whose price is unknown, and so cannot be counted against the limit
_ROOM_FOR_UNPRICED = 150


@dataclass(frozen=True)
class ListWriter:
    game: ArmyGame
    entrant: Entrant
    dice: Random

    def first_list(self) -> ArmyList:
        return self._completed(ArmyList(self.entrant.faction, self.game.usual_limit), ())

    def smaller(self, roster: ArmyList) -> ArmyList:
        """The same army at half the size, from the units that it already has."""
        small = replace(roster, limit=roster.limit // 2, units=())
        for unit in roster.units * 2:  # a unit may need a later one to unlock it
            if unit not in small.units:
                small = self._if_legal(add_unit(small, unit), small)
        return small

    def revised(self, roster: ArmyList) -> ArmyList:
        """Drops a nameless unit, and spends the points on something else."""
        for unit in self.dice.sample(roster.units, len(roster.units)):
            if not unit.name and self._legal(without := remove_unit(roster, unit)):
                return self._completed(without, (unit.entry,))
        return roster

    def _completed(self, roster: ArmyList, shunned: Sequence[str]) -> ArmyList:
        while (larger := self._reinforced(roster, shunned)) != roster:
            roster = larger
        for unit in self.dice.sample(roster.units, len(roster.units)):
            roster = self._equipped(roster, unit)
        return self._named(roster)

    def _reinforced(self, roster: ArmyList, shunned: Sequence[str]) -> ArmyList:
        sheet = self.game.sheet(roster, BOOK)
        unpriced = sum(card.provisional for card in sheet.units)
        characters = sum(card.kind.startswith(_CHARACTERS) for card in sheet.units)
        spare = roster.limit * 0.97 - sheet.verdict.total - unpriced * _ROOM_FOR_UNPRICED
        entries = [unit.entry for unit in roster.units]

        def affordable(offer: Offer) -> bool:
            if offer.points is None:
                return unpriced < _MOST_UNPRICED and spare >= _ROOM_FOR_UNPRICED
            return offer.points <= spare

        offers = [
            offer
            for offer in self.game.offers(roster, BOOK)
            if not offer.barred and affordable(offer) and offer.unit.entry not in shunned
        ]
        self.dice.shuffle(offers)
        offers.sort(key=lambda offer: entries.count(offer.unit.entry))
        character_due = characters < min(len(entries) // 3, _MOST_CHARACTERS)
        fallback = roster
        for offer in offers:
            larger = add_unit(roster, recruit(offer.unit))
            tried = self.game.sheet(larger, BOOK)
            if not tried.verdict.legal:
                continue
            if tried.units[-1].kind.startswith(_CHARACTERS) == character_due:
                return larger
            if character_due and fallback is roster:
                fallback = larger
        return fallback

    def _equipped(self, roster: ArmyList, unit: Unit) -> ArmyList:
        upgrades = self.game.upgrades(roster, unit, BOOK)
        wanted = [one for one in upgrades if one.points and not one.barred]
        for upgrade in self.dice.sample(wanted, min(len(wanted), 3)):
            count = min(unit.picks.get(upgrade.id, 0) + 1, upgrade.most)
            better = update_unit(roster, with_pick(unit, upgrade, count, upgrades))
            if self._legal(better):
                return better
        return roster

    def _named(self, roster: ArmyList) -> ArmyList:
        """Names go to the first characters and regiments, until they run out."""
        taken = {unit.name for unit in roster.units}
        heroes = (name for name in self.entrant.heroes if name not in taken)
        units = (name for name in self.entrant.units if name not in taken)
        for card in self.game.sheet(roster, BOOK).units:
            if not card.unit.name and not card.kind.startswith(_ENGINES_AND_BEASTS):
                name = next(heroes if card.kind.startswith(_CHARACTERS) else units, "")
                roster = update_unit(roster, replace(card.unit, name=name))
        return roster

    def _legal(self, roster: ArmyList) -> bool:
        return self.game.check(roster, BOOK).legal

    def _if_legal(self, changed: ArmyList, unchanged: ArmyList) -> ArmyList:
        return changed if self._legal(changed) else unchanged

"""Chronopia's catalogue as one campaign sees it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from ..catalogue import INDEX, CatalogueEntry, Change, FactionRows, Overlay, Path, is_own_id, load
from ..problems import Refusal
from ..reminders import Finder, finder
from .schema import Army, Entry, Index, Rules, SpecialRule, Weapon

GAME_ID = "chronopia"


@dataclass(frozen=True)
class Pickable:
    """Something that a unit can hold: a model, loadout, spell or Clan."""

    id: str
    row: CatalogueEntry
    path: Path


class Book:
    def __init__(self, overlay: Overlay) -> None:
        self.overlay = overlay
        # The builder asks for these hundreds of times at each edit.
        self.army = cache(self._army)
        self.pickables = cache(self._pickables)

    @cached_property
    def index(self) -> Index:
        return load(Index, GAME_ID, INDEX, self.overlay)

    @cached_property
    def armies(self) -> FactionRows:
        return FactionRows(self.index.armies)

    @cached_property
    def rules(self) -> Rules:
        return load(Rules, GAME_ID, "rules", self.overlay)

    def _army(self, faction: str) -> Army:
        """A typed-in army has an empty list, and a club's own starts with one list of spells."""
        if not faction:
            return Army()
        if is_own_id(faction):
            spells = Change((GAME_ID, faction, "spell_lists", "spells"), {"name": "Spells"})
            return load(Army, GAME_ID, faction, Overlay((spells,)) + self.overlay)
        if faction not in self.armies:
            raise Refusal(f'Chronopia has no army "{faction}".')
        return load(Army, GAME_ID, faction, self.overlay)

    def changed(self, *path: str) -> str:
        return self.overlay.source(GAME_ID, *path)

    def home_of(self, entry: str, faction: str) -> str:
        """The army whose list has the entry, or nothing if none has."""
        return next((key for key in self._from(faction) if entry in self.army(key).entries), "")

    def _pickables(self, faction: str, entry_id: str) -> list[Pickable]:
        """What the entry's own army list has that could be written under it."""
        army = self.army(faction)
        return [*_parts(faction, entry_id, army.entries[entry_id]), *_shared(faction, army)]

    def every_pickable(self, faction: str) -> Iterator[Pickable]:
        """From every army, this one first: a known thing out of place still has a price."""
        for key in self._from(faction):
            army = self.army(key)
            for entry_id, entry in army.entries.items():
                yield from _parts(key, entry_id, entry)
            yield from _shared(key, army)

    def special_rule(self, key: str) -> SpecialRule:
        """A club's own model may name a rule that has no row."""
        return self.rules.special_rules.get(key) or SpecialRule(name=key)

    def weapon(self, key: str) -> Weapon:
        return self.rules.weapons.get(key) or Weapon(name=key)

    @cached_property
    def rules_named_in(self) -> Finder:
        return finder({row.name: row.reminder for row in self.rules.special_rules.values()})

    def _from(self, faction: str) -> list[str]:
        return sorted(self.armies, key=lambda key: key != faction)


book_for = lru_cache(maxsize=16)(Book)


def _parts(faction: str, entry_id: str, entry: Entry) -> Iterator[Pickable]:
    for table, rows in (("models", entry.models), ("loadouts", entry.loadouts)):
        for key, row in rows.items():
            yield Pickable(key, row, (faction, "entries", entry_id, table, key))


def _shared(faction: str, army: Army) -> Iterator[Pickable]:
    for table, rows in (("spells", army.spells), ("clans", army.clans)):
        for key, row in rows.items():
            yield Pickable(key, row, (faction, table, key))

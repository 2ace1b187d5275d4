"""One edition's catalogue as a campaign has it, read a file at a time."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from ..catalogue import INDEX, FactionRows, Overlay, Path, is_own_id, load
from ..reminders import Finder, finder
from .profile import rule_name
from .schema import Common, Entry, Index, Option, Units

ARTEFACT = "artefact:"
"""Starts the id of an artefact among a unit's picks, as an option may have the same name."""


@dataclass(frozen=True)
class Pick:
    """An option or artefact, and where the catalogue keeps it."""

    id: str
    option: Option
    path: Path = ()

    @property
    def is_artefact(self) -> bool:
        return self.id.startswith(ARTEFACT)


@dataclass(frozen=True, eq=False)
class Listing:
    """An entry as an army may take it."""

    key: str  # `file/entry`, which is what a unit holds as its entry
    entry: Entry
    options: Mapping[str, Pick]
    path: Path = ()

    @property
    def file(self) -> str:
        return self.key.partition("/")[0]


class Book:
    def __init__(self, game: str, overlay: Overlay, shape: type[Units] = Units) -> None:
        self.game, self.overlay, self._shape = game, overlay, shape
        self.index = load(Index, game, INDEX, overlay)
        self.files = FactionRows({**self.index.armies, **self.index.other_lists})
        self._listings: dict[str, dict[str, Listing]] = {}

    @cached_property
    def common(self) -> Common:
        return load(Common, self.game, "common", self.overlay)

    @cached_property
    def artefacts(self) -> Mapping[str, Pick]:
        return {
            ARTEFACT + key: Pick(ARTEFACT + key, option, (self.game, "common", "artefacts", key))
            for key, option in self.common.artefacts.items()
        }

    @cached_property
    def spell_names(self) -> frozenset[str]:
        return frozenset(spell.name for spell in self.common.spells.values())

    @cached_property
    def unique_spells(self) -> frozenset[str]:
        return frozenset(spell.name for spell in self.common.spells.values() if spell.unique)

    def units(self, file: str) -> Units:
        if file not in self.files:
            return Units()
        return load(self._shape, self.game, file, self.overlay)

    def listings(self, file: str) -> Mapping[str, Listing]:
        """A file's entries by key, the retired ones too."""
        if file not in self._listings:
            found = (self._listing(file, *row) for row in self.units(file).units.items())
            self._listings[file] = {listing.key: listing for listing in found}
        return self._listings[file]

    def every_listing(self) -> Iterator[Listing]:
        for file in self.files:
            yield from self.listings(file).values()

    def listing(self, key: str) -> Listing | None:
        return self.listings(key.partition("/")[0]).get(key)

    def pick(self, listing: Listing, key: str) -> Pick | None:
        """The entry's own option, an artefact, or another entry's option as `file/entry/option`."""
        if pick := listing.options.get(key) or self.artefacts.get(key):
            return pick
        owner_key, _, option = key.rpartition("/")
        owner = self.listing(owner_key)
        if owner and option in owner.options:
            return Pick(key, owner.options[option].option, owner.options[option].path)
        return None

    def other_options(self, listing: Listing) -> Iterator[Pick]:
        """Every entry's options, this list's first, under the ids that `pick` knows them by."""
        for owner in chain(self.listings(listing.file).values(), self.every_listing()):
            for pick in owner.options.values():
                yield Pick(f"{owner.key}/{pick.id}", pick.option, pick.path)

    def changed(self, path: Path, *deeper: str) -> str:
        """The source of any change to that place."""
        return self.overlay.source(*path, *deeper) if path else ""

    def reminders(self, file: str, rules: Iterable[str]) -> dict[str, str]:
        """For every rule named in these, down to those inside an Aura or a ranged attack."""
        homes = self.files if is_own_id(file) else [file]  # its units may be copies from any list
        own = {one.name: one.reminder for home in homes for one in self.units(home).rules.values()}
        found = {}
        for rule in rules:
            if (name := rule_name(rule)) in own:
                found[name] = own[name]
            else:
                found |= self.rules_named_in(rule)
        return found

    @cached_property
    def glossary(self) -> dict[str, str]:
        rules = {rule.name: rule.reminder for rule in self.common.rules.values()}
        for spell in self.common.spells.values():
            aim = ", ".join(part for part in (spell.range, spell.targets) if part.strip("-"))
            rules[spell.name] = f"{aim}. {spell.reminder}"
        return rules

    @cached_property
    def rules_named_in(self) -> Finder:
        return finder(self.glossary)

    def _listing(self, file: str, key: str, entry: Entry) -> Listing:
        path = (self.game, file, "units", key)
        options = {k: Pick(k, option, (*path, "options", k)) for k, option in entry.options.items()}
        return Listing(f"{file}/{key}", entry, options, path)

"""What a club may change in either edition: factions, units, their parts, and artefacts."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import get_args

from ..amendable import (
    NEW_ID,
    SHARED,
    Addition,
    Amendable,
    EditableRule,
    RuleField,
    RuleGroup,
    editable,
    editable_faction,
    editable_reminder,
    names,
    reminder,
    retirement,
    twins,
)
from ..catalogue import INDEX, Facts, Overlay, Path, is_own, is_own_id
from ..codec import Json
from .book import Book, Listing
from .priced_list import IRREGULAR
from .profile import rule_name
from .schema import SINGLE, SIZES, Alignment, Entry, Option, Size

_BY_SIZE = ("US", "Att", "Ne")
_SCORE = (r"[2-6]\+|-", "4+")
_PATTERNS = {"Me": _SCORE, "Ra": _SCORE, "De": _SCORE, "Ne": (r"(\d+|-)/\d+", "14/16 or -/16")}
_RAISED = ("Sp", "Me", "Ra", "De", "Att", "Waver", "Rout")
_MODELS = {"Troop": 10, "Regiment": 20, "Horde": 40, "Legion": 60, SINGLE: 1}
_NEW_UNITS = {
    "Unit in Troops and Regiments": ("Troop", "Regiment"),
    "Unit in Troops, Regiments and Hordes": ("Troop", "Regiment", "Horde"),
    "Unit in Regiments and Hordes": ("Regiment", "Horde"),
    "Hero or other single model": (SINGLE,),
}


class EditionRules(Amendable):
    shared_files: tuple[str, ...] = (INDEX, "common")

    def __init__(
        self, book: Callable[[Overlay], Book], columns: Sequence[str], kinds: Sequence[str]
    ) -> None:
        self._book, self._columns = book, columns
        self._kinds = [kind for kind in kinds if kind != IRREGULAR]

    def factions(self, overlay: Overlay) -> Mapping[str, str]:
        return names(self._book(overlay).files)

    def load(self, file: str, overlay: Overlay) -> Facts:
        book = self._book(overlay)
        if file == INDEX:
            return book.index
        return book.common if file == "common" else book.units(file)

    def groups(self, faction: str, overlay: Overlay) -> Sequence[RuleGroup]:
        book = self._book(overlay)
        if faction == SHARED:
            return list(self._shared(book))
        listings = book.listings(faction).values()
        units = [
            rule for one in listings for rule in (self._unit(book, one), *self._parts(book, one))
        ]
        starts = {name: _new_unit(sizes) for name, sizes in _NEW_UNITS.items()}
        return [RuleGroup("Units", units, (book.game, faction, "units"), starts, portable=True)]

    def faults(self, faction: str, overlay: Overlay) -> Iterator[str]:
        for one in self._book(overlay).listings(faction).values():
            picks = one.options.values()
            added = (pick.option.name for pick in picks if is_own_id(pick.id))
            yield from twins(one.entry, added, [pick.option.name for pick in picks])

    def faction_fields(self, faction: str, overlay: Overlay) -> Iterator[RuleField]:
        book = self._book(overlay)
        place, options = (book.game, INDEX, "armies", faction, "alignment"), get_args(Alignment)
        alignment = book.index.armies[faction].alignment
        yield RuleField(place, "Alignment", "one", alignment, options={one: one for one in options})

    def _shared(self, book: Book) -> Iterator[RuleGroup]:
        common, file = book.common, (book.game, "common")
        artefacts = [self._artefact(one.path, one.option) for one in book.artefacts.values()]
        starts: dict[str, Json] = {common.artefact_word.capitalize(): {"points": 10}}
        yield RuleGroup(common.artefact_group, artefacts, (*file, "artefacts"), starts)
        rules = [
            editable_reminder((*file, "rules", key), one, one.reminder)
            for key, one in common.rules.items()
        ]
        yield RuleGroup(
            "Special rules", rules, (*file, "rules"), {"Special rule": {"reminder": ""}}
        )
        factions = [
            editable_faction(book.game, key, one, self.faction_fields(key, book.overlay))
            for key, one in book.index.armies.items()
        ]
        yield RuleGroup("Factions", factions, (book.game, INDEX, "armies"), {"Faction": {}})

    def _unit(self, book: Book, listing: Listing) -> EditableRule:
        """Without the parts that the club has added, which are edited by themselves."""
        path, entry, is_added = listing.path, listing.entry, book.overlay.sets
        by_size = self._by_size(entry)
        fields = [*self._make_up(book, listing)] if is_own(path) else []
        fields += (
            _cell(path, entry.profile, c, "Profile") for c in self._columns if c not in by_size
        )
        for name in entry.sizes:
            if not is_added(place := (*path, "sizes", name)):
                fields += self._size(place, entry)
        fields += [
            RuleField((*path, "rules"), "Special rules", "phrases", [*entry.rules]),
            RuleField((*path, "irregular"), "Irregular", "switch", entry.irregular),
        ]
        for pick in listing.options.values():
            if not is_added(pick.path):
                fields += prices(pick.path, pick.option, "Options", pick.option.name)
        points = " / ".join(str(size.points) for size in entry.sizes.values())
        whole = editable(path, entry, fields, f"{entry.type}, {points} points")
        return replace(whole, additions=dict(_additions(path, entry)))

    def _parts(self, book: Book, listing: Listing) -> Iterator[EditableRule]:
        entry, is_added = listing.entry, book.overlay.sets
        for name, size in entry.sizes.items():
            if is_added(path := (*listing.path, "sizes", name)):
                fields = [*self._size(path, entry), retirement(path, size.retired)]
                note = (
                    "A new size starts with the figures of the nearest. Change each that differs."
                )
                summary = f"Size, {size.points} points"
                yield EditableRule(path, name, fields, note, summary=summary, unit=entry)
        for pick in listing.options.values():
            if is_added(pick.path):
                yield self._option(pick.path, pick.option, entry)

    def _option(self, path: Path, option: Option, entry: Entry) -> EditableRule:
        name, sizes = option.name, {one: one for one in entry.sizes if one != SINGLE}
        fields = [
            RuleField((*path, "points"), "Points", "number", option.points, price_of=name),
            reminder(path, option.reminder),
            *_effects(path, option),
            *(_cell(path, option.sets, one, "Sets the figure", "sets") for one in self._columns),
            RuleField((*path, "loses"), "Takes away the rules", "phrases", [*option.loses]),
        ]
        if len(sizes) > 1:
            hint, only = "With none ticked, any size.", [*option.sizes]
            fields += [
                RuleField((*path, "sizes"), "Only for", "several", only, options=sizes, hint=hint)
            ]
            for size in sizes:
                points = option.size_points.get(size)
                price = RuleField(
                    (*path, "size_points", size), size, "number", points, optional=True
                )
                sold_as = None if points is None else f"{name} ({size})"
                fields.append(replace(price, line="Other points for", price_of=sold_as))
        fields.append(RuleField((*path, "unique"), "Once in an army", "switch", option.unique))
        summary = f"Option, {option.points} points"
        return replace(editable(path, option, fields, summary, copyable=False), unit=entry)

    def _make_up(self, book: Book, listing: Listing) -> Iterator[RuleField]:
        path, entry = listing.path, listing.entry
        known = {*self._kinds, *(one.entry.type for one in book.every_listing())}
        single, single_kinds = SINGLE in entry.sizes, book.common.single_kinds
        types = sorted(one for one in known if (rule_name(one) in single_kinds) == single)
        options = {one: one for one in (*types, entry.type)}
        yield RuleField((*path, "type"), "Type", "one", entry.type, options=options)
        yield RuleField(
            (*path, "most"), "Most in an army", "number", entry.most, optional=True, low=1
        )
        yield RuleField((*path, "keywords"), "Keywords", "phrases", [*entry.keywords])
        yield RuleField((*path, "spells"), "Spells", "phrases", [*entry.spells])

    def _by_size(self, entry: Entry) -> list[str]:
        varying = {*_BY_SIZE, *(key for size in entry.sizes.values() for key in size.profile)}
        return [column for column in self._columns if column in varying]

    def _size(self, path: Path, entry: Entry) -> Iterator[RuleField]:
        size, name = entry.sizes[path[-1]], "" if path[-1] == SINGLE else path[-1]
        line = name or "Each"
        yield RuleField(
            (*path, "points"), "Points", "number", size.points, line=line, price_of=name
        )
        if name:
            yield RuleField((*path, "models"), "Models", "number", size.models, line=line, low=1)
        for column in self._by_size(entry):
            yield _cell(path, entry.profile | size.profile, column, line)

    def _artefact(self, path: Path, option: Option) -> EditableRule:
        kinds = {kind: kind for kind in (*self._kinds, *option.types)}
        hint = "With none ticked, any unit that may have one."
        fields = [
            *prices(path, option),
            reminder(path, option.reminder),
            RuleField(
                (*path, "types"), "For", "several", [*option.types], options=kinds, hint=hint
            ),
            *_effects(path, option),
        ]
        return editable(path, option, fields, f"{option.points} points")


def prices(
    path: Path, option: Option, line: str = "", label: str = "Points"
) -> Iterator[RuleField]:
    """On a `line`, they stand among the fields of the option's unit."""
    name = option.name if line else ""
    yield RuleField((*path, "points"), label, "number", option.points, line=line, price_of=name)
    for size, points in option.size_points.items():
        place, sold_as = (*path, "size_points", size), f"{name} ({size})" if name else size
        yield RuleField(place, f"{label} ({size})", "number", points, line=line, price_of=sold_as)


def _effects(path: Path, option: Option) -> Iterator[RuleField]:
    yield RuleField((*path, "gains"), "Gives the rules", "phrases", [*option.gains])
    for column in _RAISED:
        place, by = (*path, "adds", column), option.adds.get(column)
        yield RuleField(
            place, column, "number", by, line="Adds to the figure", optional=True, low=-9
        )


def _additions(path: Path, entry: Entry) -> Iterator[tuple[str, Addition]]:
    for name in () if SINGLE in entry.sizes else SIZES:
        if name not in entry.sizes:
            yield f"Size: {name}", Addition((*path, "sizes", name), _new_size(name, entry.sizes))
    yield "Option", Addition((*path, "options", NEW_ID), {"name": "", "points": 10})


def _new_size(name: str, sizes: Mapping[str, Size]) -> Json:
    nearest = min(sizes, key=lambda other: abs(SIZES.index(other) - SIZES.index(name)))
    size = sizes[nearest]
    models = max(size.models * _MODELS[name] // _MODELS[nearest], 1)
    return {"points": size.points, "models": models, "profile": dict(size.profile)}


def _cell(
    path: Path, profile: Mapping[str, str], column: str, line: str, table: str = "profile"
) -> RuleField:
    pattern, example = _PATTERNS.get(column, ("", ""))
    return RuleField(
        (*path, table, column),
        column,
        "cell",
        profile.get(column),
        line=line,
        optional=True,
        pattern=pattern,
        example=example,
    )


def _new_unit(sizes: Sequence[str]) -> Json:
    rows = {size: {"points": 100, "models": _MODELS[size]} for size in sizes}
    return {"type": "Hero (Inf)" if SINGLE in sizes else "Infantry", "sizes": rows}

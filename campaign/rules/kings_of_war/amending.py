"""What a club may change in either edition: units, their options, and artefacts."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from ..amendable import SHARED, Amendable, Article, Blank, Shelf, article, names, reminder
from ..catalogue import Facts, Overlay, Path, is_own
from ..codec import Json
from .book import Book, Listing
from .muster import IRREGULAR
from .profile import rule_name
from .schema import SINGLE, Entry, Option

_BY_SIZE = ("US", "Att", "Ne")
_SCORE = (r"[2-6]\+|-", "4+")
_PATTERNS = {"Me": _SCORE, "Ra": _SCORE, "De": _SCORE, "Ne": (r"(\d+|-)/\d+", "14/16 or -/16")}
_RAISED = ("Sp", "Me", "Ra", "De", "Att", "Waver", "Rout")
_MODELS = {"Troop": 10, "Regiment": 20, "Horde": 40, SINGLE: 1}
_NEW_UNITS = {
    "Unit in Troops and Regiments": ("Troop", "Regiment"),
    "Unit in Troops, Regiments and Hordes": ("Troop", "Regiment", "Horde"),
    "Unit in Regiments and Hordes": ("Regiment", "Horde"),
    "Hero or other single model": (SINGLE,),
}


class EditionRules(Amendable):
    shared_files: tuple[str, ...] = ("common",)

    def __init__(
        self, book: Callable[[Overlay], Book], columns: Sequence[str], kinds: Sequence[str]
    ) -> None:
        self._book, self._columns = book, columns
        self._kinds = [kind for kind in kinds if kind != IRREGULAR]

    def factions(self, overlay: Overlay) -> Mapping[str, str]:
        return names(self._book(overlay).files)

    def load(self, file: str, overlay: Overlay) -> Facts:
        book = self._book(overlay)
        return book.common if file == "common" else book.units(file)

    def shelves(self, faction: str, overlay: Overlay) -> Sequence[Shelf]:
        book = self._book(overlay)
        if faction == SHARED:
            common = book.common
            artefacts = [self._artefact(one.path, one.option) for one in book.artefacts.values()]
            table = (book.game, "common", "artefacts")
            starts: dict[str, Json] = {common.artefact_word.capitalize(): {"points": 10}}
            return [Shelf(common.artefact_group, artefacts, table, starts)]
        units = [self._unit(book, one) for one in book.listings(faction).values()]
        starts = {name: _new_unit(sizes) for name, sizes in _NEW_UNITS.items()}
        return [Shelf("Units", units, (book.game, faction, "units"), starts)]

    def _unit(self, book: Book, listing: Listing) -> Article:
        path, entry = listing.path, listing.entry
        blanks = [
            *(self._make_up(book, listing) if is_own(path) else ()),
            *self._figures(path, entry),
            Blank((*path, "rules"), "Special rules", "phrases", [*entry.rules]),
            Blank((*path, "irregular"), "Irregular", "switch", entry.irregular),
        ]
        for pick in listing.options.values():
            blanks += prices(pick.path, pick.option, "Options", pick.option.name)
        points = " / ".join(str(size.points) for size in entry.sizes.values())
        return article(path, entry, blanks, f"{entry.type}, {points} points")

    def _make_up(self, book: Book, listing: Listing) -> Iterator[Blank]:
        path, entry = listing.path, listing.entry
        known = {*self._kinds, *(one.type for one in book.units(listing.file).units.values())}
        single, single_kinds = SINGLE in entry.sizes, book.common.single_kinds
        types = sorted(one for one in known if (rule_name(one) in single_kinds) == single)
        options = {one: one for one in (*types, entry.type)}
        yield Blank((*path, "type"), "Type", "one", entry.type, options=options)
        yield Blank((*path, "most"), "Most in an army", "number", entry.most, optional=True, low=1)
        yield Blank((*path, "keywords"), "Keywords", "phrases", [*entry.keywords])
        yield Blank((*path, "spells"), "Spells", "phrases", [*entry.spells])

    def _figures(self, path: Path, entry: Entry) -> Iterator[Blank]:
        by_size = {*_BY_SIZE, *(key for size in entry.sizes.values() for key in size.profile)}
        for column in (one for one in self._columns if one not in by_size):
            yield _cell(path, entry.profile, column, "Profile")
        for name, size in entry.sizes.items():
            place, line = (*path, "sizes", name), "Each" if name == SINGLE else name
            yield Blank((*place, "points"), "Points", "number", size.points, line=line)
            if name != SINGLE:
                yield Blank((*place, "models"), "Models", "number", size.models, line=line, low=1)
            for column in (one for one in self._columns if one in by_size):
                yield _cell(place, entry.profile | size.profile, column, line)

    def _artefact(self, path: Path, option: Option) -> Article:
        kinds = {kind: kind for kind in (*self._kinds, *option.types)}
        hint = "With none ticked, any unit that may have one."
        blanks = [
            *prices(path, option),
            reminder(path, option.reminder),
            Blank((*path, "types"), "For", "several", [*option.types], options=kinds, hint=hint),
            Blank((*path, "gains"), "Gives the rules", "phrases", [*option.gains]),
        ]
        for column in _RAISED:
            place, by = (*path, "adds", column), option.adds.get(column)
            line = "Adds to the figure"
            blanks.append(Blank(place, column, "number", by, line=line, optional=True, low=-9))
        return article(path, option, blanks, f"{option.points} points")


def prices(path: Path, option: Option, line: str = "", label: str = "Points") -> Iterator[Blank]:
    yield Blank((*path, "points"), label, "number", option.points, line=line)
    for size, points in option.size_points.items():
        yield Blank((*path, "size_points", size), f"{label} ({size})", "number", points, line=line)


def _cell(path: Path, profile: Mapping[str, str], column: str, line: str) -> Blank:
    pattern, example = _PATTERNS.get(column, ("", ""))
    return Blank(
        (*path, "profile", column),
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

"""What a roster holds, whatever its game."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from ...rules.written import Line

_HEADING = re.compile(
    r"(?i)(.+ )?(skills|options|artefacts)|advance attributes|marks of chaos|configuration"
    r"|(war)?gear|equipment|weapons|upgrades|advances|spells"
)


@dataclass
class Selection:
    name: str
    line: int
    number: int = 1
    points: float = 0  # its own, for all of its number
    custom_name: str = ""
    notes: str = ""
    under: list["Selection"] = field(default_factory=list)

    def and_beneath(self) -> Iterator["Selection"]:
        yield self
        for under in self.under:
            yield from under.and_beneath()

    @property
    def label(self) -> str:
        return f'{self.name} "{self.custom_name}"' if self.custom_name else self.name


@dataclass
class Force(Selection):
    catalogue: str = ""


@dataclass
class Roster:
    game: str = ""
    name: str = ""
    notes: str = ""
    total: float | None = None
    limit: float | None = None
    forces: list[Force] = field(default_factory=list)


def points_of(selections: Iterable[Selection]) -> int:
    return round(sum(one.points for top in selections for one in top.and_beneath()))


def as_lines(selections: Iterable[Selection]) -> list[Line]:
    """A roster counts and prices all copies together, and a list says what each one has."""
    return _gathered(line for selection in selections for line in _singly(selection))


def without_headings(lines: Iterable[Line]) -> list[Line]:
    """Puts what stands under a heading such as `Gear` in that heading's place."""
    kept: list[Line] = []
    for line in lines:
        under = without_headings(line.under)
        if _HEADING.fullmatch(line.text) and not line.price:
            kept += in_place_of(line, under)
        else:
            kept.append(replace(line, under=under))
    return kept


def in_place_of(whole: Line, parts: Iterable[Line]) -> list[Line]:
    """The parts, as many times over as the whole. Its price, if it has one, goes to the first."""
    lines = [replace(part, copies=part.copies * whole.copies) for part in parts]
    if lines and whole.price:
        lines[0].price = whole.price
    return lines


def _singly(selection: Selection) -> list[Line]:
    """A line for each of its number, with what is under it dealt out among them."""
    count = selection.number
    under = [line for one in selection.under for line in _singly(one)]
    each = Line(selection.name, selection.line, selection.custom_name)
    return [
        replace(each, price=round(selection.points / count), under=_gathered(under[i::count]))
        for i in range(count)
    ]


def _gathered(singles: Iterable[Line]) -> list[Line]:
    return [replace(line, copies=len(list(alike))) for line, alike in groupby(singles)]

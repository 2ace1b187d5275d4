"""The prices that a sheet states, read literally from CSV or XLSX."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from ...rules.names import tidy
from ...rules.problems import Unreadable
from ...rules.wording import listed
from .. import limits
from ..decoding import visible
from ..results.csv_cells import TOO_LONG, cells_in, rows_in
from ..results.xlsx_cells import pages_in, rows_on
from ..tables import unguarded

HEADINGS = ("Faction", "Unit", "Size or option", "Points")
NO_HEADINGS = (
    "No row of headings was found. A price sheet needs the columns Unit and Points, "
    "and usually Faction and Size or option."
)

_SEPARATORS = ",;\t|"
_MOST_ROWS_ABOVE = 100
_POINTS = r"(points?|pts|cost|price)( (cost|value))?"
_ROLES = {
    "faction": r"faction|army|army list|list|theme",
    "unit": r"(unit|entry|item|artefact)( name)?|name",
    "option": r"(size (or )?)?(option|upgrade)|model",
    "size": r"(unit )?size",
    "new": rf"new( {_POINTS})?|{_POINTS} new",
    "points": rf"(\d+ )?{_POINTS}( \d+)?",
    "by size": rf"(troop|regiment|horde|legion)s?( {_POINTS})?",
}
_UNPRICED = re.compile(r"(?i)[-–—]*|n/?a")


@dataclass(frozen=True)
class Stated:
    """One price, in the sheet's own words."""

    place: str  # as in "Row 7"
    faction: str  # in its own row
    above: Sequence[str]  # nearest first: factions, subtitles, and its worksheet's name
    unit: str
    part: str
    points: str


@dataclass(frozen=True)
class PriceSheet:
    stated: Sequence[Stated]
    remarks: Sequence[str] = ()


@dataclass(frozen=True)
class _Headings:
    texts: Sequence[str]
    roles: Sequence[str]

    @classmethod
    def among(cls, cells: Sequence[str]) -> "_Headings":
        words = (" ".join(re.findall(r"[^\W_]+", cell.casefold())) for cell in cells)
        roles = (next((r for r, p in _ROLES.items() if re.fullmatch(p, one)), "") for one in words)
        return cls(cells, list(roles))

    def columns(self, role: str) -> list[int]:
        return [index for index, one in enumerate(self.roles) if one == role]

    @property
    def priced(self) -> list[int]:
        """Beside new prices, any others are the old."""
        return self.columns("new") or self.columns("points") + self.columns("by size")

    @property
    def unread(self) -> list[str]:
        naming = ("faction", "unit", "option", "size")
        columns = enumerate(zip(self.texts, self.roles, strict=True))
        return [
            text
            for n, (text, role) in columns
            if text and role not in naming and n not in self.priced
        ]

    def fit(self, *, is_sure: bool) -> bool:
        """An army list also has units and points, so more is asked of a file that could be one."""
        is_telling = "new" in self.roles or "size or option" in map(str.casefold, self.texts)
        return "unit" in self.roles and bool(self.priced) and (is_sure or is_telling)

    def insist_clear(self, place: str) -> None:
        for role in ("faction", "unit", "option", "size", self.roles[self.priced[0]]):
            if role != "by size" and len(rivals := self.columns(role)) > 1:
                both = listed(f'"{self.texts[index]}"' for index in rivals)
                mend = 'Call the one to take "New points"' if role == "points" else "Rename one"
                raise Unreadable(f"{place} has the columns {both}, which are alike. {mend}.")


def read_csv(text: str, *, is_sure: bool) -> PriceSheet | None:
    """`is_sure` where the file is known to be of prices. None if it has no such headings."""
    start = text[: limits.MOST_CELL_LENGTH].splitlines()[:_MOST_ROWS_ABOVE]
    for separator in _SEPARATORS:
        found = (_Headings.among(_cleaned(cells_in(line, separator))) for line in start)
        if any(one.fit(is_sure=is_sure) for one in found):
            rows = rows_in(list(io.StringIO(text, newline=None)), separator)
            return _page("", ([*map(unguarded, row)] for row in rows), is_sure=is_sure)
    return None


def read_xlsx(data: bytes, *, is_sure: bool) -> PriceSheet | None:
    pages, hidden = pages_in(data)
    read = {page.title: _page(page.title, rows_on(page), is_sure=is_sure) for page in pages}
    if all(one is None for one in read.values()):
        return None
    unread = [*hidden, *(name for name, one in read.items() if one is None)]
    remarks = [f"Not read, being hidden or without prices: {listed(unread)}."] if unread else []
    sheets = list(filter(None, read.values()))
    remarks += dict.fromkeys(remark for one in sheets for remark in one.remarks)
    return PriceSheet([row for one in sheets for row in one.stated], remarks)


def _page(name: str, table: Iterable[Sequence[str]], *, is_sure: bool) -> PriceSheet | None:
    rows = ((number, _cleaned(cells)) for number, cells in enumerate(table, 1))
    for number, cells in islice(rows, _MOST_ROWS_ABOVE):
        if (headings := _Headings.among(cells)).fit(is_sure=is_sure):
            headings.insist_clear(_place(name, number))
            stated = list(_under(headings, name, (row for row in rows if any(row[1]))))
            unread = listed(f'"{one}"' for one in headings.unread)
            return PriceSheet(stated, [f"Columns that were not read: {unread}."] * bool(unread))
    return None


def _under(
    headings: _Headings, page: str, rows: Iterable[tuple[int, list[str]]]
) -> Iterator[Stated]:
    """People write a faction or a unit once, and leave the cells beneath it empty."""
    above: tuple[str, ...] = (page,)
    unit_above = ""
    for count, (number, cells) in enumerate(rows):
        place = _place(page, number)
        if count >= limits.MOST_ROWS:
            raise Unreadable(f"A price sheet may have {limits.MOST_ROWS:,} rows at most.")
        if max(map(len, cells)) > limits.MOST_CELL_LENGTH:
            raise Unreadable(f"{place} {TOO_LONG}")
        if not page and any(cells[len(headings.texts) :]):
            raise Unreadable(
                f"{place} has more cells than there are headings. Look for a stray comma."
            )
        if [*filter(None, cells)] == [*filter(None, headings.texts)]:
            continue
        said = dict(zip(headings.roles, cells, strict=False))
        faction, unit = said.get("faction", ""), said.get("unit", "")
        part = tidy(f"{said.get('option', '')} {said.get('size', '')}")
        if faction or sum(map(bool, cells)) == 1:
            above = (faction,) if faction else (max(cells), *above[:_MOST_ROWS_ABOVE])
        unit_above = unit = unit or (unit_above if part else "")
        for index in headings.priced:
            if index < len(cells) and not _UNPRICED.fullmatch(cells[index]):
                size = headings.texts[index].split()[0] * (headings.roles[index] == "by size")
                yield Stated(place, faction, above, unit, tidy(f"{part} {size}"), cells[index])


def _place(page: str, number: int) -> str:
    return f"Row {number} of {page}" if page else f"Row {number}"


def _cleaned(cells: Sequence[str]) -> list[str]:
    return [cell and tidy(visible(cell)) for cell in cells[: limits.MOST_COLUMNS]]

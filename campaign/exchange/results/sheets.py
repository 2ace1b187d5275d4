"""The rows under a sheet's headings, from CSV, TSV or XLSX."""

import csv
import datetime
import io
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Any, ClassVar

from ...club.progress import Report, unwatched
from ...rules.names import spelling
from ...rules.problems import Unreadable
from .. import limits
from ..decoding import visible
from ..tables import unguarded
from .headings import Headings, Role, headings_in

_MOST_ROWS_ABOVE = 100
_EXCELS_LAST_ROW = 1_048_576
_LONGEST_CELL = 10_000


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet shows it
    cells: Sequence[str]
    headings: Headings

    def __getitem__(self, role: Role) -> str:
        index = self.headings.columns.get(role, len(self.cells))
        return self.cells[index] if index < len(self.cells) else ""

    def fault(self, role: Role, reason: str) -> Unreadable:
        return Unreadable(f"Row {self.number}, {self.headings.name(role)}: {reason}")


@dataclass(frozen=True)
class Sheet:
    name: str
    headings: Headings
    rows: Sequence[Row]


@dataclass(frozen=True)
class Workbook:
    """The sheets of a file that hold results: at least one."""

    NO_HEADINGS: ClassVar[str] = (
        "No row of headings was found. A results sheet needs columns such as "
        "Date, Player 1, Force 1, Player 2, Force 2 and Winner."
    )

    sheets: Sequence[Sheet]

    def likeliest(self, campaign: str) -> Sheet:
        """The one named after the campaign, or else the first."""
        named = (one for one in self.sheets if spelling(one.name).endswith(spelling(campaign)))
        return next(named, self.sheets[0])


def read_csv(text: str) -> Workbook | None:
    """None if no separator gives a row of headings."""
    start = text[: limits.MEGABYTE // 10].splitlines()[:_MOST_ROWS_ABOVE]

    def columns_found(separator: str) -> int:
        found = (headings_in(_cleaned(_cells(line, separator))) for line in start)
        return max((len(headings.columns) for headings in found if headings), default=0)

    separator = max(",;\t|", key=columns_found)
    if not columns_found(separator):
        return None
    lines = list(islice(io.StringIO(text, newline=None), _EXCELS_LAST_ROW + 1))
    filled = sum(1 for line in lines if line.strip(f"{separator} \n"))
    _insist_rows(len(lines) if len(lines) > _EXCELS_LAST_ROW else filled - _MOST_ROWS_ABOVE)
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        # A stray quotation mark must not swallow the rows after it.
        rows = [_cells(line, separator) for line in lines]
    sheet = _sheet("", ([unguarded(cell) for cell in row] for row in rows))
    return Workbook(_by_campaign(sheet)) if sheet else None


def read_xlsx(data: bytes, report: Report = unwatched) -> Workbook:
    from openpyxl import load_workbook

    with _suspecting():
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    pages = (_sheet(page.title, _rows_of(page), report) for page in book.worksheets)
    if not (sheets := [sheet for sheet in pages if sheet]):
        raise Unreadable(Workbook.NO_HEADINGS)
    # A table of rosters or of members names players and forces too, but has no dates.
    dated = [sheet for sheet in sheets if ("date", 0) in sheet.headings.columns]
    return Workbook([part for sheet in dated or sheets for part in _by_campaign(sheet)])


def _rows_of(page: Any) -> Iterator[list[str]]:
    with _suspecting():
        page.reset_dimensions()  # some programs state them wrongly
        rows = page.iter_rows(max_col=limits.MOST_COLUMNS, values_only=True)
        yield from map(_texts, islice(rows, _EXCELS_LAST_ROW))


@contextmanager
def _suspecting() -> Iterator[None]:
    """openpyxl meets damage with whatever error happens to follow, and warns about styles."""
    warnings.filterwarnings("ignore", module="openpyxl")
    try:
        yield
    except Exception as error:
        raise Unreadable("This workbook is damaged. Save it again, or as CSV.") from error


def _sheet(name: str, table: Iterable[Sequence[str]], report: Report = unwatched) -> Sheet | None:
    headings: Headings | None = None
    rows: list[Row] = []
    for number, cells in enumerate(table, 1):
        report(number, 0)
        if len(cells) > limits.MOST_COLUMNS and any(cells[limits.MOST_COLUMNS :]):
            raise Unreadable(f"Row {number} has more than {limits.MOST_COLUMNS} columns.")
        if not any(cells) or not any(cells := _cleaned(cells)):
            continue
        if headings:
            rows.append(Row(number, cells, headings))
        elif number > _MOST_ROWS_ABOVE:
            break
        elif (found := headings_in(cells)) and len(found.columns) > 2:
            headings = found
        _insist_rows(len(rows))
    return Sheet(name, headings, rows) if headings else None


def _by_campaign(sheet: Sheet) -> list[Sheet]:
    """A table of several campaigns, such as our own workbook's, counts as a sheet for each."""
    parts: dict[str, list[Row]] = {}
    name = ""
    for row in sheet.rows:
        if row.cells != sheet.headings.texts:
            name = row["campaign", 0] or name
        parts.setdefault(name, []).append(row)
    if len({spelling(name) for name in parts} - {""}) < 2:
        return [sheet]
    labels = {name: ": ".join(filter(None, (sheet.name, name))) for name in parts}
    return [Sheet(labels[name], sheet.headings, rows) for name, rows in parts.items()]


def _insist_rows(count: int) -> None:
    if count > limits.MOST_ROWS:
        raise Unreadable(f"A results sheet may have {limits.MOST_ROWS:,} rows at most.")


def _cells(line: str, separator: str) -> list[str]:
    line = line.rstrip("\n")[:_LONGEST_CELL]
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _cleaned(cells: Sequence[str]) -> list[str]:
    return [cell and visible(cell).strip() for cell in cells[: limits.MOST_COLUMNS]]


def _texts(values: Sequence[object]) -> list[str]:
    if values.count(None) == len(values):
        return []
    return ["" if value is None else _text(value) for value in values]


def _text(value: object) -> str:
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)

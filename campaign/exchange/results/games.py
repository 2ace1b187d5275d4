"""The games that a sheet's rows record, with everyone still known by name."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...club.progress import Report, unwatched
from ...rules.names import spelling, tidy
from ...rules.problems import Unreadable
from ...rules.wording import listed
from .dates import DATE, YEAR_FIRST, order_of, read_date
from .sheets import Row, Sheet
from .sides import NOTHING, WINNER, NamedSide, sides_in, with_result

BYE = "Bye"

_LONGEST_NAME = 200


@dataclass(frozen=True)
class SheetGame:
    row: Row
    date: datetime.date
    sides: tuple[NamedSide, ...]  # just one in a bye
    mission: str
    notes: str


@dataclass
class Results:
    games: list[SheetGame] = field(default_factory=list)  # oldest first
    remarks: list[str] = field(default_factory=list)


def date_order(sheet: Sheet) -> str:
    """Raises DayOrMonth where it matters and cannot be told."""
    return order_of([row for row in sheet.rows if not _is_aside(row)])


def read_results(sheet: Sheet, order: str, report: Report = unwatched) -> Results:
    results = Results(remarks=_about_the_columns(sheet))
    if order == YEAR_FIRST:  # only likely, since they could be read day first too
        results.remarks.append("The dates are read with the year first.")
    rows = [row for row in sheet.rows if row.cells != sheet.headings.texts]
    asides, unplayed, undated = [], [], []
    for done, row in enumerate(rows):
        report(done, len(rows))
        if _is_aside(row):
            asides.append(row)
        elif _is_still_to_play(row, order):
            unplayed.append(row)
        elif row[DATE]:
            results.games.append(_game(row, read_date(row, order)))
        elif results.games:
            undated.append(row)
            results.games.append(_game(row, results.games[-1].date))
        else:
            raise row.fault(DATE, "the date is missing.")
    for some, what in (
        (asides, "Passed over, as no game is named"),
        (unplayed, "Passed over, as not yet played"),
        (undated, "No date, so given that of the game above"),
    ):
        results.remarks += [f"{what}: {row_numbers(some)}."] if some else []
    if results.games and results.games[0].date > results.games[-1].date:
        results.games.reverse()
    results.games.sort(key=lambda game: game.date)
    return results


def row_numbers(rows: Sequence[Row]) -> str:
    numbers = [str(row.number) for row in rows[:8]]
    more = [f"{len(rows) - 8:,} more"] if len(rows) > 8 else []
    return f"row{'s' * (len(rows) > 1)} {listed(numbers + more)}"


def _about_the_columns(sheet: Sheet) -> list[str]:
    headings, remarks = sheet.headings, []
    if DATE not in headings.columns:
        raise Unreadable('The sheet has no "Date" column.')
    if WINNER not in headings.columns:
        if ("score", 1) not in headings.columns:
            raise Unreadable('The sheet has no "Winner" column, and no scores to go by.')
        remarks.append('There is no "Winner" column, so the higher score wins.')
    if headings.unread:
        remarks.append(f"Columns not read: {listed(headings.unread)}.")
    return remarks


def _is_aside(row: Row) -> bool:
    """A subtitle, a line of totals or a footnote."""
    filled = [cell for cell in row.cells if cell]
    labelled = re.match(r"(?i)#|(grand )?totals?\b", filled[0]) and not re.search(r"\d", row[DATE])
    return (
        len(filled) == 1 or not (sides_in(row) or row[WINNER]) or bool(labelled and not row[WINNER])
    )


def _is_still_to_play(row: Row, order: str) -> bool:
    if any(row[role].casefold() not in NOTHING for role in (WINNER, ("score", 1), ("score", 2))):
        return False
    return not row[DATE] or read_date(row, order) >= datetime.date.today()


def _game(row: Row, date: datetime.date) -> SheetGame:
    if any(row.cells[len(row.headings.texts) :]):
        reason = "has more cells than there are headings. Put names with commas in quotation marks."
        raise Unreadable(f"Row {row.number} {reason}")
    named = sides_in(row)
    for number in row.headings.sides[:2]:
        role = min(
            role for role in row.headings.columns if role[1] == number and role[0] != "score"
        )
        if number not in named:
            raise row.fault(role, f'this side has no name. For a bye, write "{BYE}".')
        if max(len(named[number].player), len(named[number].force)) > _LONGEST_NAME:
            raise row.fault(role, f"a name may have {_LONGEST_NAME} characters at most.")
    sides = {n: side for n, side in named.items() if spelling(side.name) != spelling(BYE)}
    if not sides:
        raise Unreadable(f"Row {row.number} is a bye for nobody.")
    if len(sides) > 1:
        sides = with_result(row, sides)
    mission = "" if row["mission", 0].casefold() in NOTHING else tidy(row["mission", 0])
    return SheetGame(row, date, tuple(sides.values()), mission, row["notes", 0])

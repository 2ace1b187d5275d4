"""The games that a sheet's rows record, just as written, with everyone still known by name."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...club.progress import Report, unwatched
from ...rules.dates import long_date
from ...rules.names import spelling, tidy
from ...rules.problems import Unreadable
from ...rules.wording import listed
from .dates import YEAR_FIRST, order_of, read_date
from .headings import DATE, MARGIN, RESULT, ROUND, WINNER
from .rows import SheetRow, first_few, remarks_on
from .sheets import Sheet, Workbook
from .sides import NamedSide, misspelt_winner, side_meant, sides_in, with_result
from .vocabulary import NAMING

BYE = "Bye"

_LONGEST_NAME = 200
_ROUND = re.compile(r"(?i)(?:(round|rnd|rd|r|week|wk|game)\.? ?)?#?(\d{1,3})(?:\.0+|st|nd|rd|th)?")
_DECIDING = (WINNER, RESULT, MARGIN, ("draw", 0), ("score", 1), ("score", 2))


@dataclass(frozen=True)
class SheetGame:
    row: SheetRow
    date: datetime.date
    sides: tuple[NamedSide, ...]  # just one in a bye
    mission: str
    notes: str
    round: int = 0
    dated: bool = True  # otherwise its date is only the day of the import


@dataclass
class Results:
    games: list[SheetGame] = field(default_factory=list)  # oldest first
    remarks: list[str] = field(default_factory=list)


def quoted(*games: SheetGame, result: bool = True) -> str:
    """`row 2 (Al 5 v Bo 2, won by Al)`, so that a question needs no look at the sheet."""
    rows = []
    for game in sorted(games, key=lambda game: game.row.number):
        names = [(side.player or side.force, side) for side in game.sides]
        sides = (name if one.score is None else f"{name} {one.score:,}" for name, one in names)
        winners = listed(name for name, side in names if side.outcome == "won")
        outcome = f", won by {winners}" if winners else f", {game.sides[0].outcome}"
        rows.append(f"row {game.row.number} ({' v '.join(sides)}{outcome * result})")
    return first_few(rows)


def date_order(sheet: Sheet) -> str:
    """Raises DayOrMonth where it matters and cannot be told."""
    return order_of([row for row in sheet.rows if not _is_aside(row)])


def read_results(
    sheet: Sheet, order: str, report: Report = unwatched, day: datetime.date | None = None
) -> Results:
    """`day` is when the games were played, for a sheet that has no dates."""
    games, remarks = [], _about_the_columns(sheet, order)
    has_dates, rows = DATE in sheet.headings.columns, sheet.body
    rounds = _rounds(sheet.title, rows)
    begun = {rounds[row.number] for row in rows if any(map(row.says, _DECIDING))}
    asides, unplayed, undated = [], [], []
    date = None if has_dates else day or datetime.date.today()
    for done, row in enumerate(rows):
        report(done, len(rows))
        if _is_aside(row):
            asides.append(row)
        elif _is_still_to_play(row, order, has_begun=not has_dates and rounds[row.number] in begun):
            unplayed.append(row)
        else:
            date = read_date(row, order) if row[DATE] else date
            if date is None:
                raise row.fault(DATE, "the date is missing.")
            undated += [row] if has_dates and not row[DATE] else []
            games.append(_game(row, date, rounds[row.number], has_dates or bool(day)))
    if date and not has_dates:
        remarks.append(f"The sheet has no dates, so its games take {long_date(date)}.")
    roundless = [game.row for game in games if game.row.says(ROUND) and not game.round]
    alone = [game.row for game in games if len(game.sides) == 1 and not _says_bye(game.row)]
    misspelt = [game.row for game in games if misspelt_winner(game.row)]
    remarks += remarks_on(
        ("Passed over, as no game is named", asides),
        ("Passed over, as not yet played", unplayed),
        ("No date, so given that of the game above", undated),
        ("The round is not a number, so is not kept", roundless),
        ("No opponent, so read as a bye", alone),
        ("The winner is taken for the side that is spelt nearly the same", misspelt),
    )
    if games and games[0].date > games[-1].date:
        games.reverse()
    return Results(in_order_of_play(games), remarks)


def in_order_of_play(games: Sequence[SheetGame]) -> list[SheetGame]:
    by_round = all(game.round for game in games)
    return sorted(games, key=lambda game: (game.date, game.round if by_round else 0))


def insist_named(row: SheetRow, number: int, side: NamedSide | None) -> None:
    role = min(role for role in row.headings.columns if role[1] == number and role[0] in NAMING)
    if side is None:
        raise row.fault(role, f'this side has no name. For a bye, write "{BYE}".')
    if max(len(side.player), len(side.force)) > _LONGEST_NAME:
        raise row.fault(role, f"a name may have {_LONGEST_NAME} characters at most.")


def _about_the_columns(sheet: Sheet, order: str) -> list[str]:
    headings, remarks = sheet.headings, []
    if len(headings.sides) < 2:
        raise Unreadable(Workbook.NO_HEADINGS)
    if not headings.tell_who_won:
        raise Unreadable('The sheet has no "Winner" column, and no scores to go by.')
    if not {WINNER, RESULT} & headings.columns.keys():
        remarks.append('There is no "Winner" column, so the higher score wins.')
    remarks += sheet.remarks
    if order == YEAR_FIRST:  # only likely, since they could be read day first too
        remarks.append("The dates are read with the year first.")
    return remarks


def _rounds(title: str, rows: Sequence[SheetRow]) -> dict[int, int]:
    """By row number. A row that gives no round is in that of the row or subtitle above."""
    rounds, current = {}, _round_headed(title)
    for row in rows:
        filled = [cell for cell in row.cells if cell]
        if row[ROUND]:
            current = int(given[2]) if (given := _ROUND.fullmatch(row[ROUND])) else 0
        elif len(filled) == 1:
            current = _round_headed(filled[0]) or current
        rounds[row.number] = current
    return rounds


def _round_headed(title: str) -> int:
    return int(found[2]) if (found := _ROUND.match(title)) and found[1] else 0


def _is_aside(row: SheetRow) -> bool:
    """A subtitle, a line of totals or a footnote."""
    filled = [cell for cell in row.cells if cell]
    labelled = re.match(r"(?i)#|(grand )?totals?\b", filled[0])
    is_a_total = labelled and not re.search(r"\d", row[DATE]) and not row[WINNER]
    if is_a_total and DATE not in row.headings.columns:  # "Total Carnage" may be playing
        is_a_total = len(sides_in(row)) < 2
    return len(filled) == 1 or not (sides_in(row) or row[WINNER]) or bool(is_a_total)


def _is_still_to_play(row: SheetRow, order: str, *, has_begun: bool) -> bool:
    """A bye needs no result. With no date to go by, it counts once its round has begun."""
    if any(map(row.says, _DECIDING)):
        return False
    if has_begun and any(side.is_nobody for side in sides_in(row).values()):
        return False
    return not row[DATE] or read_date(row, order) >= datetime.date.today()


def _says_bye(row: SheetRow) -> bool:
    return any("bye" in cell.casefold() for cell in row.cells)


def _game(row: SheetRow, date: datetime.date, round_number: int, dated: bool) -> SheetGame:
    row.insist_fits()
    named = sides_in(row)
    if not (len(named) == 1 and spelling(BYE) in map(spelling, (row[WINNER], row[RESULT]))):
        for number in row.headings.sides[:2]:
            insist_named(row, number, named.get(number))
    sides = {number: side for number, side in named.items() if not side.is_nobody}
    if not sides:
        raise Unreadable(f"Row {row.number} is a bye for nobody.")
    if len(sides) > 1:
        sides = with_result(row, sides)
    elif side_meant(row[WINNER]) in named.keys() - sides.keys() and not _says_bye(row):
        raise row.fault(WINNER, "this says that the game was lost, but no opponent is named.")
    mission = tidy(row["mission", 0]) if row.says(("mission", 0)) else ""
    notes = row["notes", 0]
    return SheetGame(row, date, tuple(sides.values()), mission, notes, round_number, dated)

"""The games that a sheet's rows record, with everyone still known by name."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ...club.progress import Report, unwatched
from ...rules.campaign import Outcome
from ...rules.names import spelling, tidy
from ...rules.problems import Unreadable
from ...rules.wording import either, listed
from .dates import DATE, YEAR_FIRST, order_of, read_date
from .sheets import Row, Sheet

WINNER = ("winner", 0)
BYE = "Bye"

_LONGEST_NAME = 200
_NOTHING = ("", "-", "–", "\u2014", "n/a", "na", "?", "tbd", "tbc")
_DRAW = re.compile(
    r"(a )?(draw|drawn|drew|tie|tied)|d|x|=|0|(1[/\u2044]2|0\.5) ?[-–] ?(1[/\u2044]2|0\.5)"
)
_SIDE = re.compile(r"(?:player|force|team|side|army|p)? ?(\d)(?:\.0+)?")
_WORDS_FOR_SIDES = {
    **dict.fromkeys(("a", "player a", "team a", "home", "attacker", "w", "win", "won"), 1),
    **dict.fromkeys(("b", "player b", "team b", "away", "defender", "l", "loss", "lost"), 2),
}
_SCORE = re.compile(
    r"([-+]?(?:\d{1,2}[,. ]\d{3}|\d{1,5}))(?:[.,]0{1,2})? ?(?:vps?|pts?|points?|caches?)?"
)
_SCORELINE = re.compile(r"(\d{1,5}) ?[-–:] ?(\d{1,5})")


@dataclass(frozen=True)
class NamedSide:
    player: str
    force: str
    faction: str = ""
    outcome: Outcome = "won"
    score: int | None = None

    @property
    def name(self) -> str:
        return self.force or self.player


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
        len(filled) == 1 or not (_sides(row) or row[WINNER]) or bool(labelled and not row[WINNER])
    )


def _is_still_to_play(row: Row, order: str) -> bool:
    if any(row[role].casefold() not in _NOTHING for role in (WINNER, ("score", 1), ("score", 2))):
        return False
    return not row[DATE] or read_date(row, order) >= datetime.date.today()


def _game(row: Row, date: datetime.date) -> SheetGame:
    if any(row.cells[len(row.headings.texts) :]):
        reason = "has more cells than there are headings. Put names with commas in quotation marks."
        raise Unreadable(f"Row {row.number} {reason}")
    named = _sides(row)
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
        sides = {n: replace(side, score=_score(row, n)) for n, side in sides.items()}
        sides = _with_outcomes(sides, _winners(row, sides))
    mission = "" if row["mission", 0].casefold() in _NOTHING else tidy(row["mission", 0])
    return SheetGame(row, date, tuple(sides.values()), mission, row["notes", 0])


def _sides(row: Row) -> dict[int, NamedSide]:
    sides = {}
    for number in row.headings.sides:
        player, force, faction = (
            tidy(row[what, number]) for what in ("player", "force", "faction")
        )
        if player or force or faction:
            sides[number] = NamedSide(player, force or faction, faction)
    return sides


def _score(row: Row, side: int) -> int | None:
    role = ("score", side if ("score", 2) in row.headings.columns else 1)
    text = tidy(row[role]).casefold().replace("−", "-")
    if text in _NOTHING:
        return None
    if ("score", 2) not in row.headings.columns:
        if side <= 2 and (both := _SCORELINE.fullmatch(text)):
            return int(both[side])
        raise row.fault(role, f'"{row[role][:40]}" is not a pair of scores, such as 3-1.')
    if figure := _SCORE.fullmatch(text):
        return int(re.sub("[,. ]", "", figure[1]))
    raise row.fault(role, f'"{row[role][:40]}" is not a score. It must be a whole number.')


def _with_outcomes(sides: dict[int, NamedSide], winners: set[int]) -> dict[int, NamedSide]:
    if not winners or winners == sides.keys():
        return {n: replace(side, outcome="drawn") for n, side in sides.items()}
    return {n: replace(s, outcome="won" if n in winners else "lost") for n, s in sides.items()}


def _winners(row: Row, sides: dict[int, NamedSide]) -> set[int]:
    """Empty for a draw."""
    if WINNER not in row.headings.columns:
        scores = {n: side.score for n, side in sides.items() if side.score is not None}
        if len(scores) < len(sides):
            raise row.fault(("score", 1), "both scores are needed, to tell who won.")
        return _highest(scores)
    said = spelling(row[WINNER])
    if not _called(said, sides):
        if _DRAW.fullmatch(said):
            return set()
        if len(sides) == 2 and (scoreline := _SCORELINE.fullmatch(said)):
            return _highest({n: int(scoreline[index]) for index, n in enumerate(sides, 1)})
    for names in ([said], said.split(" & "), [re.sub(r" (wins?|won|victory)$", "", said)]):
        meant = [_meant(name, sides) for name in names]
        if all(len(found) == 1 for found in meant):
            return {found[0] for found in meant}
    choices = either([*(side.name for side in sides.values()), *map(str, sides), "Draw"])
    fault = f'"{row[WINNER][:40]}" does not say which side won' if said else "the winner is missing"
    raise row.fault(WINNER, f"{fault}. Write {choices}.")


def _highest(scores: dict[int, int]) -> set[int]:
    return {side for side, score in scores.items() if score == max(scores.values())}


def _meant(said: str, sides: dict[int, NamedSide]) -> list[int]:
    if named := _called(said, sides):
        return named
    numbered = _SIDE.fullmatch(said)
    side = int(numbered[1]) if numbered else _WORDS_FOR_SIDES.get(said)
    if side and side in sides:
        return [side]
    names = {n: f" {spelling(one.player)} / {spelling(one.force)} " for n, one in sides.items()}
    return [n for n, name in names.items() if len(said) > 1 and f" {said} " in name]


def _called(said: str, sides: dict[int, NamedSide]) -> list[int]:
    by_force = [n for n, side in sides.items() if said and spelling(side.force) == said]
    return by_force or [n for n, side in sides.items() if said and spelling(side.player) == said]

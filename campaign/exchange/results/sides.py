"""Who played in one row of a sheet, what they scored, and who won."""

import re
from dataclasses import dataclass, replace

from ...rules.campaign import Outcome
from ...rules.names import spelling, tidy
from ...rules.wording import either
from .headings import MARGIN, RESULT, WINNER
from .likeness import likeliest_meant
from .rows import NOTHING, SheetRow
from .vocabulary import LOSING, NAMING, WINNING, Role

_NOBODY = re.compile(r"\W*(bye( round| week)?|n/a|none|nobody|no opponent)\W*|[-–\u2014]+")
_BLANK = re.compile(r"[-–\u2014?]+|n/a|tb[dc]|none|unknown")
_HALF = r"(1[/\u2044]2|0?[.,]50*)"
_DRAW = re.compile(rf"(an? |we )?(draw|drawn|drew|tie|tied)|d|t|x|=|{_HALF}( ?[-–] ?{_HALF})?")
_NOUGHT = re.compile(r"0(\.0+)?")
_SIDE = re.compile(r"(?:player|force|team|side|army|p)? ?(\d)(?:\.0+| ?wins?)?")
_FORFEIT = re.compile(r"double (forfeit|loss|default)|both (lost|forfeit(ed)?)")
_YES = ("y", "yes", "true")
_WORDS_FOR_SIDES = {
    **dict.fromkeys(("a", "player a", "team a", "h", "home", "attacker", "me", "i", *_YES), 1),
    **dict.fromkeys(("w", "win", "won", "victory"), 1),
    **dict.fromkeys(("b", "player b", "team b", "away", "defender", "opponent", "my opponent"), 2),
    **dict.fromkeys(("l", "loss", "lose", "lost", "i lost", "defeat", "n", "no", "false", "-1"), 2),
}
_FIGURE = re.compile(
    r"([-+]?(?:\d{1,3}[,.' ]\d{3}|\d{1,6}))(?:[.,]0{1,2})? ?(?:vps?|pts?|points?|caches?)?"
)
_SCORELINE = re.compile(r"(\d{1,5}) ?[-–:] ?(\d{1,5})")


@dataclass(frozen=True)
class NamedSide:
    player: str
    force: str
    faction: str = ""
    outcome: Outcome = "won"
    score: int | None = None
    routed: int | None = None

    @property
    def name(self) -> str:
        return self.force or self.player

    @property
    def is_nobody(self) -> bool:
        """The other side of a bye."""
        names = [spelling(name) for name in (self.player, self.force) if name]
        return any(name.strip("()[]*") == "bye" for name in names) or all(map(is_nobody, names))

    def without_blanks(self) -> "NamedSide":
        """A dash or a question mark is no name, so two players who put one have nothing alike."""
        names = self.player, self.force
        player, force = ("" if _BLANK.fullmatch(spelling(name)) else name for name in names)
        return replace(self, player=player, force=force) if player or force else self


def is_nobody(name: str) -> bool:
    return bool(_NOBODY.fullmatch(spelling(name)))


def is_a_draw(text: str) -> bool:
    return bool(_DRAW.fullmatch(spelling(text)))


def is_nought(text: str) -> bool:
    return bool(_NOUGHT.fullmatch(text))


def side_meant(text: str) -> int | None:
    """By a number or a word such as W, rather than by name."""
    numbered = _SIDE.fullmatch(spelling(text))
    return int(numbered[1]) if numbered else _WORDS_FOR_SIDES.get(spelling(text))


def sides_in(row: SheetRow) -> dict[int, NamedSide]:
    sides = {}
    for number in row.headings.sides:
        player, force, faction = (tidy(row[what, number]) for what in NAMING)
        if player or force or faction:
            sides[number] = NamedSide(player, force or faction, faction)
    return sides


def with_result(row: SheetRow, sides: dict[int, NamedSide]) -> dict[int, NamedSide]:
    """Each with its figures and outcome."""
    scored = {
        number: replace(side, score=_score(row, number), routed=figure_in(row, ("routed", number)))
        for number, side in sides.items()
    }
    if any(_FORFEIT.fullmatch(spelling(row[role])) for role in (WINNER, RESULT)):
        return {number: replace(side, outcome="lost") for number, side in sides.items()}
    decided = with_outcomes(scored, _winners(row, scored))
    if ("score", WINNING) in row.headings.columns and len(decided) == 2:
        ranked = sorted(decided, key=lambda number: decided[number].outcome == "lost")
        for number, column in zip(ranked, (WINNING, LOSING), strict=True):
            decided[number] = replace(decided[number], score=figure_in(row, ("score", column)))
    return decided


def with_outcomes(sides: dict[int, NamedSide], winners: set[int]) -> dict[int, NamedSide]:
    if not winners or winners == sides.keys():
        return {n: replace(side, outcome="drawn") for n, side in sides.items()}
    return {n: replace(s, outcome="won" if n in winners else "lost") for n, s in sides.items()}


def _highest(scores: dict[int, int]) -> set[int]:
    return {side for side, score in scores.items() if score == max(scores.values())}


def figure_in(row: SheetRow, role: Role) -> int | None:
    if not row.says(role):
        return None
    if figure := _FIGURE.fullmatch(tidy(row[role]).casefold().replace("−", "-")):
        return int(re.sub("[,.' ]", "", figure[1]))
    what = "a score. It must be " if role[0] == "score" else ""
    raise row.fault(role, f'"{row[role][:40]}" is not {what}a whole number.')


def _score(row: SheetRow, side: int) -> int | None:
    columns, only = row.headings.columns, ("score", 1)
    if MARGIN in columns and side <= 2 and (margin := figure_in(row, MARGIN)) is not None:
        return margin if side == 1 else -margin
    if ("score", 2) in columns or not row.says(only):
        return figure_in(row, ("score", side))
    if side <= 2 and (both := _SCORELINE.fullmatch(tidy(row[only]).replace("−", "-"))):
        return int(both[side])
    if row.headings.are_of_reports and WINNER in columns:  # each gives only their own
        return figure_in(row, ("score", side))
    raise row.fault(only, f'"{row[only][:40]}" is not a pair of scores, such as 3-1.')


def _winners(row: SheetRow, sides: dict[int, NamedSide]) -> set[int]:
    """Empty for a draw."""
    if is_a_draw(row[RESULT]) or spelling(row["draw", 0]) in (*_YES, "1", "x", "draw", "tie"):
        return set()
    columns = [role for role in (WINNER, RESULT) if role in row.headings.columns]
    if columns:
        return _said_to_have_won(row, next(filter(row.says, columns), columns[0]), sides)
    scores = {n: side.score for n, side in sides.items() if side.score is not None}
    if len(scores) < len(sides):
        role = MARGIN if MARGIN in row.headings.columns else ("score", 1)
        raise row.fault(role, "both scores are needed, to tell who won.")
    return _highest(scores)


def _said_to_have_won(row: SheetRow, role: Role, sides: dict[int, NamedSide]) -> set[int]:
    said = spelling(row[role])
    if not _called(said, sides):
        if is_a_draw(said) or is_nought(said):
            return set()
        if len(sides) == 2 and (scoreline := _SCORELINE.fullmatch(said)):
            return _highest({n: int(scoreline[index]) for index, n in enumerate(sides, 1)})
    plain = re.sub(r"^(major|minor) | (wins?|won|victory)$", "", said)
    for names in ([said], said.split(" & "), [plain]):
        meant = [_meant(name, sides) for name in names]
        if all(len(found) == 1 for found in meant):
            return {found[0] for found in meant}
    if side := misspelt_winner(row):
        return {side}
    names = list(dict.fromkeys(side.without_blanks().name for side in sides.values()))
    choices = either([*names * (len(names) > 1), *map(str, sides), "Draw"])
    fault = f'"{row[role][:40]}" does not say which side won' if said else "the winner is missing"
    raise row.fault(role, f"{fault}. Write {choices}.")


def misspelt_winner(row: SheetRow) -> int | None:
    """The one side whose name the winner's is a slip for, where it is nobody's exactly."""
    said, sides = spelling(row[WINNER]), sides_in(row)
    if not said or is_a_draw(said) or _meant(said, sides):
        return None
    near = [n for n, side in sides.items() if likeliest_meant(said, (side.player, side.force))]
    return near[0] if len(near) == 1 else None


def _meant(said: str, sides: dict[int, NamedSide]) -> list[int]:
    if named := _called(said, sides):
        return named
    if (side := side_meant(said)) and side in sides:
        return [side]
    names = {n: f" {spelling(one.player)} / {spelling(one.force)} " for n, one in sides.items()}
    return [n for n, name in names.items() if len(said) > 1 and f" {said} " in name]


def _called(said: str, sides: dict[int, NamedSide]) -> list[int]:
    if said in NOTHING and not said.isalpha():
        return []
    by_force = [n for n, side in sides.items() if spelling(side.force) == said]
    return by_force or [n for n, side in sides.items() if spelling(side.player) == said]

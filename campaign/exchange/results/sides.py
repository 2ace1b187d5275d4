"""Who played in one row of a sheet, what they scored, and who won."""

import re
from dataclasses import dataclass, replace

from ...rules.campaign import Outcome
from ...rules.names import spelling, tidy
from ...rules.wording import either
from .sheets import Row

WINNER = ("winner", 0)
NOTHING = ("", "-", "–", "\u2014", "n/a", "na", "?", "tbd", "tbc")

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


def sides_in(row: Row) -> dict[int, NamedSide]:
    sides = {}
    for number in row.headings.sides:
        player, force, faction = (
            tidy(row[what, number]) for what in ("player", "force", "faction")
        )
        if player or force or faction:
            sides[number] = NamedSide(player, force or faction, faction)
    return sides


def with_result(row: Row, sides: dict[int, NamedSide]) -> dict[int, NamedSide]:
    """Each with its score and outcome."""
    scored = {number: replace(side, score=_score(row, number)) for number, side in sides.items()}
    return _with_outcomes(scored, _winners(row, scored))


def _score(row: Row, side: int) -> int | None:
    role = ("score", side if ("score", 2) in row.headings.columns else 1)
    text = tidy(row[role]).casefold().replace("−", "-")
    if text in NOTHING:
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

"""Finds a sheet's columns by their headings, in any order and under their usual names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

Role = tuple[str, int]
"""What a column holds, and for which side: from 1, or 0 where it is about the whole game."""

_WHOLE_GAME = {
    "date": "date|day|when|played|played on|(game|match|battle) date|date (played|of game)|datum",
    "winner": "winner|winners|won by|who won|victor|won|winner name|winning (\\w+|kill team)",
    "result": "result|outcome|(game|match) result|w l d|w d l",
    "loser": "loser|lost|lost by|losing (\\w+|kill team)|defeated",
    "mission": "(mission|scenario)( name| played| type)?",
    "campaign": "campaign",
    "notes": "notes?|comments?|remarks?|report",
}
# In order of precedence, since "Player 1 score" is a score.
_OF_A_SIDE = {
    "score": "score scores scored vp vps caches cache promethium victory",
    "points": "points pts",
    "faction": "faction race",
    "force": "force army team killteam warband gang list side",
    "player": "player p name general commander",
}
_SIDES = {
    1: "1 a one first st home attacker attacking",
    2: "2 b two second nd away opponent opponents opp enemy vs versus against defender defending",
    **{side: str(side) for side in range(3, 9)},
}
_FILLERS = {"s", "kill", "gained", "won", "of", "for", "no"}
_KNOWN = _FILLERS.union(*map(str.split, [*_OF_A_SIDE.values(), *_SIDES.values()]))
_NAMING = ("player", "force", "faction")


@dataclass(frozen=True)
class Headings:
    texts: Sequence[str]
    columns: dict[Role, int]

    @cached_property
    def sides(self) -> list[int]:
        return sorted({side for what, side in self.columns if what in _NAMING})

    @property
    def unread(self) -> list[str]:
        read = self.columns.values()
        return [text for index, text in enumerate(self.texts) if text and index not in read]

    def name(self, role: Role) -> str:
        """`column F (Winner)`."""
        index = self.columns[role]
        tens, units = divmod(index, 26)
        letters = (chr(ord("A") + tens - 1) if tens else "") + chr(ord("A") + units)
        return f"column {letters} ({self.texts[index]})"


def headings_in(texts: Sequence[str]) -> Headings | None:
    """None unless these name two sides."""
    roles = {index: role for index, text in enumerate(texts) if (role := _role(text))}
    columns: dict[Role, int] = {}
    for index, (what, side) in roles.items():
        if side or what in _WHOLE_GAME:
            columns.setdefault((what, side), index)
    for index, (what, side) in roles.items():
        if not side and what in _OF_A_SIDE:  # as in "Player, Army, Opponent, Army"
            free = (side for side in (1, 2) if (what, side) not in columns)
            columns.setdefault((what, next(free, 1)), index)
    headings = Headings(texts, _tidied(columns))
    return headings if len(headings.sides) > 1 else None


def _tidied(columns: dict[Role, int]) -> dict[Role, int]:
    def rename(old: Role, new: Role) -> None:
        if old in columns:
            columns.setdefault(new, columns.pop(old))

    if ("loser", 0) in columns and not any(what in _NAMING for what, _ in columns):
        rename(("loser", 0), ("player", 2))
        if ("winner", 0) in columns:
            columns["player", 1] = columns["winner", 0]
    rename(("result", 0), ("winner", 0))
    # One "Points" column is the size of the game; a pair is the score, if nothing else is.
    if ("points", 2) in columns and ("score", 1) not in columns:
        for side in _SIDES:
            rename(("points", side), ("score", side))
    return {role: index for role, index in columns.items() if role[0] not in ("points", "loser")}


def _role(text: str) -> Role | None:
    words = re.findall(r"[^\W\d_]+|\d+", re.sub(r"\(\D{2,}\)", "", text[:60].casefold()))
    for what, pattern in _WHOLE_GAME.items():
        if re.fullmatch(pattern, " ".join(words)):
            return what, 0
    if not words or not _KNOWN.issuperset(words):
        return None
    side = next((side for side, names in _SIDES.items() if set(names.split()) & set(words)), 0)
    whats = [what for what, names in _OF_A_SIDE.items() if set(names.split()) & set(words)]
    if whats[:1] == ["points"] and "force" in whats:
        return None
    if whats:
        return whats[0], side
    return ("player", side) if side and len(words[0]) > 2 else None  # "Home", "Opponent"

"""The dice tables that a club can rewrite, and the closed lists of what a row can do."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..questions import Result, Roll
from ..wording import listed

Dice = Literal["D3", "D6", "2D6", "D66", "off"]

ROLLS: Mapping[Dice, Roll] = {
    "D3": Roll("", "", sides=3),
    "D6": Roll("", ""),
    "2D6": Roll("", "", count=2),
    "D66": Roll("", "", count=2, tens=True),
}

_FATES = {
    "slain": "Slain",
    "captured": "Captured",
    "miss-game": "Misses the next game",
    "frenzy": "Gains Frenzy",
    "hatred": "Hates an enemy",
    "advance": "Advances, or earns a mark",
    "lasting": "Stays on their card",
}
_SUBPLOTS = {
    "quiet": "Nothing happens",
    "lose-fighter": "A random fighter misses the game",
    "harder-recovery": "Recovery rolls are harder",
    "winner-points": "The winner has more Resupply points",
    "winner-reroll": "The winner may re-roll the D3",
    "rivalry": "Two random fighters hate each other",
    "injury-rerolls": "Low Serious Injuries may be re-rolled",
}


@dataclass(frozen=True)
class TableKind:
    name: str
    dice: Dice  # the book's
    columns: tuple[str, ...]  # what a row may have, besides its range
    outcomes: Mapping[str, str] = field(default_factory=dict)  # in words, by id
    can_be_off: bool = True


_ANY_ROW = ("name", "reminder", "outcomes")
_INJURY_ROW = (*_ANY_ROW, "lowers", "caches", "points")

TABLES = {
    "mission_table": TableKind("Mission table", "D6", ("mission",)),
    "subplots": TableKind("Subplots", "2D6", (*_ANY_ROW, "doubled", "caches", "points"), _SUBPLOTS),
    "injuries": TableKind(
        "Serious Injuries", "D6", _INJURY_ROW, _FATES | {"roll-fate": "Rolls on Dead or Worse"}
    ),
    "dead_or_worse": TableKind("Dead or Worse", "D6", _INJURY_ROW, _FATES, can_be_off=False),
    "advances": TableKind(
        "Advances", "2D6", (*_ANY_ROW, "raises", "points"), {"skill": "Learns a skill"}
    ),
}


def coverage_faults(dice: Dice, rows: Sequence[Result]) -> Iterator[str]:
    """Every score must fall in exactly one row."""
    if dice == "off":
        return
    scores = ROLLS[dice].scores
    for row in rows:
        if row.low not in scores or row.high not in scores or row.low > row.high:
            yield f"{dice} cannot roll {row.span}"
    for score in scores:
        covering = [row.span for row in rows if row.low <= score <= row.high]
        if not covering:
            yield f"no row covers a roll of {score}"
        elif len(covering) > 1:
            yield f"the rows for {listed(covering)} overlap at {score}"

"""Invented names for the builder to suggest."""

from collections.abc import Sequence
from random import Random

from ...catalogue import Facts, load
from ..book import GAME_ID
from .roster import Roster


class Names(Facts):
    """Suggestions for one faction. A name is one word from each of the lists, in order."""

    fighters: tuple[tuple[str, ...], ...]
    teams: tuple[tuple[str, ...], ...]


class NameBook(Facts):
    factions: dict[str, Names]


def suggest_name(roster: Roster, dice: Random) -> str:
    taken = [fighter.name for fighter in roster.fighters]
    return _fresh(_names(roster.faction).fighters, taken, dice)


def suggest_team_name(faction: str, taken: Sequence[str], dice: Random) -> str:
    return _fresh(_names(faction).teams, taken, dice)


def _names(faction: str) -> Names:
    return load(NameBook, GAME_ID, "names").factions[faction]


def _fresh(parts: Sequence[Sequence[str]], taken: Sequence[str], dice: Random) -> str:
    """Of a few tries, the one that shares the fewest words with the names in use."""
    used = {word for name in taken for word in name.split()}
    tries = [" ".join(dice.choice(words) for words in parts) for _ in range(40)]
    name = min(tries, key=lambda one: (one in taken, len(used.intersection(one.split()))))
    return f"{name} {len(taken) + 1}" if name in taken else name

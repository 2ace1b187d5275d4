"""Each faction as it is put to a player who has yet to choose one."""

from dataclasses import dataclass

from ..badges import Badge
from .book import Book
from .cards import printed_stat

_TELLING = ("M", "WS", "BS", "S", "T")


@dataclass(frozen=True)
class Introduction:
    name: str
    badge: Badge
    plays: str
    size: str  # of a team, with the price of its rank and file
    trooper: str  # the head of their profile
    rules: str  # those of the whole team, a line for each


def introductions(book: Book) -> dict[str, Introduction]:
    return {key: _introduction(book, key) for key in book.factions.factions}


def _introduction(book: Book, key: str) -> Introduction:
    entry, codex = book.factions.factions[key], book.codex(key)
    faction = codex.faction
    size, profile = f"{faction.fewest}-{faction.most} fighters", ""
    troopers = (one for one in faction.fighters.values() if one.role == "trooper")
    if trooper := next((one for one in troopers if not one.retired), None):
        size += f" · troopers {trooper.cost:,} points"
        stats = (
            f"{name}\xa0{printed_stat(name, trooper.profile.get(name, '-'))}" for name in _TELLING
        )
        profile = "   ".join(stats)
    rules = (codex.rules[one] for one in faction.team_rules)
    told = "\n".join(f"{one.name}: {one.reminder}" for one in rules)
    return Introduction(entry.name, entry.badge, entry.plays, size, profile, told)

"""The bounds on a team's promethium."""

from ..interview import Interview
from .book import Book
from .team import KillTeam


def room_for(book: Book, team: KillTeam) -> int:
    """Anything past the target is lost."""
    return max(0, book.settings.cache_target - team.caches)


def spendable(ask: Interview, team: KillTeam) -> int:
    """What no open muster has promised to operatives."""
    hold = ask.held.get(team.id)
    return max(0, team.caches - (hold.caches if hold else 0))

"""How long work says how far it has got."""

from collections.abc import Callable

Report = Callable[[int, int], None]
"""Takes how much is done and the total, or 0 if that is unknown. It may raise, to cancel."""


def unwatched(done: int, total: int) -> None:
    """For work that nobody is following."""

"""A list's name. One that is only a size, such as "750 points", follows the list's size."""

import re

from .records import Army, NamedList

_SIZE = re.compile(r"(?i)(\d[\d,]{0,6}) ?(points|pts?\.?)( \(\d+\))?")


def is_a_size(name: str) -> bool:
    return bool(_SIZE.fullmatch(name))


def name_for_size(name: str, limit: int, army: Army | None = None) -> str:
    """Given the army, a new name is one that none of its lists has."""
    size = _SIZE.fullmatch(name)
    is_outgrown = size and int(size[1].replace(",", "")) != limit
    return usual_list_name(army, limit) if is_outgrown else name


def name_when_saved(army: Army | None, revised: NamedList | None, limit: int) -> str:
    """Unless the player gives another."""
    return name_for_size(revised.name, limit, army) if revised else usual_list_name(army, limit)


def usual_list_name(army: Army | None, limit: int) -> str:
    """`2,000 points`, with a number after it if the army has such a list already."""
    taken = {one.name.casefold() for one in army.lists} if army else set()
    names = (f"{limit:,} points" + f" ({n})" * (n > 1) for n in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)

"""Lists, counts and dates, as a sentence has them."""

from collections.abc import Iterable


def listed(words: Iterable[str], joint: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def either(words: Iterable[str]) -> str:
    return listed(words, "or")


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 cache`, `2 caches`."""
    return f"{number:,} {noun if abs(number) == 1 else plural or noun + 's'}"


def dotted(*parts: str) -> str:
    """`a · b`, without the parts that are empty."""
    return " · ".join(filter(None, parts))

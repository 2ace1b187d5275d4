"""Finds the rules that a text names, so that a sheet leaves none of them unexplained."""

import re
from collections.abc import Callable, Iterable, Mapping

Finder = Callable[[str], Mapping[str, str]]
"""Given a text, the reminders of the rules that it names."""


def finder(glossary: Mapping[str, str]) -> Finder:
    """Whole names with their capitals, and the longest that fits: `Very Inspiring`."""
    longest_first = "|".join(map(re.escape, sorted(glossary, key=len, reverse=True)))
    names = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)")
    return lambda text: {name: glossary[name] for name in names.findall(text)}


def with_those_named(
    reminders: Mapping[str, str], find: Finder, texts: Iterable[str] = ()
) -> dict[str, str]:
    """Adds every rule that they or the texts name, and those that these name in turn."""
    found, unread = dict(reminders), [*reminders.values(), *texts]
    while unread:
        new = {name: text for name, text in find(unread.pop()).items() if name not in found}
        found |= new
        unread += new.values()
    return dict(sorted(found.items()))

"""Carrying a correction into stored effects without bringing in later changes to the rules.

An entry is run twice under today's rules, once as things were and once as corrected. Only the
difference between those two runs is applied to what the journal holds.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from ...rules.effects import Effect

Effects = Sequence[Effect[Any]]


@dataclass(frozen=True)
class Edit:
    start: int
    end: int
    effects: tuple[Effect[Any], ...]  # in place of those from start to end

    def overlaps(self, other: "Edit") -> bool:
        same_place = (self.start, self.end) == (other.start, other.end)
        return same_place or (self.start < other.end and other.start < self.end)


def merged(stored: Effects, as_it_was: Effects, as_corrected: Effects) -> list[Effect[Any]]:
    if list(stored) == list(as_it_was):
        return list(as_corrected)
    corrections = list(edits(as_it_was, as_corrected))
    older_rules = [
        edit for edit in edits(as_it_was, stored) if not any(map(edit.overlaps, corrections))
    ]
    effects = list(as_it_was)
    for edit in sorted(corrections + older_rules, key=lambda e: (e.start, e.end), reverse=True):
        effects[edit.start : edit.end] = edit.effects
    return effects


def edits(old: Effects, new: Effects) -> Iterator[Edit]:
    """What turns one list into the other, an effect at a time where they pair off."""
    # Some effects hold dictionaries and cannot be hashed, so they are matched by their text.
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for tag, start, end, first, last in matcher.get_opcodes():
        if tag == "replace" and end - start == last - first:
            yield from (Edit(at, at + 1, (one,)) for at, one in enumerate(new[first:last], start))
        elif tag != "equal":
            yield Edit(start, end, tuple(new[first:last]))

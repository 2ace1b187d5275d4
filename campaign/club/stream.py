"""One stream's entries in the order of play, and the state at any point among them."""

import copy
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any, Generic, Self

from ..rules.interview import S
from .journal import Entry, fold

_CHECKPOINT_EVERY = 128
_RECENT = 4  # the states before so many of the latest entries are kept too, for Undo

Recall = Callable[[Sequence[Entry]], Mapping[int, Any]]
"""Gives any states already known for some entries in order, by how many have been applied."""


def _order(entry: Entry) -> tuple[Decimal, str]:
    return entry.position, entry.id


class Stream(Generic[S]):
    def __init__(self, blank: S, entries: Iterable[Entry], recall: Recall | None = None) -> None:
        self._entries = sorted(entries, key=_order)
        self._by_id = {entry.id: entry for entry in self._entries}
        self._checkpoints = {0: blank}  # the state before the entry at each index
        if recall:
            self._checkpoints.update(recall(self._entries))
        self.is_kept = len(self._entries) in self._checkpoints  # its present state can be recalled

    @property
    def entries(self) -> list[Entry]:
        """Void ones too. Leave the list unchanged."""
        return self._entries

    def live(self) -> Iterator[Entry]:
        return (entry for entry in self._entries if not entry.void)

    def get(self, entry: str) -> Entry | None:
        return self._by_id.get(entry)

    def index(self, entry: Entry) -> int:
        return bisect_left(self._entries, _order(entry), key=_order)

    @property
    def next_position(self) -> Decimal:
        return Decimal(int(self._entries[-1].position) + 1 if self._entries else 1)

    @property
    def state(self) -> S:
        """Shared, so copy it before applying anything."""
        end = len(self._entries)
        if end not in self._checkpoints:
            self.arrive_at(self.before(end))
        return self._checkpoints[end]

    def arrive_at(self, state: S) -> None:
        """Takes this for what all the entries fold to."""
        end, known = len(self._entries), self._checkpoints.items()
        kept = {i: s for i, s in known if i % _CHECKPOINT_EVERY == 0 or i >= end - _RECENT}
        self._checkpoints = kept | {end: state}

    def before(self, index: int) -> S:
        """The caller's own copy of the state that the entry at this index met."""
        start = max(known for known in self._checkpoints if known <= index)
        state = self._checkpoints[start].copy()
        for done, entry in enumerate(self._entries[start:index], start + 1):
            fold(state, entry)
            if done % _CHECKPOINT_EVERY == 0:
                self._checkpoints[done] = state.copy()
        return state

    @property
    def is_worth_keeping(self) -> bool:
        """Never a reason to fold, since that might fail."""
        return not self.is_kept and len(self._entries) in self._checkpoints

    def landmarks(self) -> dict[int, S]:
        """The states worth recalling: the present, and one far enough back to undo from."""
        end = len(self._entries)
        earlier = max(end // _CHECKPOINT_EVERY - 1, 0) * _CHECKPOINT_EVERY
        return {index: self.before(index) for index in (earlier, end) if index}

    def put(self, entry: Entry) -> None:
        """Adds an entry, or supersedes the one with its id."""
        self.is_kept = False
        if earlier := self._by_id.get(entry.id):
            index = self.index(earlier)
            del self._entries[index]
            self._forget_after(index)
        index = self.index(entry)
        self._entries.insert(index, entry)
        self._by_id[entry.id] = entry
        self._forget_after(index)

    def fork(self) -> Self:
        """A copy to try entries on."""
        twin = copy.copy(self)
        twin._entries = self._entries.copy()
        twin._by_id = self._by_id.copy()
        twin._checkpoints = self._checkpoints.copy()
        return twin

    def _forget_after(self, index: int) -> None:
        for stale in [known for known in self._checkpoints if known > index]:
            del self._checkpoints[stale]

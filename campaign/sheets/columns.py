"""Newspaper columns of even depth, which carry on overleaf when they must."""

from collections.abc import Sequence

from reportlab.platypus import Flowable

from .tables import height_of

Entry = Sequence[Flowable]
"""Stays whole in one column, as a heading does with the first thing under it."""


class Columns(Flowable):
    def __init__(self, entries: Sequence[Entry], across: int, each: float, gap: float) -> None:
        super().__init__()
        self._entries, self._across, self._each, self._gap = entries, across, each, gap
        self._heights = [height_of(entry, each) for entry in entries]
        self.width = across * (each + gap) - gap
        self.height = max(*self._heights, sum(self._heights) / across)
        while len(self._starts(self.height)) > across:
            self.height += 2

    def split(self, aW: float, aH: float) -> list[Flowable]:
        if self._heights[0] > aH:
            return []
        starts = [*self._starts(aH), len(self._entries)]
        deep = (number for number, height in enumerate(self._heights) if height > aH)
        end = min([starts[min(self._across, len(starts) - 1)], *deep])
        (first,) = self._of(self._entries[:end])
        first.height = min(first.height, aH)
        return [first, *self._of(self._entries[end:])]

    def draw(self) -> None:
        starts, x, y = self._starts(self.height), -self._each - self._gap, self.height
        for number, entry in enumerate(self._entries):
            if number in starts:
                x, y = x + self._each + self._gap, self.height
            for flowable in entry:
                y -= height_of([flowable], self._each)
                flowable.drawOn(self.canv, x, y)

    def _starts(self, depth: float) -> list[int]:
        """The entry at the head of each column, were they filled to that depth."""
        starts, used = [0], 0.0
        for number, height in enumerate(self._heights):
            if used and used + height > depth:
                starts.append(number)
                used = 0
            used += height
        return starts

    def _of(self, entries: Sequence[Entry]) -> list[Flowable]:
        return [Columns(entries, self._across, self._each, self._gap)] if entries else []

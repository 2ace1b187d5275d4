"""Ways for things to stand side by side and still carry on overleaf.

ReportLab can split a table within a row, but the last part may then run off the page.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

Stack = Sequence[Flowable]
"""One thing under another."""

_ENDLESS = 1e6
_LEAST_PART = 30
_KEPT_WHOLE = 300  # points: columns this short go overleaf together, leaving no stray line


def height_of(stack: Iterable[Flowable], width: float) -> float:
    return sum(one.wrap(width, _ENDLESS)[1] for one in stack)


def divided(stack: Stack, width: float, depth: float) -> tuple[list[Flowable], list[Flowable]]:
    """As much as fits in that depth, and the rest."""
    for number, one in enumerate(stack):
        if (height := height_of([one], width)) > depth:
            parts = one.split(width, depth)
            return [*stack[:number], *parts[:1]], [
                *(parts[1:] if parts else [one]),
                *stack[number + 1 :],
            ]
        depth -= height
    return list(stack), []


def draw_stack(canvas: Canvas, stack: Stack, left: float, top: float, width: float) -> None:
    for one in stack:
        top -= height_of([one], width)
        one.drawOn(canvas, left, top)


class Abreast(Flowable):
    """Stacks side by side, each in its own width."""

    def __init__(self, stacks: Iterable[Stack], widths: Sequence[float], gap: float = 0) -> None:
        super().__init__()
        self._stacks, self._widths, self._gap = list(stacks), widths, gap
        self.width = sum(widths) + gap * (len(widths) - 1)
        self.height = max(map(height_of, self._stacks, widths))

    def split(self, aW: float, aH: float) -> list[Flowable]:
        halves = [divided(*one, aH) for one in zip(self._stacks, self._widths, strict=True)]
        if aH < _LEAST_PART or any(rest and not first for first, rest in halves):
            return []
        return [Abreast(half, self._widths, self._gap) for half in zip(*halves, strict=True)]

    def draw(self) -> None:
        left = 0.0
        for stack, width in zip(self._stacks, self._widths, strict=True):
            draw_stack(self.canv, stack, left, self.height, width)
            left += width + self._gap


class Columns(Flowable):
    """Newspaper columns of even depth. Each entry stays whole."""

    def __init__(self, entries: Sequence[Stack], across: int, each: float, gap: float) -> None:
        super().__init__()
        self._entries, self._across, self._each, self._gap = entries, across, each, gap
        self._heights = [height_of(entry, each) for entry in entries]
        self.width = across * (each + gap) - gap
        self.height = max(*self._heights, sum(self._heights) / across)
        while len(self._starts(self.height)) > across:
            self.height += 2

    def split(self, aW: float, aH: float) -> list[Flowable]:
        if self._heights[0] > aH or self.height <= _KEPT_WHOLE:
            return []
        starts = [*self._starts(aH), len(self._entries)]
        deep = (number for number, height in enumerate(self._heights) if height > aH)
        end = min([starts[min(self._across, len(starts) - 1)], *deep])
        (first,) = self._of(self._entries[:end])
        first.height = min(first.height, aH)
        return [first, *self._of(self._entries[end:])]

    def draw(self) -> None:
        bounds = pairwise([*self._starts(self.height), len(self._entries)])
        for number, (start, end) in enumerate(bounds):
            stack = [one for entry in self._entries[start:end] for one in entry]
            draw_stack(self.canv, stack, number * (self._each + self._gap), self.height, self._each)

    def _starts(self, depth: float) -> list[int]:
        """The entry at the head of each column, were they filled to that depth."""
        starts, used = [0], 0.0
        for number, height in enumerate(self._heights):
            if used and used + height > depth:
                starts.append(number)
                used = 0
            used += height
        return starts

    def _of(self, entries: Sequence[Stack]) -> list[Flowable]:
        return [Columns(entries, self._across, self._each, self._gap)] if entries else []

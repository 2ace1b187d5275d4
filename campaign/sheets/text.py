"""Wrapped text in several fonts and inks.

ReportLab's own Paragraph reads its text as markup and takes several times as long. Nothing here
parses anything, so whatever a user typed is drawn as it stands.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab.lib.colors import Color
from reportlab.platypus import Flowable

from .fonts import width_in
from .style import Align, Style

_TOKENS = re.compile(r"\n| +|[^ \n]+(?: ·)?")  # a dot between items never starts a line
_SHARE_OF_SLACK = {"left": 0.0, "centre": 0.5, "right": 1.0}
_FEWEST_LINES = 2  # either side of a page break


class Run(NamedTuple):
    text: str
    font: str
    size: float
    ink: Color

    @property
    def width(self) -> float:
        return width_in(self.font, self.text) * self.size

    def saying(self, text: str) -> "Run":
        return Run(text, self.font, self.size, self.ink)


Line = list[Run]


class Text(Flowable):
    """Its style gives the line spacing, and the size that the first baseline allows for."""

    def __init__(
        self, runs: Sequence[Run], style: Style, align: Align = "left", indent: float = 0
    ) -> None:
        super().__init__()
        self._runs, self._style, self._align, self._indent = runs, style, align, indent
        self._lines: list[Line] = []

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        if aW != self.width or not self._lines:
            self.width, self._lines = aW, _broken(self._runs, aW - self._indent)
        self.height = len(self._lines) * self._style.leading
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        if self.wrap(aW, aH)[1] <= aH:
            return [self]
        fitting = min(int(aH / self._style.leading), len(self._lines) - _FEWEST_LINES)
        if fitting < _FEWEST_LINES:
            return []
        return [self._part(self._lines[:fitting]), self._part(self._lines[fitting:])]

    def draw(self) -> None:
        pen, font, ink = self.canv.beginText(), None, None
        baseline = self.height - self._style.size
        for line in self._lines:
            slack = self.width - self._indent - sum(run.width for run in line)
            pen.setTextOrigin(self._indent + slack * _SHARE_OF_SLACK[self._align], baseline)
            for run in line:
                if (run.font, run.size) != font:
                    pen.setFont(*(font := (run.font, run.size)))
                if run.ink is not ink:
                    pen.setFillColor(ink := run.ink)
                pen.textOut(run.text)
            baseline -= self._style.leading
        self.canv.drawText(pen)

    def _part(self, lines: list[Line]) -> "Text":
        feed = self._runs[0].saying("\n")
        runs = [run for line in lines for run in (feed, *line)][1:]
        part = Text(runs, self._style, self._align, self._indent)
        part.width, part._lines = self.width, lines
        return part


def _broken(runs: Sequence[Run], room: float) -> list[Line]:
    if sum(run.width for run in runs) <= room and not any("\n" in run.text for run in runs):
        return [list(runs)]
    lines: list[Line] = [[]]
    used = 0.0
    for spaces, word in _words(runs, room):
        if word[0].text == "\n":
            lines.append([])
            used = 0
            continue
        pieces = [*spaces, *word] if used else word
        if used and used + sum(run.width for run in pieces) > room:
            lines.append([])
            used, pieces = 0, word
        for run in pieces:
            _extend(lines[-1], run)
            used += run.width
    return lines


def _words(runs: Sequence[Run], room: float) -> Iterator[tuple[Line, Line]]:
    """Each word or line feed with the spaces before it. A word wider than a line is cut up."""
    spaces: Line = []
    word: Line = []
    for run in runs:
        for token in _TOKENS.findall(run.text):
            if word and (token[0] in " \n" or word[0].text == "\n"):
                yield from _cut(spaces, word, room)
                spaces, word = [], []
            (spaces if token[0] == " " else word).append(run.saying(token))
    if word:
        yield from _cut(spaces, word, room)


def _cut(spaces: Line, word: Line, room: float) -> Iterator[tuple[Line, Line]]:
    if sum(run.width for run in word) <= room:
        yield spaces, word
        return
    for letter in (run.saying(one) for run in word for one in run.text):
        yield spaces, [letter]
        spaces = []


def _extend(line: Line, run: Run) -> None:
    if line and line[-1][1:] == run[1:]:
        line[-1] = run.saying(line[-1].text + run.text)
    else:
        line.append(run)

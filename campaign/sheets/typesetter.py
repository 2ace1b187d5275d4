"""Sets text for one job: in its inks, in fonts that have the characters, and as typed."""

from collections.abc import Iterable

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.pagesizes import A4, LETTER

from ..club.progress import Report, unwatched
from .fonts import Lettering, main_font
from .job import Job
from .style import BODY, COLOUR, INK_SAVING, Align, Ink, Style
from .text import Run, Text

Span = str | tuple[str, Style]
"""Some text, in its paragraph's style or in one of its own."""


class Typesetter:
    """Holds one job's paper and inks, and gathers its warnings."""

    def __init__(self, job: Job, report: Report | None = None) -> None:
        self.job = job
        self.report: Report = report or unwatched
        self.paper = LETTER if job.paper == "letter" else A4
        self.lettering = Lettering()
        self.warnings: list[str] = []
        inks = INK_SAVING if job.ink_saving else COLOUR
        self._inks = {ink: HexColor(code) for ink, code in inks.items()}

    def ink(self, ink: Ink) -> Color:
        return self._inks[ink]

    def text(
        self, *spans: Span, style: Style = BODY, align: Align = "left", indent: float = 0
    ) -> Text:
        """A line feed in any span starts a new line."""
        styled = ((span, style) if isinstance(span, str) else span for span in spans)
        runs = [run for text, own in styled for run in self._runs(text, own)]
        return Text(runs, style, align, indent)

    def width_of(self, text: str, style: Style) -> float:
        return sum(run.width for run in self._runs(text, style))

    def shortened(self, text: str, style: Style, room: float) -> str:
        """Only for repeating, as in a footer, what is given in full elsewhere."""
        if self.width_of(text, style) <= room:
            return text
        text = text[: int(room)]
        while text and self.width_of(f"{text}…", style) > room:
            text = text[:-1]
        return f"{text.rstrip()}…"

    def _runs(self, text: str, style: Style) -> list[Run]:
        runs = []
        for line in text.splitlines(keepends=True):
            (words,) = line.splitlines()
            lettered = self.lettering.runs(words, style.weight)
            lettered += [("\n", main_font(style.weight))] * (words != line)
            runs += [Run(run, font, style.size, self.ink(style.ink)) for run, font in lettered]
        return runs


def joined(separator: str, spans: Iterable[Span]) -> list[Span]:
    return [part for span in spans for part in (separator, span)][1:]


def boxes(count: int, ticked: int = 0) -> str:
    """To tick in pencil; in fives, to be counted at a glance."""
    marks = "■" * min(ticked, count) + "□" * (count - ticked)
    return " ".join(marks[start : start + 5] for start in range(0, count, 5))

"""Turns text into paragraphs. This is the only place where text meets ReportLab's markup."""

from collections.abc import Iterable
from functools import cache
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from .fonts import Lettering, main_font
from .job import Job, Report
from .style import BODY, COLOUR, INK_SAVING, Align, Ink, Style

Span = str | tuple[str, Style]
"""Some text, in its paragraph's style or in one of its own."""

_LONGEST_PARAGRAPH = 3000  # characters; breaking one over many pages takes quadratic time


class Text(Paragraph):
    """Tables measure each cell several times, so it keeps its lines while its width stays."""

    _measured: tuple[float, tuple[float, float]] | None = None

    def wrap(self, availWidth: float, availHeight: float) -> tuple[float, float]:
        if not (self._measured and self._measured[0] == availWidth and hasattr(self, "blPara")):
            self._measured = availWidth, super().wrap(availWidth, availHeight)
        return self._measured[1]


class Typesetter:
    """Holds one job's paper and inks, and gathers its warnings."""

    def __init__(self, job: Job, report: Report | None = None) -> None:
        self.job = job
        self.report: Report = report or (lambda done, total: None)
        self.paper = LETTER if job.paper == "letter" else A4
        self.lettering = Lettering()
        self.warnings: list[str] = []
        self._inks = INK_SAVING if job.ink_saving else COLOUR

    def ink(self, ink: Ink) -> Color:
        return _colour(self._inks[ink])

    def text(
        self, *spans: Span, style: Style = BODY, align: Align = "left", indent: float = 0
    ) -> Text:
        """A line feed in any span starts a new line."""
        styled = ((span, style) if isinstance(span, str) else span for span in spans)
        markup = "".join(self._markup(text, own, style) for text, own in styled)
        return Text(markup, _paragraph_style(style, self._inks[style.ink], align, indent))

    def passage(self, text: str, style: Style, indent: float = 0) -> list[Text]:
        """A user's notes, of any length, with their line breaks."""
        lines = (line.strip() or "\N{NO-BREAK SPACE}" for line in text.splitlines())
        pieces = (piece for line in lines for piece in _in_pieces(line))
        return [self.text(piece, style=style, indent=indent) for piece in pieces]

    def width_of(self, text: str, style: Style) -> float:
        runs = self.lettering.runs(text, style.weight)
        return sum(stringWidth(run, font, style.size) for run, font in runs)

    def shortened(self, text: str, style: Style, room: float) -> str:
        """Only for repeating, as in a footer, what is given in full elsewhere."""
        if self.width_of(text, style) <= room:
            return text
        text = text[: int(room)]
        while text and self.width_of(f"{text}…", style) > room:
            text = text[:-1]
        return f"{text.rstrip()}…"

    def draw(self, canvas: Canvas, x: float, y: float, text: str, style: Style) -> None:
        """One line, straight on to the page."""
        canvas.setFillColor(self.ink(style.ink))
        for run, font in self.lettering.runs(text, style.weight):
            canvas.setFont(font, style.size)
            canvas.drawString(x, y, run)
            x += stringWidth(run, font, style.size)

    def _markup(self, text: str, style: Style, around: Style) -> str:
        def tagged(run: str, font: str) -> str:
            if style == around and font == main_font(style.weight):
                return escape(run)
            look = f'name="{font}" size="{style.size}" color="{self._inks[style.ink]}"'
            return f"<font {look}>{escape(run)}</font>"

        lines = (self.lettering.runs(line, style.weight) for line in text.split("\n"))
        return "<br/>".join("".join(tagged(*run) for run in runs if run[0]) for runs in lines)


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def joined(separator: str, spans: Iterable[Span]) -> list[Span]:
    return [part for span in spans for part in (separator, span)][1:]


def boxes(count: int, ticked: int = 0) -> str:
    """To tick in pencil; in fives, to be counted at a glance."""
    marks = "■" * min(ticked, count) + "□" * (count - ticked)
    return " ".join(marks[start : start + 5] for start in range(0, count, 5))


def _in_pieces(line: str) -> Iterable[str]:
    while len(line) > _LONGEST_PARAGRAPH:
        end = line.rfind(". ", 0, _LONGEST_PARAGRAPH) + 1 or line.rfind(" ", 1, _LONGEST_PARAGRAPH)
        end = end if end > 0 else _LONGEST_PARAGRAPH
        yield line[:end]
        line = line[end:]
    yield line


@cache
def _colour(code: str) -> Color:
    return HexColor(code)


@cache
def _paragraph_style(style: Style, colour: str, align: Align, indent: float) -> ParagraphStyle:
    alignments: dict[Align, Any] = {"left": TA_LEFT, "centre": TA_CENTER, "right": TA_RIGHT}
    return ParagraphStyle(
        "text",
        fontName=main_font(style.weight),
        bulletFontName=main_font(style.weight),
        fontSize=style.size,
        leading=style.leading,
        textColor=_colour(colour),
        alignment=alignments[align],
        leftIndent=indent,
    )

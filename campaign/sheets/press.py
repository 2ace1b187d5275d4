"""Lays sections out on pages, with a footer and a bookmark each, and makes the PDF."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    NextPageTemplate,
    PageBreak,
    PageTemplate,
)

from ..rules.wording import dotted
from .fonts import main_font
from .job import Printed
from .style import SMALL
from .typesetter import Typesetter

Layout = Literal["portrait", "landscape", "book", "cover", "certificate", "bare"]

_MARGINS: dict[Layout, tuple[float, float, float]] = {  # at the sides, the top and the foot
    "portrait": (32, 30, 40),
    "landscape": (28, 26, 36),
    "book": (66, 62, 66),
    "cover": (66, 62, 66),
    "certificate": (30, 30, 30),
    "bare": (0, 0, 0),
}
_FOOTER_DROP = 15

rl_config.useA85 = 0  # binary streams are smaller, and much quicker to write


@dataclass(frozen=True)
class Section:
    """Starts a new page."""

    name: str
    layout: Layout
    flowables: Sequence[Flowable]
    key: str = ""  # explains the signs used, at the foot of each page
    front: bool = False  # starts a new sheet of paper too, should both sides be printed


def page_size(setter: Typesetter, layout: Layout) -> tuple[float, float]:
    short, long = setter.paper
    return (long, short) if layout in ("landscape", "certificate") else (short, long)


def room(setter: Typesetter, layout: Layout) -> tuple[float, float]:
    """The width and height inside the margins."""
    (width, height), (side, top, foot) = page_size(setter, layout), _MARGINS[layout]
    return width - 2 * side, height - top - foot


def press(setter: Typesetter, title: str, imprint: str, sections: Sequence[Section]) -> Printed:
    """`imprint` names the campaign in the footer."""
    output = io.BytesIO()
    document = _Document(output, setter, title, imprint, sections)
    document.build(document.story)
    warnings = dict.fromkeys([*setter.warnings, *setter.lettering.warnings()])
    return Printed(title, output.getvalue(), document.page, tuple(warnings))


class _Opening(Flowable):
    def __init__(self, section: Section) -> None:
        super().__init__()
        self.section = section

    def draw(self) -> None:
        """It only tells the document where it has got to."""


class _SpareBack(Flowable):
    """Uses up the back of a sheet, if that is where it finds itself."""

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        return aW, aH * (self.canv.getPageNumber() % 2 == 0)

    def draw(self) -> None:
        """It is left blank."""


class _Document(BaseDocTemplate):
    def __init__(
        self,
        output: io.BytesIO,
        setter: Typesetter,
        title: str,
        imprint: str,
        sections: Sequence[Section],
    ) -> None:
        self._setter, self._imprint = setter, imprint
        self._section = sections[0]
        self.story: list[Flowable] = []
        for section in sections:
            turn = [NextPageTemplate(section.layout), PageBreak()] if self.story else []
            spare = [_SpareBack(), CondPageBreak(1)] if section.front else []
            self.story += [*turn, *spare, _Opening(section), *section.flowables]
        self._length = len(self.story)
        layouts = dict.fromkeys(section.layout for section in sections)
        super().__init__(
            output,
            pageTemplates=[self._template(layout) for layout in layouts],
            title=title,
            author="",
            subject="",
            creator="Shadow War Tracker",
            initialFontName=main_font("Regular"),
        )

    def afterFlowable(self, flowable: Flowable) -> None:
        self._setter.report(max(0, self._length - len(self.story)), self._length)
        if isinstance(flowable, _Opening):
            self._section = flowable.section
            self.canv.bookmarkPage(str(self.page))
            self.canv.addOutlineEntry(flowable.section.name, str(self.page))

    def _template(self, layout: Layout) -> PageTemplate:
        side, _, foot = _MARGINS[layout]
        frame = Frame(side, foot, *room(self._setter, layout), 0, 0, 0, 0)
        size = page_size(self._setter, layout)
        return PageTemplate(layout, [frame], onPageEnd=self._footer, pagesize=size)

    def _footer(self, canvas: Canvas, _document: Any) -> None:
        setter, section, style = self._setter, self._section, SMALL.muted
        if section.layout in ("cover", "certificate", "bare"):
            return
        side, _, foot = _MARGINS[section.layout]
        width, baseline = room(setter, section.layout)[0], foot - _FOOTER_DROP
        right = dotted(section.key, f"Page {self.page}")
        spare = width - setter.width_of(right, style) - 18
        left = dotted(section.name, self._imprint)
        while setter.width_of(left, style) > spare and " · " in left:
            left = left.rpartition(" · ")[0]  # better to lose a whole item than half a date
        for text in (
            setter.text(setter.shortened(left, style, spare), style=style),
            setter.text(right, style=style, align="right"),
        ):
            text.wrap(width, foot)
            text.drawOn(canvas, side, baseline)

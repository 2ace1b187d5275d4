"""A table's columns, and how the things in its cells are measured and drawn."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, Literal, TypeVar

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QPainter

from campaign.rules.badges import Badge

from ..theme import Space, Type, colours, font
from .badges import BADGE_ROOM, paint_badge
from .lettering import line_height, width_in, write
from .status import CHIP_HEIGHT, Gauge, Tag
from .text import is_figure

T = TypeVar("T")

Align = Literal["left", "centre", "right"]

ALIGNMENTS = {
    "left": Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter,
    "centre": Qt.AlignmentFlag.AlignCenter,
    "right": Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
}

_GAUGE_WIDTH = 170
_NARROWEST_STRETCH = 72


@dataclass(frozen=True)
class Cell:
    """Text with some emphasis. `ink` is a tone or "muted"; a `note` follows in muted type."""

    text: str
    _: KW_ONLY
    ink: str = "text"
    strong: bool = False
    note: str = ""
    below: str = ""  # a second line, in a table that has `two_lines`
    tip: str = ""
    badge: Badge | None = None

    @property
    def font(self) -> QFont:
        return font(strong=self.strong, figures=is_figure(self.text))


Value = str | int | None | Cell | Gauge | Tag | Sequence[Tag]
Content = Cell | Gauge | tuple[Tag, ...]


@dataclass(frozen=True)
class Column(Generic[T]):
    heading: str
    value: Callable[[T], Value]
    _: KW_ONLY
    sort: Callable[[T], Any] | None = None  # by default numbers go by size, and words by letter
    align: Align | None = None  # by default numbers go right, and the rest left
    stretch: int = 0  # its share of the spare width; such columns also give way first
    if_room: bool = False  # left out where it would cut another column short
    beneath: bool = False  # goes on a line under the others, in a table that has `two_lines`
    strong: bool = False
    muted: bool = False
    tip: str = ""

    def content(self, row: T) -> Content:
        value = self.value(row)
        if isinstance(value, Cell | Gauge):
            return value
        if isinstance(value, Tag):
            return (value,)
        if value is None or isinstance(value, str | int):
            text = f"{value:,}" if isinstance(value, int) else value or ""
            return Cell(text, ink="muted" if self.muted else "text", strong=self.strong)
        return tuple(value)

    def text(self, row: T) -> str:
        return text_of(self.content(row))

    def order(self, row: T) -> Any:
        if self.sort:
            return self.sort(row)
        value = self.value(row)
        if isinstance(value, int | Gauge):
            return (0, value if isinstance(value, int) else value.value, "")
        text = self.text(row)
        digits = text.replace(",", "")
        return (0, int(digits), "") if digits.isdecimal() else (1, 0, text.casefold())


def text_of(content: Content) -> str:
    if isinstance(content, tuple):
        return ", ".join(tag.text for tag in content)
    if isinstance(content, Cell) and (content.note or content.below):
        return " ".join(filter(None, (content.text, content.note, content.below)))
    return content.text


def tip_of(content: Content) -> str:
    if isinstance(content, tuple):
        return "\n".join(tag.tip for tag in content if tag.tip)
    return content.tip if isinstance(content, Cell) else ""


def width_of(content: Content) -> int:
    if isinstance(content, Gauge):
        return _GAUGE_WIDTH
    if isinstance(content, tuple):
        return sum(tag.width + Space.XS for tag in content)
    note = width_in(font(), content.note) + Space.S if content.note else 0
    below = width_in(font(Type.SMALL), content.below) if content.below else 0
    return (
        max(width_in(content.font, content.text) + note, below)
        + 1
        + BADGE_ROOM * bool(content.badge)
    )


def shared_out(widths: list[int], shares: list[int], room: int) -> list[int]:
    """Spare room goes out by shares. When it is short, the widest columns give way."""
    fitted, spare = list(widths), room - sum(widths)
    if spare >= 0 and widths:
        shares = shares if any(shares) else [1] * len(widths)
        fitted = [w + spare * share // sum(shares) for w, share in zip(widths, shares, strict=True)]
        fitted[shares.index(max(shares))] += room - sum(fitted)
        return fitted
    everyone = range(len(widths))
    for giving, floor in (
        ([n for n in everyone if shares[n]], 2 * _NARROWEST_STRETCH),
        (list(everyone), _NARROWEST_STRETCH),
    ):
        while giving and (lacking := sum(fitted) - room) > 0:
            widest = max(giving, key=fitted.__getitem__)
            if fitted[widest] <= floor:
                break
            fitted[widest] -= min(lacking, 4)
    return fitted


def paint(painter: QPainter, rect: QRect, content: Content, align: Align) -> None:
    if align != "left" and (spare := rect.width() - width_of(content)) > 0:
        rect = rect.adjusted(spare if align == "right" else spare // 2, 0, 0, 0)
    if isinstance(content, Gauge):
        content.paint(painter, rect)
    elif isinstance(content, tuple):
        _paint_tags(painter, rect, content)
    else:
        _paint_cell(painter, rect, content)


def paint_in_turn(painter: QPainter, rect: QRect, contents: Sequence[Content]) -> None:
    """One after another, each cut short no more than its share."""
    contents = [one for one in contents if text_of(one)]
    needed = [width_of(one) + Space.M for one in contents]
    fitted = shared_out(needed, [1] * len(needed), min(sum(needed), rect.width() + Space.M))
    left = rect.x()
    for content, width in zip(contents, fitted, strict=True):
        paint(painter, QRect(left, rect.y(), width - Space.M, rect.height()), content, "left")
        left += width


def _paint_cell(painter: QPainter, rect: QRect, cell: Cell) -> None:
    if cell.badge:
        paint_badge(painter, rect, cell.badge)
        rect = rect.adjusted(BADGE_ROOM, 0, 0, 0)
    if cell.below:
        step = line_height(font()) // 2 + 1
        _paint_line(painter, rect.translated(0, step), font(Type.SMALL), "muted", cell.below)
        rect = rect.translated(0, -step)
    used = _paint_line(painter, rect, cell.font, cell.ink, cell.text)
    if cell.note:
        _paint_line(painter, rect.adjusted(used + Space.S, 0, 0, 0), font(), "muted", cell.note)


def _paint_line(painter: QPainter, rect: QRect, face: QFont, ink: str, text: str) -> int:
    line = " ".join(text.replace("\t", " ").splitlines())
    return write(painter, rect, face, colours().ink(ink), line)


def _paint_tags(painter: QPainter, rect: QRect, tags: tuple[Tag, ...]) -> None:
    x, y = rect.x(), rect.y() + (rect.height() - CHIP_HEIGHT) // 2
    for tag in tags:
        width = min(tag.width, rect.right() + 1 - x)
        if width < CHIP_HEIGHT:
            return
        tag.paint(painter, QRect(x, y, width, CHIP_HEIGHT))
        x += width + Space.XS

"""Ruled tables whose cells wrap, and whose rows flow from page to page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from reportlab.platypus import Flowable, Table

from .fonts import main_font, width_in
from .style import BODY, CAPTION, HAIRLINE, RULE, Align, Style
from .typesetter import Typesetter

Cell = str | Flowable | Sequence[Flowable]
Command = tuple[Any, ...]

_ENDLESS = 1e6
_GUTTER = 3


@dataclass(frozen=True)
class Column:
    heading: str = ""
    width: float = 0  # none: an equal share of what the others leave
    align: Align = "left"
    style: Style = BODY
    tinted: bool = False
    ruled: bool = False  # has a hairline down its left side

    @property
    def gutter(self) -> float:
        return 0 if self.align == "centre" else _GUTTER


@dataclass(frozen=True)
class Row:
    cells: Sequence[Cell] = ()  # any that are left off the end are empty
    least: float = 0  # height, as room for pencil
    continues: bool = False  # belongs with the row above, with no line between them


def height_of(flowables: Iterable[Flowable], width: float) -> float:
    return sum(one.wrap(width, _ENDLESS)[1] for one in flowables)


class Grid:
    """A set of columns at a given width, from which any number of tables can be made."""

    def __init__(
        self, setter: Typesetter, width: float, columns: Sequence[Column], padding: float = 3
    ) -> None:
        self._setter, self._padding = setter, padding
        sharing = sum(not column.width for column in columns) or 1
        share = (width - sum(column.width for column in columns)) / sharing
        self.columns = [replace(column, width=column.width or share) for column in columns]
        self._largest = max(column.style.size for column in columns)

    def height(self, row: Row) -> float:
        """What it needs, before any room for pencil."""
        heights = [self._largest]
        for number, (column, cell) in enumerate(zip(self.columns, self._cells(row), strict=True)):
            room = column.width - sum(self._gutters(number))
            needed = column.style.leading if isinstance(cell, str) else height_of(cell, room)
            heights.append(needed + self._drop(column))
        return max(heights) + 2 * self._padding

    def table(self, rows: Iterable[Row], *, lines: bool = True) -> Table:
        """It has a heading row, repeated on each page, if any column has a heading."""
        rows = list(rows)
        heads = [self._heads()] if any(column.heading for column in self.columns) else []
        commands = [*self._column_commands(len(heads)), *self._head_commands(bool(heads))]
        for number, row in enumerate(rows, len(heads)):
            if row.continues:
                commands += [
                    ("TOPPADDING", (across, number), (across, number), self._drop(column))
                    for across, column in enumerate(self.columns)
                ]
                commands.append(("NOSPLIT", (0, number - 1), (-1, number)))
            last = number + 1 - len(heads) == len(rows)
            if lines and (last or not rows[number + 1 - len(heads)].continues):
                commands.append(self._line("LINEBELOW", (0, number), (-1, number)))
        return Table(
            [*heads, *map(self._cells, rows)],
            colWidths=[column.width for column in self.columns],
            minRowHeights=[0] * len(heads) + [row.least for row in rows],
            style=commands,
            repeatRows=len(heads),
            splitInRow=3 * BODY.leading,
            hAlign="LEFT",
        )

    def _heads(self) -> list[Any]:
        return [self._cell(replace(one, style=CAPTION), one.heading) for one in self.columns]

    def _cells(self, row: Row) -> list[Any]:
        cells = [*row.cells, *[""] * (len(self.columns) - len(row.cells))]
        return [self._cell(*pair) for pair in zip(self.columns, cells, strict=True)]

    def _cell(self, column: Column, cell: Cell) -> str | list[Flowable]:
        """A short figure stays a plain string, which is drawn far faster than a paragraph."""
        if not isinstance(cell, str):
            return [cell] if isinstance(cell, Flowable) else list(cell) or ""
        room = (column.width - 3 * column.gutter) / column.style.size
        plain = cell.isascii() and cell.isprintable()
        if plain and width_in(main_font(column.style.weight), cell) <= room:
            return cell
        return [self._setter.text(cell, style=column.style, align=column.align)]

    def _gutters(self, number: int) -> tuple[float, float]:
        """Text at either edge of the table lines up with the page's margin."""
        column = self.columns[number]
        left = column.gutter * (1 + (column.ruled or self.columns[number - 1].tinted))
        return left if number else 0, column.gutter if number + 1 < len(self.columns) else 0

    def _drop(self, column: Column) -> float:
        """Puts every column's first line on one baseline."""
        return self._largest - column.style.size

    def _column_commands(self, first: int) -> Iterable[Command]:
        yield "VALIGN", (0, 0), (-1, -1), "TOP"
        yield "BOTTOMPADDING", (0, 0), (-1, -1), self._padding
        for number, column in enumerate(self.columns):
            whole, body = ((number, 0), (number, -1)), ((number, first), (number, -1))
            style, (left, right) = column.style, self._gutters(number)
            yield "FONT", *body, main_font(style.weight), style.size, style.leading
            yield "TEXTCOLOR", *body, self._setter.ink(style.ink)
            yield "TOPPADDING", *body, self._padding + self._drop(column)
            yield "ALIGN", *whole, column.align.upper()
            yield "LEFTPADDING", *whole, left
            yield "RIGHTPADDING", *whole, right
            if column.tinted and not self._setter.job.ink_saving:
                yield "BACKGROUND", *body, self._setter.ink("tint")
            if column.ruled:
                yield self._line("LINEBEFORE", *body)

    def _head_commands(self, headed: bool) -> Iterable[Command]:
        if headed:
            head = (0, 0), (-1, 0)
            yield "FONT", *head, main_font(CAPTION.weight), CAPTION.size, CAPTION.leading
            yield "TEXTCOLOR", *head, self._setter.ink(CAPTION.ink)
            yield "VALIGN", *head, "BOTTOM"
            yield "TOPPADDING", *head, 2
            yield "BOTTOMPADDING", *head, 2
            yield "LINEBELOW", *head, RULE * 2 / 3, self._setter.ink("text")

    def _line(self, where: str, start: tuple[int, int], end: tuple[int, int]) -> Command:
        return where, start, end, HAIRLINE, self._setter.ink("line")


def abreast(cells: Sequence[Cell], widths: Sequence[float], gap: float = 0) -> Table:
    """Things side by side, each in its own width, with no lines."""
    commands: list[Command] = [("VALIGN", (0, 0), (-1, -1), "TOP")]
    commands += [(f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("TOP", "BOTTOM", "RIGHT")]
    commands += [("LEFTPADDING", (0, 0), (-1, -1), gap), ("LEFTPADDING", (0, 0), (0, 0), 0)]
    commands += [("FONT", (0, 0), (-1, -1), main_font("Regular"), BODY.size)]
    return Table(
        [[cell or "" for cell in cells]],
        colWidths=[width + gap * bool(number) for number, width in enumerate(widths)],
        style=commands,
        splitInRow=3 * BODY.leading,
        hAlign="LEFT",
    )

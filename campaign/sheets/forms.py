"""A form to fill in with a pencil, in numbered steps, with a column for each side."""

from collections.abc import Iterable, Sequence

from reportlab.platypus import CondPageBreak, Flowable, Spacer

from .flowing import Abreast, Stack, draw_stack, height_of
from .parts import rule
from .press import room
from .style import BODY, CAPTION, DETAIL, NAME, SMALL
from .tables import Cell, Column, Grid, PrintedRow
from .typesetter import Typesetter, boxes

Field = str | tuple[str, str]
"""A caption, perhaps with what is already known."""

_GAP = 16
_LINE = 17
_TICK = 18


class Form:
    def __init__(self, setter: Typesetter, steps: Sequence[str], pitch: float = _LINE) -> None:
        """`pitch` is the height of a line to write on."""
        self.setter, self.pitch = setter, pitch
        self.width = room(setter, "portrait")[0]
        self.half = (self.width - _GAP) / 2
        self.flowables: list[Flowable] = []
        self._steps = steps

    def add(self, *flowables: Flowable) -> None:
        self.flowables += flowables

    def step(self, *names: str, hint: str = "") -> None:
        """Numbered as the window numbers it."""
        spans = [
            span
            for name in names
            for span in ((f"{self._steps.index(name) + 1} ", NAME.accented), (f"{name}\xa0 ", NAME))
        ]
        title = self.setter.text(*spans, (hint, SMALL.muted), style=NAME)
        self.add(CondPageBreak(3 * self.pitch), Spacer(0, self.pitch - 10), title, Spacer(0, 1))

    def fields(self, width: float, *fields: Field) -> Flowable:
        """One line of captions, each followed by what is known or by room to write."""
        columns: list[Column] = []
        cells: list[Cell] = []
        for field in fields:
            caption, known = (field, "") if isinstance(field, str) else field
            wide = self.setter.width_of(caption, CAPTION) + 7
            room = _TICK if known == boxes(1) else 0
            columns += [Column(width=wide, style=CAPTION), Column(width=room, style=BODY)]
            cells += [caption, known]
        return Grid(self.setter, width, columns, self.pitch / 2 - 5.5).table(
            [PrintedRow(cells, self.pitch)]
        )

    def line(self, *fields: Field) -> None:
        self.add(self.fields(self.width, *fields))

    def sides(self, cells: Iterable[Flowable | Stack]) -> None:
        stacks = ([cell] if isinstance(cell, Flowable) else cell for cell in cells)
        self.add(Abreast(stacks, [self.half] * 2, _GAP))

    def for_each_side(self, *fields: Field) -> None:
        self.sides(self.fields(self.half, *fields) for _ in range(2))

    def remark(self, text: str) -> Flowable:
        return self.setter.text(text, style=DETAIL.muted)

    def lists(
        self, columns: Sequence[Column], sides: Sequence[Sequence[PrintedRow]], least: float
    ) -> None:
        """Two tables abreast. They are really one, so that they break across pages together."""
        half = Grid(self.setter, self.half, columns).columns
        both = [*half, Column(width=_GAP, style=SMALL, ruled=True), *half]
        grid = Grid(self.setter, self.width, both, min(1.5, least / 2 - 5.5))

        def cells(rows: Sequence[PrintedRow], number: int) -> list[Cell]:
            found = rows[number].cells if number < len(rows) else ()
            return [*found, *[""] * (len(columns) - len(found))]

        first, second = sides
        longest = range(max(len(first), len(second)))
        self.add(
            grid.table(
                PrintedRow([*cells(first, n), "", *cells(second, n)], least) for n in longest
            )
        )

    def outcomes(self) -> None:
        self.for_each_side(("Outcome", ticks("Won", "Drew", "Lost")))

    @property
    def fits_one_side(self) -> bool:
        """With a line left for notes."""
        return height_of(self.flowables, self.width) + _LINE < room(self.setter, "portrait")[1]

    def notes(self) -> None:
        self.add(Notes(self.setter))


def ticks(*options: str) -> str:
    """Options to tick, each of which stays on one line."""
    return "\xa0 ".join(f"{boxes(1)} {option}".replace(" ", "\xa0") for option in options)


class Notes(Flowable):
    """Lines to write on, down to the foot of the page, if there is room for any."""

    def __init__(self, setter: Typesetter) -> None:
        super().__init__()
        self._title, self._line = setter.text("Notes", style=NAME), rule(setter)

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, aH // _LINE * _LINE
        return self.width, self.height

    def draw(self) -> None:
        if self.height:
            draw_stack(self.canv, [self._title], 0, self.height - 5, self.width)
        for y in range(0, int(self.height), _LINE):
            draw_stack(self.canv, [self._line], 0, y, self.width)

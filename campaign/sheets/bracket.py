"""A knockout's bracket, drawn."""

from reportlab.platypus import Flowable

from ..club.league.bracket import Bracket
from ..club.league.telling import Seat, seats_of
from ..club.season import Season
from .badges import badged
from .flowing import draw_stack
from .style import CAPTION, HAIRLINE, RULE, Style
from .typesetter import Typesetter

_GAP = 18
_HEAD = 16
_LINE = 15
_MOST_STAGES = 5  # earlier ones would not fit a page


class BracketDrawing(Flowable):
    def __init__(self, setter: Typesetter, season: Season, bracket: Bracket, width: float) -> None:
        super().__init__()
        self._setter, self._season, self._bracket = setter, season, bracket
        self._stages = bracket.stages[-_MOST_STAGES:]
        self._each = min((width + _GAP) / len(self._stages) - _GAP, 200)
        self.width, self.height = width, _HEAD + len(self._stages[0].ties) * (2 * _LINE + 8)

    def draw(self) -> None:
        canvas, setter, each = self.canv, self._setter, self._each
        canvas.setStrokeColor(setter.ink("edge"))
        for number, stage in enumerate(self._stages):
            left, pitch = number * (each + _GAP), (self.height - _HEAD) / len(stage.ties)
            draw_stack(
                canvas, [setter.text(stage.name, style=CAPTION)], left, self.height - 4, each
            )
            for place, tie in enumerate(stage.ties):
                middle = self.height - _HEAD - pitch * (place + 0.5)
                canvas.setLineWidth(HAIRLINE)
                canvas.roundRect(left, middle - _LINE, each, 2 * _LINE, 2)
                canvas.line(left, middle, left + each, middle)
                for line, seat in enumerate(seats_of(self._season, self._bracket, tie)):
                    self._write(seat, left + 4, middle + _LINE * (1 - line) - 2.5)
                if stage is not self._stages[-1]:
                    onward, bend = middle + pitch * (place % 2 - 0.5), left + each + _GAP / 2
                    canvas.setLineWidth(RULE * 2 / 3)
                    canvas.line(left + each, middle, bend, middle)
                    canvas.line(bend, middle, bend, onward)
                    canvas.line(bend, onward, bend + _GAP / 2, onward)

    def _write(self, seat: Seat, left: float, top: float) -> None:
        setter, room, plain = self._setter, self._each - 8, Style(8.5)
        style = plain.accented if seat.won else plain if seat.force else plain.muted
        name = setter.shortened(seat.name, style, room - 32 - setter.width_of(seat.score, style))
        draw_stack(self.canv, badged(setter, seat.badge, 10, [], room), left + 13, top, room)
        for text in (
            setter.text(seat.seed, style=plain.muted),
            setter.text(name if seat.force or seat.name == "Bye" else "", style=style, indent=26),
            setter.text(seat.score, style=style, align="right"),
        ):
            draw_stack(self.canv, [text], left, top, room)

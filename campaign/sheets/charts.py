"""The race as a ReportLab drawing, for the poster and, as SVG, for the web site."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from reportlab.graphics import renderSVG
from reportlab.graphics.shapes import Drawing, PolyLine, String
from reportlab.lib.colors import Color, HexColor
from reportlab.pdfbase.pdfmetrics import stringWidth

from ..club.league.race import Point, Race, Runner
from .badges import badge_shapes

Lettering = Callable[[str], Sequence[tuple[str, str]]]
"""Splits text into runs, each with the name of a font that has its characters."""

# Only the lettering need change for a dark page, since the rest is in middling tones.
_INK, _GRID, _FIELD = HexColor("#33363d"), Color(0.52, 0.54, 0.58, 0.28), HexColor("#9a9fa9")
_ON_A_DARK_PAGE = (
    "@media screen and (prefers-color-scheme: dark) { text { fill: #ededef !important } }"
)
_MOST_NAMED = 8
_DASHES = ((), (6, 3), (1, 3), (8, 3, 1, 3))
_KEY_SHARE = 0.32  # of the width
_KEY_LEAST = 16.5  # times the type size, which leaves room for a name on a phone


def _helvetica(text: str) -> Sequence[tuple[str, str]]:
    return [(text, "Helvetica")]


def race_drawing(
    race: Race,
    width: float,
    height: float,
    *,
    lettering: Lettering = _helvetica,
    size: float = 8,
    ink_saving: bool = False,
) -> Drawing:
    """The leading lines are named in a key; any others are drawn faintly behind them."""
    chart = _Chart(race, Drawing(width, height), lettering, size, ink_saving)
    chart.draw_axes()
    named = race.runners[: min(_MOST_NAMED, int(height / (2 * size)) - 2)]
    for runner in race.runners[len(named) :]:
        chart.drawing.add(PolyLine(chart.path(runner.points), strokeColor=_FIELD, strokeWidth=0.6))
    for place, runner in reversed(list(enumerate(named))):
        chart.draw_runner(place, runner)
    return chart.drawing


def race_svg(race: Race, width: int = 640, height: int = 320, size: float = 12) -> str:
    """An `svg` element, to be set in a page as it stands or saved as a file."""
    document: str = renderSVG.drawToString(
        race_drawing(race, width, height, size=size),
        # Without a fill of none, a browser would fill in each line.
        svgAttrs={"fill": "none", "role": "img", "aria-label": _printable(race.headline())},
        fontHacks={"Helvetica": {"family": "Helvetica, Arial, sans-serif"}},
    )
    # ReportLab gives every drawing a title and a description of three dots.
    svg = re.sub(r"\s*<(title|desc)>\.\.\.</\1>", "", document[document.index("<svg") :])
    return svg.replace("</svg>", f"<style>{_ON_A_DARK_PAGE}</style></svg>")


def _printable(text: str) -> str:
    """XML cannot hold control characters, even escaped."""
    return "".join(character if character.isprintable() else "?" for character in text)


@dataclass
class _Chart:
    race: Race
    drawing: Drawing
    lettering: Lettering
    size: float
    ink_saving: bool

    def __post_init__(self) -> None:
        self.ticks = self.race.figure_ticks
        self.left = self.size + max(self.width_of(str(tick)) for tick in self.ticks)
        width = self.drawing.width
        self.right = width - min(max(width * _KEY_SHARE, _KEY_LEAST * self.size), width / 2)
        self.bottom, self.top = 3.2 * self.size, self.drawing.height - 2.4 * self.size

    def x(self, game: int) -> float:
        return self.left + (self.right - self.left) * game / max(self.race.games, 1)

    def y(self, figure: int) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return self.bottom + (self.top - self.bottom) * (figure - low) / (high - low)

    def path(self, points: Sequence[Point]) -> list[float]:
        return [value for game, figure in points for value in (self.x(game), self.y(figure))]

    def width_of(self, text: str) -> float:
        return sum(stringWidth(run, font, self.size) for run, font in self.lettering(text))

    def write(
        self, text: str, x: float, y: float, anchor: Literal["start", "middle", "end"] = "start"
    ) -> None:
        x -= self.width_of(text) * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        for run, font in self.lettering(text):
            baseline = round(y - self.size / 3)  # the SVG renderer rounds its flip
            self.drawing.add(
                String(x, baseline, run, fontName=font, fontSize=self.size, fillColor=_INK)
            )
            x += stringWidth(run, font, self.size)

    def rule(self, figure: int, colour: Color, dashes: Sequence[int] = ()) -> None:
        y = self.y(figure)
        line = PolyLine([self.left, y, self.right, y], strokeColor=colour, strokeWidth=0.6)
        line.strokeDashArray = list(dashes)
        self.drawing.add(line)

    def draw_axes(self) -> None:
        size = self.size
        for tick in self.ticks:
            self.rule(tick, _GRID)
            self.write(str(tick), self.left - size / 2, self.y(tick), "end")
        for tick in self.race.game_ticks:
            self.write(str(tick), self.x(tick), self.bottom - size, "middle")
        self.write(self.race.measure, 0, self.drawing.height - size)
        self.write(self.race.axis, (self.left + self.right) / 2, 0.8 * size, "middle")
        if target := self.race.target:
            self.rule(target, _FIELD, (3, 3))
            self.write(f"Target: {target}", self.left + size, self.y(target) - size)

    def draw_runner(self, place: int, runner: Runner) -> None:
        size = self.size
        x, y = self.right + 1.5 * size, self.top - 2 * size * place
        for path in (self.path(runner.points), [x, y, x + 2 * size, y]):
            line = PolyLine(path, strokeColor=HexColor(runner.badge.ink), strokeWidth=size / 5)
            line.strokeDashArray = list(_DASHES[runner.dashes % len(_DASHES)])
            line.strokeLineJoin = 1
            if self.ink_saving:  # told apart by dashes and weight instead
                line.strokeColor = _INK
                line.strokeDashArray = list(_DASHES[place % len(_DASHES)])
                line.strokeWidth = size / (5 if place < len(_DASHES) else 12)
            self.drawing.add(line)
        self.draw_badge(runner, x + 3.1 * size, y)
        self.draw_badge(runner, *self.path(runner.points[-1:]))
        figure, start, end = str(runner.figure), x + 4.2 * size, self.drawing.width - 2
        self.write(self.fitted(runner.name, end - start - self.width_of(figure) - size), start, y)
        self.write(figure, end, y, "end")

    def draw_badge(self, runner: Runner, x: float, y: float) -> None:
        side = 1.5 * self.size
        for shape in badge_shapes(runner.badge, x - side / 2, y - side / 2, side, self.ink_saving):
            self.drawing.add(shape)

    def fitted(self, name: str, room: float) -> str:
        name = _printable(name[:200])
        if self.width_of(name) <= room:
            return name
        while name and self.width_of(name + "…") > room:
            name = name[:-1]
        return name.rstrip() + "…"

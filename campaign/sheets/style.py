"""The type sizes and inks that every document shares."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from .fonts import Weight

Ink = Literal["text", "muted", "accent", "edge", "line", "tint"]
Align = Literal["left", "centre", "right"]

COLOUR: Mapping[Ink, str] = {
    "text": "#1b1d22",
    "muted": "#5c616c",
    "accent": "#c24a06",
    "edge": "#858a94",
    "line": "#c9ccd2",
    "tint": "#fdf3ea",
}
INK_SAVING: Mapping[Ink, str] = {
    "text": "#000000",
    "muted": "#555555",
    "accent": "#000000",
    "edge": "#858585",
    "line": "#cccccc",
    "tint": "#ffffff",
}

HAIRLINE = 0.4
RULE = 0.9


@dataclass(frozen=True)
class Style:
    size: float
    weight: Weight = "Regular"
    ink: Ink = "text"
    spacing: float = 1.22  # from line to line, as a share of the size

    @property
    def leading(self) -> float:
        return self.size * self.spacing

    @property
    def strong(self) -> "Style":
        return replace(self, weight="SemiBold")

    @property
    def muted(self) -> "Style":
        return replace(self, weight="Regular", ink="muted")

    @property
    def accented(self) -> "Style":
        return replace(self, weight="SemiBold", ink="accent")

    def at(self, size: float) -> "Style":
        return replace(self, size=size)


SMALL = Style(7)  # nothing is set smaller
CAPTION = Style(7, "SemiBold", "muted")
DETAIL = Style(7.5)
REMINDER = Style(8)
BODY = Style(8.5)
NAME = Style(9, "SemiBold")
FIGURE = Style(9.5)
PROSE = Style(10, spacing=1.42)
HEADING = Style(11, "SemiBold")
TITLE = Style(19, "Bold", spacing=1.15)
DISPLAY = Style(34, "Bold", spacing=1.12)
BOXES = Style(10, ink="edge", spacing=1.1)

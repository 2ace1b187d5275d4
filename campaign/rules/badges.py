"""A force's badge: a white emblem on a coloured shield, as outlines that any front end can fill."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import cos, sin, tau

Outline = tuple[tuple[float, float], ...]
"""The corners of a polygon, with y running down. One inside another is a hole."""

SIDE = 24  # of the square that a badge fills
EMBLEM_INK = "#ffffff"

# Middling tones, so that one value stands out from a dark page, from paper and from its emblem.
COLOURS = {
    "orange": "#d9590b",
    "blue": "#3277d9",
    "green": "#2f9140",
    "purple": "#9a58d3",
    "gold": "#ad8400",
    "red": "#d8363a",
    "teal": "#0c8f92",
    "pink": "#d6499b",
    "slate": "#6d7b8d",
    "brown": "#9c6b43",
    "indigo": "#6a68e0",
    "olive": "#7c8a1e",
}


def _drawn(*outlines: str) -> tuple[Outline, ...]:
    corners = ([corner.split(",") for corner in one.split()] for one in outlines)
    return tuple(tuple((float(x), float(y)) for x, y in one) for one in corners)


def _ring(turns: int, *radii: float, x: float = 12, y: float = 11) -> Outline:
    """Corners at these distances from a centre, over and over, starting at the top."""
    every = radii * turns
    angles = (tau * number / len(every) for number in range(len(every)))
    return tuple(
        (round(x + radius * sin(angle), 1), round(y - radius * cos(angle), 1))
        for radius, angle in zip(every, angles, strict=True)
    )


SHIELD = _drawn(
    "2.5,0 21.5,0 23,1.5 23,15.5 22.3,17.7 20.5,19.4 12,24 3.5,19.4 1.7,17.7 1,15.5 1,1.5"
)
EMBLEMS: Mapping[str, tuple[Outline, ...]] = {
    "star": (_ring(5, 8.4, 3.5, y=11.5),),
    "bolt": _drawn("14.5,2.5 6,12.5 11,12.5 9.5,20 18,9.3 12.9,9.3"),
    "crown": _drawn("4.5,6 8.7,10.3 12,4 15.3,10.3 19.5,6 18,16.5 6,16.5"),
    "skull": (
        *_drawn("9,3.5 15,3.5 18.5,6.5 18.5,13 16,14.7 16,18 8,18 8,14.7 5.5,13 5.5,6.5"),
        _ring(10, 2, x=9.2, y=10),
        _ring(10, 2, x=14.8, y=10),
        *_drawn("12,12.3 13.2,14.8 10.8,14.8"),
    ),
    "sword": _drawn(
        "12,2 14,5 14,13 17.5,13 17.5,15.3 13.2,15.3 13.2,20 10.8,20 10.8,15.3 6.5,15.3 6.5,13 "
        "10,13 10,5"
    ),
    "moon": _drawn(
        "13,3.5 10,3.8 7.3,5.2 5.3,7.6 4.5,11 5.3,14.4 7.3,16.8 10,18.2 13,18.5 16.2,17.3 "
        "18.8,14.2 15.5,14.6 12.7,13.5 10.8,11.2 10.3,8.3 11.1,5.6"
    ),
    "cog": (_ring(8, 7.9, 7.9, 5.4, 5.4), _ring(14, 2.6)),
    "flame": _drawn(
        "12.5,2.5 13.5,6 16.7,9.5 18,13 17.3,16.2 15,18.4 14.3,15.3 12,12.3 9.7,15.3 9,18.4 "
        "6.7,16.2 6,13 7.5,7.8 9.3,10 9.9,6"
    ),
    "eye": (
        *_drawn("3.3,11 7,7 10,5.7 14,5.7 17,7 20.7,11 17,15 14,16.3 10,16.3 7,15"),
        _ring(14, 3.3),
    ),
    "claws": _drawn(
        "10,3.5 8.2,10 4.5,15.5 5.3,8.7",
        "15.5,3 13.4,11.7 8.3,19 10.2,10.3",
        "19.5,6.5 18.6,13.3 14,18.7 15.7,12",
    ),
    "tower": _drawn(
        "6,4 8.8,4 8.8,6.3 10.6,6.3 10.6,4 13.4,4 13.4,6.3 15.2,6.3 15.2,4 18,4 18,9 16.3,10.3 "
        "17,18 13.7,18 13.7,13.7 10.3,13.7 10.3,18 7,18 7.7,10.3 6,9"
    ),
    "chevrons": _drawn(
        "12,3.3 18.5,8 18.5,11.7 12,7 5.5,11.7 5.5,8",
        "12,9.7 18.5,14.4 18.5,18 12,13.4 5.5,18 5.5,14.4",
    ),
    "diamond": _drawn("12,2.8 18.5,11.3 12,19.8 5.5,11.3"),
    "target": (_ring(24, 7.6), _ring(20, 5.3), _ring(14, 2.7)),
    "fangs": _drawn("4.5,5 19.5,5 16.7,18 14.3,9.3 12,12 9.7,9.3 7.3,18"),
    "hourglass": _drawn("6,4 18,4 18,5.7 13.4,11 18,16.3 18,18 6,18 6,16.3 10.6,11 6,5.7"),
    "sun": (_ring(12, 8.2, 5),),
}


@dataclass(frozen=True)
class Badge:
    """Its ids are file format."""

    colour: str = "orange"
    emblem: str = "star"

    def __post_init__(self) -> None:
        if self.colour not in COLOURS or self.emblem not in EMBLEMS:
            raise ValueError(f"there is no badge of a {self.emblem} on {self.colour}")

    @property
    def name(self) -> str:
        return f"{self.emblem} on {self.colour}"

    @property
    def ink(self) -> str:
        return COLOURS[self.colour]

    @property
    def layers(self) -> tuple[tuple[str, tuple[Outline, ...]], ...]:
        """What to fill with each ink, from the back."""
        return (self.ink, SHIELD), (EMBLEM_INK, EMBLEMS[self.emblem])

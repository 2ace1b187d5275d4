"""A force's badge on paper: alone, in a chart, or before some words."""

from collections.abc import Iterator

from reportlab.graphics.shapes import Drawing, Path
from reportlab.lib.colors import HexColor, white
from reportlab.platypus import Flowable

from ..rules.badges import EMBLEM_INK, SIDE, Badge
from .flowing import Abreast, Stack
from .style import INK_SAVING
from .typesetter import Typesetter


def badge_shapes(badge: Badge, x: float, y: float, side: float, ink_saving: bool) -> Iterator[Path]:
    """From its lower left corner. To save ink, the emblem is dark and the shield a mere outline."""
    scale, dark = side / SIDE, HexColor(INK_SAVING["text"])
    for ink, outlines in badge.layers:
        path = Path(fillColor=HexColor(ink), strokeColor=None)
        if ink_saving and ink == EMBLEM_INK:
            path.fillColor = dark
        elif ink_saving:
            path.fillColor, path.strokeColor, path.strokeWidth = white, dark, scale
        for outline in outlines:
            first, *rest = (
                (round(x + a * scale, 2), round(y + side - b * scale, 2)) for a, b in outline
            )
            path.moveTo(*first)
            for corner in rest:
                path.lineTo(*corner)
            path.closePath()
        yield path


def badge_drawing(setter: Typesetter, badge: Badge, side: float) -> Drawing:
    return Drawing(side, side, *badge_shapes(badge, 0, 0, side, setter.job.ink_saving))


def room_for(badge: Badge | None, side: float) -> float:
    return side * 1.25 if badge else 0


def badged(
    setter: Typesetter, badge: Badge | None, side: float, words: Stack, width: float
) -> list[Flowable]:
    """The words alone, if there is no badge."""
    if badge is None:
        return list(words)
    taken = room_for(badge, side)
    return [Abreast([[badge_drawing(setter, badge, side)], words], [taken, width - taken])]

"""Pieces that several documents share: mastheads, headings and lists of reminders."""

import datetime
from collections.abc import Iterable, Sequence

from reportlab.platypus import CondPageBreak, Flowable, HRFlowable, Spacer

from .style import CAPTION, DETAIL, HAIRLINE, HEADING, RULE, TITLE, Ink, Style
from .tables import Column, Grid, Row, abreast
from .typesetter import Span, Typesetter

CHANGED = "†"
CHANGED_KEY = f"{CHANGED} not as in the book"

_TILE = Style(14, "SemiBold")
_NARROWEST_REMINDER = 225


def day(date: datetime.date) -> str:
    return f"{date.day} {date:%B %Y}"


def flagged(name: str, changed: str) -> str:
    """Marks what a house rule, the errata or a player's typing has touched."""
    return f"{name}{CHANGED}" if changed else name


def rule(setter: Typesetter, ink: Ink = "line") -> Flowable:
    thickness = RULE if ink == "accent" else HAIRLINE
    return HRFlowable("100%", thickness, "butt", setter.ink(ink), spaceBefore=0, spaceAfter=0)


def masthead(
    setter: Typesetter,
    width: float,
    title: str,
    subtitle: str,
    tiles: Sequence[tuple[str, str]] = (),
) -> list[Flowable]:
    """A title, with a few captioned figures to its right."""
    gap = 18
    widths = [
        min(width / 4, 1 + max(setter.width_of(name, CAPTION), setter.width_of(value, _TILE)))
        for name, value in tiles
    ]
    room = width - sum(widths) - gap * len(tiles)
    style = TITLE if setter.width_of(title, TITLE) <= room else TITLE.at(14)
    named = [setter.text(title, style=style), setter.text(subtitle, style=DETAIL.at(9).muted)]
    figures = [
        [Spacer(0, 5), setter.text(name, style=CAPTION), setter.text(value, style=_TILE)]
        for name, value in tiles
    ]
    head = abreast([named, *figures], [room, *widths], gap)
    return [head, Spacer(0, 6), rule(setter, "accent"), Spacer(0, 4)]


def heading(setter: Typesetter, *spans: Span, style: Style = HEADING) -> list[Flowable]:
    """It is never left alone at the foot of a page."""
    title = setter.text(*spans, style=style)
    return [CondPageBreak(style.size + 66), Spacer(0, style.size), title, Spacer(0, 2)]


def reminders(
    setter: Typesetter, width: float, title: str, entries: Iterable[tuple[str, str]]
) -> list[Flowable]:
    """Names with their reminders, across the page."""
    cells = [
        setter.text((name, DETAIL.strong), f"  {text}", style=DETAIL) for name, text in entries
    ]
    if not cells:
        return []
    across = int(width // _NARROWEST_REMINDER)
    grid = Grid(setter, width, [Column(style=DETAIL)] * across, padding=2)
    rows = (Row(cells[start : start + across]) for start in range(0, len(cells), across))
    return [*heading(setter, title), rule(setter), Spacer(0, 1), grid.table(rows, lines=False)]

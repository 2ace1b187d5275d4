"""Pieces that several documents share: mastheads, headings and lists of reminders."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from reportlab.platypus import CondPageBreak, Flowable, HRFlowable, Spacer

from ..rules.badges import Badge
from .badges import badged, room_for
from .flowing import Abreast, Columns, height_of
from .style import CAPTION, HAIRLINE, HEADING, NAME, REMINDER, RULE, TITLE, Ink, Style
from .typesetter import Span, Typesetter

CHANGED = "†"
CHANGED_KEY = f"{CHANGED} not as in the book"

_FIGURE = Style(14, "SemiBold")
_SUBTITLE = Style(9, ink="muted")
_LONGEST_TITLE = 320
_BADGE = 34
_NARROWEST_COLUMN, _COLUMN_GAP, _DEEPEST_ENTRY = 175, 14, 150


def flagged(name: str, changed: str) -> str:
    """Marks what a house rule, the errata or a player's typing has touched."""
    return f"{name}{CHANGED}" if changed else name


def rule(setter: Typesetter, ink: Ink = "line") -> Flowable:
    thickness = RULE if ink == "accent" else HAIRLINE
    return HRFlowable("100%", thickness, "butt", setter.ink(ink), spaceBefore=0, spaceAfter=0)


@dataclass(frozen=True)
class Tile:
    """A captioned figure."""

    name: str
    value: str
    style: Style = _FIGURE


def masthead(
    setter: Typesetter,
    width: float,
    title: str,
    subtitle: str,
    tiles: Sequence[Tile] = (),
    badge: Badge | None = None,
) -> list[Flowable]:
    title, subtitle, gap = _within_reason(title), _within_reason(subtitle), 18
    widths = [
        1 + max(setter.width_of(one.name, CAPTION), setter.width_of(one.value, one.style))
        for one in tiles
    ]
    room = width - sum(widths) - gap * len(tiles)
    style = (
        TITLE if setter.width_of(title, TITLE) <= room - room_for(badge, _BADGE) else TITLE.at(14)
    )
    named = [setter.text(title, style=style), Spacer(0, 2), setter.text(subtitle, style=_SUBTITLE)]
    figures = [
        [
            Spacer(0, 8),
            setter.text(one.name, style=CAPTION),
            setter.text((one.value, one.style), style=_FIGURE),
        ]
        for one in tiles
    ]
    head = Abreast([badged(setter, badge, _BADGE, named, room), *figures], [room, *widths], gap)
    return [head, Spacer(0, 6), rule(setter, "accent"), Spacer(0, 4)]


def _within_reason(text: str) -> str:
    """A masthead may come on every page, so it must leave room for the rest."""
    return text if len(text) <= _LONGEST_TITLE else f"{text[:_LONGEST_TITLE]}…"


def heading(setter: Typesetter, *spans: Span, style: Style = HEADING) -> list[Flowable]:
    """It is never left alone at the foot of a page."""
    title = setter.text(*spans, style=style)
    return [CondPageBreak(style.size + 66), Spacer(0, style.size), title, Spacer(0, 2)]


def reminders(
    setter: Typesetter,
    width: float,
    groups: Mapping[str, Iterable[tuple[str, str]]],
    style: Style = REMINDER,
) -> list[Flowable]:
    """Names with their reminders, under their headings, in columns as in a newspaper."""
    across = int(width // _NARROWEST_COLUMN)
    each = (width - _COLUMN_GAP * (across - 1)) / across
    entries: list[list[Flowable]] = []
    essays: list[Flowable] = []  # a club's own words, too long for a column
    for title, group in groups.items():
        before = len(entries)
        opening: list[Flowable] = [setter.text(title, style=NAME.accented), Spacer(0, 2)]
        for name, reminder in (entry for entry in group if entry[1]):
            text = setter.text((name, style.strong), f"  {reminder}", style=style)
            if height_of([text], each) > _DEEPEST_ENTRY:
                essays += [Spacer(0, 3), text]
            else:
                entries.append([*opening, text, Spacer(0, 3)])
                opening = []
        if not opening:
            entries[-1].append(Spacer(0, 6))
        # A group's last entry never heads a column alone, where it would seem to have no heading.
        if len(entries) > before + 1:
            entries[-2:] = [[*entries[-2], *entries[-1]]]
    return (
        [Spacer(0, 12), Columns(entries, across, each, _COLUMN_GAP), *essays] if entries else essays
    )

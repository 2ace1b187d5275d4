"""The kill-team roster: ten fighters to a landscape page, then the team's reference."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportlab.platypus import Flowable, PageBreak

from ...rules.shadow_war.cards import FighterCard, TeamSheet
from ...rules.shadow_war.schema import CHARACTERISTICS
from ...rules.wording import dotted
from ..flowing import height_of
from ..parts import CHANGED_KEY, Tile, masthead
from ..press import Section, room
from ..style import BODY, BOXES, FIGURE, NAME, SMALL, Style
from ..tables import Column, Grid, PrintedRow
from ..typesetter import Span, Typesetter, boxes, joined
from . import wording
from .reference import reference

KEY = dotted(wording.ALTERED_KEY, CHANGED_KEY)

_ITEMS = Style(8, spacing=1.17)
_TO_A_PAGE = 10
_LEAST_BLANK_ROW = 34
_MOST_CACHE_BOXES = 20


def roster(setter: Typesetter, sheet: TeamSheet, player: str, when: str = "") -> list[Section]:
    width, height = room(setter, "landscape")
    subtitle = dotted(sheet.faction, sheet.sub_faction, player, when)
    grid = fighter_grid(setter, width)
    rows = [fighter_row(setter, card) for card in sheet.cards]
    rows += [_platform_row(setter, sheet)] if sheet.platform else []

    def head() -> list[Flowable]:
        return masthead(setter, width, sheet.name, subtitle, _tiles(sheet))

    free = (
        height
        - height_of([*head(), grid.table([PrintedRow()])], width)
        + grid.height(PrintedRow())
        - 1
    )
    pages: list[Flowable] = []
    for page in _pages(grid, rows, free, _TO_A_PAGE + bool(sheet.platform)):
        pages += [PageBreak(), *head(), grid.table(page)]
    sections = [Section(sheet.name, "landscape", pages[1:], KEY)]
    if sheet.cards:
        title = masthead(setter, width, sheet.name, "Weapons, skills and rules of this team")
        lookup = [*title, *reference(setter, width, sheet.reference)]
        sections.append(Section(f"{sheet.name}: reference", "landscape", lookup, CHANGED_KEY))
    return sections


def fighter_grid(setter: Typesetter, width: float) -> Grid:
    stats = (
        Column(name, 26 if name == "M" else 19, "centre", FIGURE, tinted=True)
        for name in CHARACTERISTICS
    )
    columns = [
        Column("Fighter", 122, style=NAME),
        *stats,
        Column("Save", 39, "centre", FIGURE.strong, tinted=True),
        Column("Weapons and equipment", style=_ITEMS),
        Column("Skills, injuries and notes", style=_ITEMS, ruled=True),
        Column("Wounds", 41, style=BOXES, ruled=True),
        Column("Marks", 41, style=BOXES, ruled=True),
        Column("Value", 32, "right", BODY, ruled=True),
    ]
    return Grid(setter, width, columns)


def fighter_row(setter: Typesetter, card: FighterCard) -> PrintedRow:
    def lines(*each: Sequence[Span]) -> list[Flowable]:
        return [setter.text(*spans, style=_ITEMS) for spans in each if any(spans)]

    weapons = [wording.weapon_spans(weapon, _ITEMS) for weapon in card.weapons]
    armed = [span for spans in weapons for span in (", ", *spans)][1:]
    talents = ((wording.names(card.skills), _ITEMS.strong), (wording.names(card.rules), _ITEMS))
    known = joined(" · ", (span for span in talents if span[0]))
    named = setter.text(card.name, style=NAME)
    return PrintedRow(
        [
            [named, setter.text(wording.kind_line(card), style=SMALL.muted)],
            *wording.profile_cells(setter, card, FIGURE),
            card.saves,
            lines(armed, [wording.names(card.gear)]),
            lines(wording.afflictions(card, _ITEMS), known),
            wording.wound_boxes(card),
            wording.mission_boxes(card),
            f"{card.value:,}" if card.value else "",
        ]
    )


def _platform_row(setter: Typesetter, sheet: TeamSheet) -> PrintedRow:
    assert sheet.platform
    armed = setter.text(*wording.weapon_spans(sheet.platform, _ITEMS), style=_ITEMS)
    no_profile = [""] * (len(CHARACTERISTICS) + 1)
    return PrintedRow(["Platform", *no_profile, armed, "", "", "", f"{sheet.platform_value:,}"])


def _tiles(sheet: TeamSheet) -> list[Tile]:
    track = boxes(sheet.target, sheet.caches) if sheet.target <= _MOST_CACHE_BOXES else ""
    caches = f"{sheet.caches_label}: {sheet.caches} of {sheet.target}"
    tiles = [Tile(caches, track, Style(11.5, ink="accent"))]
    if sheet.cards:
        tiles += [
            Tile("Fit to fight", f"{sheet.available} of {len(sheet.cards)}"),
            Tile("Bottle tests from", f"{sheet.bottle_threshold} down"),
            Tile("Team value", f"{sheet.value:,}"),
        ]
    return tiles


def _pages(
    grid: Grid, rows: Sequence[PrintedRow], free: float, most: int
) -> Iterator[list[PrintedRow]]:
    page: list[PrintedRow] = []
    for row in rows:
        row = replace(row, least=grid.height(row))
        if page and (len(page) == most or sum(one.least for one in [*page, row]) > free):
            yield _filled(page, free)
            page = []
        page.append(row)
    yield _filled(page, free)


def _filled(page: list[PrintedRow], free: float) -> list[PrintedRow]:
    """Adds blank rows for recruits, then shares the spare height among the shorter rows."""
    if sum(row.least for row in page) > free:
        return [replace(row, least=0) for row in page]
    taken = sum(max(row.least, _LEAST_BLANK_ROW) for row in page)
    blanks = min(_TO_A_PAGE - len(page), int((free - taken) // _LEAST_BLANK_ROW))
    page = [*page, *[PrintedRow()] * blanks]
    heights = sorted(row.least for row in page)
    while len(heights) > 1 and heights[-1] > free / len(heights):
        free -= heights.pop()
    return [replace(row, least=max(row.least, free / len(heights))) for row in page]

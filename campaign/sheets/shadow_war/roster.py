"""The kill-team roster: fighters and their weapons on the front, and their rules on the back."""

from collections.abc import Sequence

from reportlab.platypus import Flowable, KeepTogether, PageBreak, Spacer

from ...rules.badges import Badge
from ...rules.shadow_war.cards import FighterCard, TeamSheet, WeaponCard
from ...rules.shadow_war.schema import CHARACTERISTICS
from ...rules.wording import dotted
from ..flowing import height_of
from ..forms import Notes
from ..parts import CHANGED_KEY, Tile, masthead
from ..press import Section, room
from ..style import BODY, BOXES, CAPTION, FIGURE, NAME, SMALL, Style
from ..tables import Column, Grid, PrintedRow
from ..typesetter import Span, Typesetter, boxes, joined
from . import wording
from .reference import close_weapon_table, rules_of, rules_of_play, weapon_grid, weapon_table

KEY = dotted(f"{boxes(1)} by a weapon: out of ammo", wording.ALTERED_KEY, CHANGED_KEY)

_ITEMS = Style(8, spacing=1.17)
_USUAL_TEAM = 10
_BLANK_ROW, _BLANK_WEAPON, _BLANK_WEAPONS = 29, 18, 8
_MOST_CACHE_BOXES = 20
_SHARES = (0.25, 0.22, 0.28, 0.31, 0.19)  # of the page, that the column of weapons may take
_PADDING, _CLOSE_PADDING, _GAP = 3, 1.2, 6


def roster(
    setter: Typesetter,
    sheet: TeamSheet,
    player: str,
    when: str = "",
    badge: Badge | None = None,
    orders: str = "",
) -> list[Section]:
    """`orders` are a game's, and say better than the sheet can when to test for bottle."""
    width, height = room(setter, "landscape")
    subtitle = dotted(sheet.faction, sheet.sub_faction, player, when)
    head = masthead(setter, width, sheet.name, subtitle, _tiles(sheet, bool(orders)), badge)
    head += [setter.text(orders), Spacer(0, 2)] if orders else []
    free = height - height_of(head, width) - 1
    body = _team(setter, sheet, width, free, badge) if sheet.cards else _blank(setter, width)
    return [Section(sheet.name, "landscape", [*head, *body, Notes(setter)], KEY, front=True)]


def _team(
    setter: Typesetter, sheet: TeamSheet, width: float, free: float, badge: Badge | None
) -> list[Flowable]:
    """Set as openly as will leave the fighters and their weapons on one side."""
    rows = [fighter_row(setter, card) for card in sheet.cards]
    rows += [_platform_row(setter, sheet)] if sheet.platform else []
    glossary = sheet.reference
    full = weapon_table(setter, width, glossary.weapons)
    close = close_weapon_table(setter, width, glossary.weapons)

    share = min(_SHARES, key=lambda s: sum(map(fighter_grid(setter, width, 0, s).height, rows)))

    def front(padding: float, weapons: list[Flowable], blanks: int = 0) -> list[Flowable]:
        fighters = fighter_grid(setter, width, padding, share)
        return [fighters.table([*rows, *[_blank_row()] * blanks]), Spacer(0, _GAP), *weapons]

    for weapons in (full, close):
        for padding in (_PADDING, _CLOSE_PADDING):
            if (spare := free - height_of(front(padding, weapons), width)) < 0:
                continue
            recruits = min(_USUAL_TEAM - len(sheet.cards), int(spare // _BLANK_ROW))
            untold = glossary.weapons if weapons is close else ()
            back = _back(setter, sheet, untold, badge)
            return [*front(padding, weapons, recruits), Notes(setter), PageBreak(), *back]
    return [*front(_CLOSE_PADDING, [KeepTogether(full)]), *rules_of(setter, width, glossary)]


def _back(
    setter: Typesetter, sheet: TeamSheet, weapons: Sequence[WeaponCard], badge: Badge | None
) -> list[Flowable]:
    """The team's own rules, and then the game's in the room left."""
    width, height = room(setter, "landscape")
    head = masthead(setter, width, sheet.name, "Skills and rules of this team", (), badge)
    own = [*head, *rules_of(setter, width, sheet.reference, weapons)]
    return [*own, *rules_of_play(setter, width, height - height_of(own, width))]


def _blank(setter: Typesetter, width: float) -> list[Flowable]:
    """For a team that is kept on paper."""
    return [
        fighter_grid(setter, width).table([_blank_row()] * _USUAL_TEAM),
        Spacer(0, _GAP),
        weapon_grid(setter, width).table([PrintedRow(least=_BLANK_WEAPON)] * _BLANK_WEAPONS),
    ]


def fighter_grid(
    setter: Typesetter, width: float, padding: float = _PADDING, share: float = _SHARES[0]
) -> Grid:
    stats = (
        Column(name, 25 if name == "M" else 17, "centre", FIGURE, tinted=True)
        for name in CHARACTERISTICS
    )
    columns = [
        Column("Fighter", 118, style=NAME),
        *stats,
        Column("Save", 39, "centre", FIGURE.strong, tinted=True),
        Column("Weapons and equipment", width * share, style=_ITEMS),
        Column("Skills, injuries and notes", style=_ITEMS, ruled=True),
        Column("Wounds", 38, style=BOXES.at(9), ruled=True),
        Column("Flesh", 44, style=BOXES.at(9), ruled=True),
        Column("Value", 28, "right", BODY, ruled=True),
    ]
    return Grid(setter, width, columns, padding)


def fighter_row(setter: Typesetter, card: FighterCard) -> PrintedRow:
    def items(separator: str, *each: Sequence[Span]) -> Flowable:
        spans = [span for spans in each if any(spans) for span in (separator, *spans)]
        return setter.text(*spans[1:], style=_ITEMS)

    weapons = (wording.weapon_spans(weapon, _ITEMS) for weapon in card.weapons)
    rules = [one for one in card.rules if one.name not in card.injuries]
    talents = ((wording.names(card.skills), _ITEMS.strong), (wording.names(rules), _ITEMS))
    known = joined(" · ", (span for span in talents if span[0]))
    marks = wording.mission_boxes(card)
    missions: list[Span] = [("Marks\xa0", CAPTION), (marks, BOXES.at(9))] if marks else []
    named = setter.text(card.name, style=NAME)
    return PrintedRow(
        [
            [named, setter.text(wording.kind_line(card), style=SMALL.muted)],
            *wording.profile_cells(setter, card, FIGURE),
            card.saves,
            items(", ", *weapons, [wording.names(card.gear)]),
            items(" · ", known, wording.afflictions(card, _ITEMS), missions),
            wording.wound_boxes(card),
            wording.flesh_boxes(card),
            f"{card.value:,}" if card.value else "",
        ]
    )


def _blank_row() -> PrintedRow:
    return PrintedRow([*[""] * (len(CHARACTERISTICS) + 4), boxes(1), boxes(3)], _BLANK_ROW)


def _platform_row(setter: Typesetter, sheet: TeamSheet) -> PrintedRow:
    assert sheet.platform
    armed = setter.text(*wording.weapon_spans(sheet.platform, _ITEMS), style=_ITEMS)
    no_profile = [""] * (len(CHARACTERISTICS) + 1)
    return PrintedRow(["Platform", *no_profile, armed, "", "", "", f"{sheet.platform_value:,}"])


def _tiles(sheet: TeamSheet, has_orders: bool) -> list[Tile]:
    track = boxes(sheet.target, sheet.caches) if sheet.target <= _MOST_CACHE_BOXES else ""
    caches = f"{sheet.caches_label}: {sheet.caches} of {sheet.target}"
    tiles = [Tile(caches, track, Style(11.5, ink="accent"))]
    if sheet.cards and not has_orders:
        tiles += [
            Tile("Fit to fight", f"{sheet.available} of {len(sheet.cards)}"),
            Tile("Bottle tests from", f"{sheet.bottle_threshold} down"),
        ]
    return tiles + [Tile("Team value", f"{sheet.value:,}")] * bool(sheet.cards)

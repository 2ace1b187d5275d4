"""An army list, in its game's own column order, with the rules that it uses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from reportlab.platypus import Flowable, PageBreak, Spacer

from ..club.armies.wording import other_rules, strength_figure, total_words, unit_name, unit_type
from ..rules.army import ArmySheet, Cost, Group, Stats, UnitCard
from ..rules.badges import Badge
from ..rules.wording import dotted
from .flowing import height_of
from .parts import CHANGED_KEY, Tile, flagged, masthead, reminders
from .press import Section, room
from .style import BODY, BOXES, DETAIL, FIGURE, NAME, REMINDER, SMALL
from .tables import Cell, Column, Grid, PrintedRow
from .typesetter import Span, Typesetter, boxes

_NARROWEST, _WIDEST = 22, 48
_PENCIL = 28
_MOST_BOXES = 20  # for one model


def army_sheet(
    setter: Typesetter,
    name: str,
    about: str,
    sheet: ArmySheet,
    columns: Sequence[str],
    badge: Badge | None = None,
) -> Section:
    width, height = room(setter, "portrait")
    total = f"{sheet.verdict.total:,}{'+' * sheet.verdict.provisional}"
    tiles = [Tile("Units", str(len(sheet.units))), Tile("Points", f"{total} of {sheet.limit:,}")]
    if strength := strength_figure(sheet):
        tiles.insert(1, Tile("Unit Strength", strength))
    has_boxes = any(row.wounds for card in sheet.units for row in card.stats)
    stats = (_stat_column(setter, sheet, one) for one in columns)
    grid = Grid(
        setter,
        width,
        [
            Column("Unit", style=NAME),
            *stats,
            Column("Points", 46, "right", FIGURE.strong),
            Column("Wounds", 66, style=BOXES, ruled=True)
            if has_boxes
            else Column("Damage", 40, "right", ruled=True),
        ],
    )
    rows = [row for group in sheet.groups for row in _group_rows(setter, group, columns)]
    rows.append(PrintedRow(["Total", *[""] * len(columns), total]))
    flowables = [
        *masthead(setter, width, name, dotted(sheet.faction, *sheet.details, about), tiles, badge),
        grid.table(rows),
        *_verdict(setter, sheet),
    ]
    flowables += _rules(setter, name, sheet, height - height_of(flowables, width))
    return Section(name, "portrait", flowables, _key(sheet), front=True)


def _key(sheet: ArmySheet) -> str:
    """Of the marks that this sheet has."""
    sources = (card.changed or any(cost.changed for cost in card.costs) for card in sheet.units)
    return dotted(
        "* changed by an option" * any(row.changed for card in sheet.units for row in card.stats),
        CHANGED_KEY * any(sources),
        "? see your book" * bool(sheet.unknowns),
    )


def _rules(setter: Typesetter, name: str, sheet: ArmySheet, spare: float) -> list[Flowable]:
    """Set smaller if that keeps the army to one page. A page of their own says whose they are."""
    width = room(setter, "portrait")[0]
    groups = {heading: group.items() for heading, group in sheet.reminder_groups.items()}
    if spare < 0:  # the units run overleaf themselves
        return reminders(setter, width, groups)
    for style in (REMINDER, DETAIL, SMALL):
        if height_of(rules := reminders(setter, width, groups, style), width) <= spare:
            return rules
    title = masthead(setter, width, name, sheet.faction)
    return [PageBreak(), *title, *reminders(setter, width, groups)]


def _stat_column(setter: Typesetter, sheet: ArmySheet, name: str) -> Column:
    values = {_starred(row, name) for card in sheet.units for row in card.stats}
    widest = max((setter.width_of(value, FIGURE.strong) for value in values), default=0)
    return Column(name, min(max(widest + 7, _NARROWEST), _WIDEST), "centre", FIGURE, tinted=True)


def _starred(row: Stats, column: str) -> str:
    return row.values.get(column, "-") + "*" * (column in row.changed)


def _group_rows(setter: Typesetter, group: Group, columns: Sequence[str]) -> list[PrintedRow]:
    """A page never ends on the heading."""
    heading = setter.text(group.name.upper(), style=SMALL.accented)
    first, *rest = (row for card in group.units for row in _unit_rows(setter, card, columns))
    return [PrintedRow([heading]), replace(first, continues=True), *rest]


def _wound_boxes(row: Stats) -> str:
    """Models of one Wound go in fives, and others each by itself."""
    if set(row.wounds) == {1}:
        return boxes(len(row.wounds))
    each = (boxes(min(one, _MOST_BOXES)) if one else f"{boxes(1)}?" for one in row.wounds)
    return " ".join(each)


def _unit_rows(setter: Typesetter, card: UnitCard, columns: Sequence[str]) -> Iterator[PrintedRow]:
    def profile(row: Stats) -> list[Cell]:
        return [
            setter.text(_starred(row, one), style=FIGURE.accented, align="centre")
            if one in row.changed
            else _starred(row, one)
            for one in columns
        ]

    points = (
        f"{card.points:,}{'+' * card.provisional}" if card.points or not card.provisional else "?"
    )
    if len(card.stats) == 1:
        (row,) = card.stats
        cells = [_description(setter, card), *profile(row), points, _wound_boxes(row)]
        yield PrintedRow(cells, _PENCIL)
        return
    yield PrintedRow([_description(setter, card), *[""] * len(columns), points])
    prices = {cost.name: _price(cost) for cost in card.costs}
    for row in card.stats:
        price = setter.text(prices.get(row.name, ""), style=BODY.muted, align="right")
        name: list[Flowable] = [setter.text(row.name, indent=8)]
        if row.carries:
            name.append(setter.text(dotted(*row.carries), style=DETAIL.muted, indent=8))
        yield PrintedRow([name, *profile(row), price, _wound_boxes(row)], continues=True)


def _description(setter: Typesetter, card: UnitCard) -> list[Flowable]:
    is_headed = card.kind == card.plain_kind and not card.unit.allied  # its heading says as much
    kind = dotted(unit_type(card) * bool(card.unit.name), card.kind * (not is_headed))
    repriced = "".join(cost.changed for cost in card.costs[:1])
    changed = card.changed or repriced or ("typed in" if card.unit.typed else "")
    named: list[Span] = [flagged(unit_name(card), changed), (f"  {kind}", SMALL.muted)]
    shown = {card.title, unit_type(card), *(row.name for row in card.stats if card.stats[1:])}
    bought = (
        f"{flagged(cost.name, cost.changed)}\N{NO-BREAK SPACE}[{_price(cost)}]"
        for cost in card.costs
        if cost.name not in shown
    )
    rules = [one for one in other_rules(card) if one in card.common_rules or not card.stats[1:]]
    lines = ((", ".join(bought), DETAIL.strong), (dotted(*rules), DETAIL))
    details = (setter.text(text, style=style) for text, style in lines if text)
    return [setter.text(*named, style=NAME), *details]


def _price(cost: Cost) -> str:
    return "?" if cost.points is None else f"{cost.points:,}"


def _verdict(setter: Typesetter, sheet: ArmySheet) -> list[Flowable]:
    verdict = sheet.verdict
    slots = (f"{one.name} {one.used:,} of {one.allowed:,}" for one in sheet.slots if one.used)
    lines = [dotted(*slots, sheet.shared_slots), sheet.legend, *verdict.cautions]
    if verdict.provisional:
        lines.append(f"Some prices are unknown, so the list comes to {total_words(sheet)}.")
    told: list[Flowable] = [Spacer(0, 4)]
    told += [setter.text(line, style=DETAIL.muted) for line in lines if line]
    if verdict.problems:
        title = setter.text("This list breaks the rules", style=BODY.accented)
        title.keepWithNext = True
        told += [Spacer(0, 8), title]
        told += [
            setter.text(one, style=DETAIL) for one in dict.fromkeys(map(str, verdict.problems))
        ]
    return told

"""A priced army list, to be read and not edited."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from campaign.club.armies.wording import bought, other_rules, size_words, unit_name, unit_type
from campaign.rules.army import ArmySheet, Group, UnitCard
from campaign.rules.wording import counted, dotted

from ...theme import Space
from ...widgets import (
    STRETCH,
    Banner,
    Card,
    Chip,
    Divider,
    Grow,
    Item,
    Label,
    Scroll,
    column,
    fixed,
    refill,
    row,
)
from ..building.profile import ProfileGrid
from ..building.verdict import ProblemList, verdict_chip
from .slots import SlotBar


def points_of(card: UnitCard) -> str:
    """With a question mark while some price in it is unknown."""
    if not card.provisional:
        return f"{card.points:,}"
    return f"{card.points:,} + ?" if card.points else "?"


def source_of(card: UnitCard) -> str:
    """What, other than the book, had a say in this unit."""
    sources = (card.changed, *(cost.changed for cost in card.costs))
    source = next(filter(None, sources), "")
    partly = source == "typed in" and not card.unit.typed
    return ("part " * partly + source).capitalize()


def type_line(card: UnitCard, *, in_full: bool) -> str:
    parts = ("Allied" * card.unit.allied, unit_type(card) * in_full, card.kind)
    return dotted(*parts)


def rules_line(card: UnitCard) -> str:
    """Not with commas, which a weapon's own rules have."""
    return "\xa0· ".join(card.rules)


def reminder_lines(reminders: Mapping[str, str]) -> str:
    return "\n".join(f"{name}: {text}" for name, text in reminders.items())


class ArmyView(Scroll):
    def __init__(self) -> None:
        super().__init__(spacing=Space.M)
        self.setAccessibleName("Army list")
        self._shown: tuple[ArmySheet, str, tuple[str, ...]] | None = None

    def show_sheet(
        self, sheet: ArmySheet, changes: str = "", painted: tuple[str, ...] = ()
    ) -> None:
        if (sheet, changes, painted) == self._shown:
            return
        self._shown = (sheet, changes, painted)
        problems = ProblemList()
        refill(
            self.body,
            Banner(changes, icon="history") if changes else None,
            _summary(sheet),
            problems,
            *(_group(one, painted) for one in sheet.groups),
            _key(sheet),
            *_reminders(sheet),
            STRETCH,
        )
        problems.set(sheet.verdict)


def _summary(sheet: ArmySheet) -> QLayout:
    total = Label(f"{sheet.verdict.total:,} of {counted(sheet.limit, 'point')}", "heading")
    size = Label(dotted(*size_words(sheet)), "strong")
    status = Chip(*verdict_chip(sheet.verdict))
    return column(
        row(total, status, STRETCH, size, spacing=Space.M),
        Label(dotted(sheet.faction, *sheet.details), "muted", wrap=True),
        SlotBar(sheet.slots, sheet.shared_slots) if sheet.slots else None,
    )


def _group(group: Group, painted: tuple[str, ...]) -> Card:
    units: list[Item] = [item for card in group.units for item in (Divider(), _unit(card, painted))]
    return Card(Label(group.name, "strong", tone="accent"), *units)


def _unit(card: UnitCard, painted: tuple[str, ...]) -> QLayout:
    source, taken = source_of(card), ", ".join(bought(card))
    rules = rules_line(replace(card, rules=tuple(other_rules(card))))
    title = row(
        Label(unit_name(card), "strong", elide=True),
        Chip(source, "accent") if source else None,
        Chip("Painted", "good") if card.unit.id in painted else None,
        STRETCH,
    )
    words = column(
        title,
        Label(type_line(card, in_full=bool(card.unit.name)), "small", wrap=True),
        Label(taken, wrap=True) if taken else None,
        Label(rules, "small", wrap=True) if rules else None,
        STRETCH,
        spacing=2,
    )
    profile = ProfileGrid(list(card.stats[0].values), card.stats) if card.stats else QWidget()
    points = fixed(56, Label(points_of(card), "strong"))
    points.setAlignment(Qt.AlignmentFlag.AlignRight)
    figures = row(column(fixed(320, profile), STRETCH), STRETCH, column(points, STRETCH))
    return row(Grow(words), Grow(figures), spacing=Space.M)


def _key(sheet: ArmySheet) -> Label | None:
    rows = [stats for card in sheet.units for stats in card.stats]
    notes = dotted(
        "Underlined: changed from the book's profile" * any(one.changed for one in rows),
        "?: not known yet" * any("?" in one.values.values() for one in rows),
    )
    return Label(notes, "small", wrap=True) if notes else None


def _reminders(sheet: ArmySheet) -> Iterator[Card]:
    for heading, group in sheet.reminder_groups.items():
        yield Card(Label(reminder_lines(group), "muted", wrap=True), title=heading)

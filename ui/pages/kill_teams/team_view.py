"""A kill team to read: its figures, its roster, and one fighter in full."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from campaign.rules.campaign import Campaign
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.cards import FighterCard, TeamSheet, named_rules, team_sheet
from campaign.rules.shadow_war.schema import CHARACTERISTICS
from campaign.rules.shadow_war.team import KillTeam
from campaign.rules.wording import counted

from ...theme import Space
from ...widgets import (
    STRETCH,
    Card,
    Cell,
    Column,
    Commands,
    Grow,
    Item,
    Label,
    MenuButton,
    Meter,
    Scroll,
    Table,
    Tag,
    column,
    refill,
    row,
)
from . import card_parts as parts

Story = Callable[[str], Sequence[str]]
"""What has befallen the fighter with that id."""


def _stat_column(name: str) -> Column[FighterCard]:
    def cell(card: FighterCard) -> Cell:
        stat = card.stat(name)
        ink, tip = parts.stat_tone(stat) or "text", "\n".join(stat.reasons)
        return Cell(parts.stat_text(stat), ink=ink, strong=stat.starred, tip=tip)

    def size(card: FighterCard) -> int:
        return int("0" + "".join(filter(str.isdigit, card.stat(name).text)))

    return Column(name, cell, sort=size, align="centre", stretch=1)


def _weapons(card: FighterCard) -> str:
    return ", ".join(weapon.name for weapon in card.weapons)


def _skills(card: FighterCard) -> Cell:
    return Cell(", ".join(skill.name for skill in card.skills), ink="info", strong=True)


_COLUMNS: list[Column[FighterCard]] = [
    Column("Name", lambda card: card.name, stretch=4, strong=True),
    Column("Role", lambda card: Cell(card.role, ink="muted", tip=card.type_name), stretch=1),
    *map(_stat_column, CHARACTERISTICS),
    Column("Save", lambda card: card.saves, align="centre", stretch=1),
    Column("Value", lambda card: card.value, align="centre", stretch=1),
    Column("Status", parts.status_tags, stretch=3),
    Column("Weapons", _weapons, beneath=True, muted=True),
    Column("Skills", _skills, beneath=True),
]


class TeamView(QWidget):
    """Changes nothing itself. `commands` are what its owner can do with one fighter."""

    def __init__(
        self,
        commands: Callable[[FighterCard], Commands] | None = None,
        photo: Callable[[str], QPixmap | None] = lambda fighter: None,
    ) -> None:
        super().__init__()
        self._commands, self._photo = commands, photo
        self._story: Story | None = None
        self.painted: tuple[str, ...] = ()
        self._figures = row(spacing=Space.S)
        self._platform = column()
        self.table = Table(
            "Roster",
            _COLUMNS,
            hug=True,
            empty="No fighters.",
            menu=commands,
            compact=True,
            two_lines=True,
        )
        self.table.selection_changed.connect(self._show_fighter)
        self._fighter = Scroll(spacing=Space.S, margins=Space.L)
        self._panel = Card(Grow(self._fighter), margins=0)
        self._panel.setMinimumWidth(316)
        self._panel.setMaximumWidth(460)
        self._key = Label("* Changed from the book's profile. Point at it to see why.", "small")
        self._key.setContentsMargins(Space.XS, Space.XS, 0, 0)
        roster = column(self.table, self._key, self._platform, STRETCH, spacing=0)
        panes = row(Grow(roster, 7), Grow(self._panel, 3), spacing=Space.M)
        self.setLayout(column(self._figures, Grow(panes), spacing=Space.M))

    def show_team(
        self, campaign: Campaign, team: KillTeam, story: Story | None = None, record: str = ""
    ) -> None:
        sheet, self._story = team_sheet(campaign, team), story
        self._book = book_for(campaign.overlay)
        refill(self._figures, *_figures(sheet, record))
        refill(self._platform)
        if platform := sheet.platform:
            name = f"{platform.name} ({counted(sheet.platform_value, 'point')})"
            weapon = parts.entry(name, platform.changed, parts.weapon_lines(platform))
            refill(self._platform, Space.M, Card(weapon, margins=Space.M))
        self.table.set_rows(sheet.cards)
        stats = (card.stat(name) for card in sheet.cards for name in CHARACTERISTICS)
        self._key.setVisible(any(stat.starred for stat in stats))
        self.table.select_any()

    def _show_fighter(self, card: FighterCard | None) -> None:
        self._panel.setVisible(card is not None)
        if card:
            parts.fill(self._fighter, self._details(card))

    def _details(self, card: FighterCard) -> Iterator[Item]:
        menu = None
        if commands := self._commands:
            menu = MenuButton("", lambda: commands(card))
            menu.setAccessibleName("Fighter actions")
        name = Label(card.name, "title", wrap=True)
        title = row(Grow(name), parts.changed_chip(card.changed), menu)
        yield column(title, Label(parts.about(card), "muted", wrap=True), spacing=0)
        yield parts.portrait(card, self._photo(card.id))
        painted = [Tag("Painted", "good")] * (card.id in self.painted)
        yield parts.chips([*parts.status_tags(card), *painted])
        yield Label(f"Held by {card.captor}.", wrap=True) if card.captor else None
        yield parts.profile_strip(card)
        named = named_rules(self._book, card)
        yield parts.heading("Weapons") if card.weapons else None
        for weapon in card.weapons:
            yield parts.entry(weapon.label, weapon.changed, parts.weapon_lines(weapon))
        fittings = (fitting for weapon in card.weapons for fitting in weapon.fittings)
        story = self._story(card.id) if self._story else ()
        yield parts.small_print(
            parts.notes("Skills", card.skills),
            parts.lines("Hates", card.hatreds),
            parts.notes("Equipment", dict.fromkeys((*card.gear, *fittings))),
            parts.notes("Special rules", (*card.rules, *card.team_rules, *named)),
            parts.price_breakdown(card),
            parts.lines("Story so far", (*card.story, *story)),
        )


def _figures(sheet: TeamSheet, record: str) -> Iterator[Item]:
    yield Label(sheet.caches_label, "muted")
    yield Meter(sheet.caches, sheet.target, sheet.caches_label)
    figures = {"Won-drawn-lost": record}
    if sheet.cards:
        figures["Value"] = f"{sheet.value:,}"
        figures["Fit to fight"] = f"{sheet.available} of {len(sheet.cards)}"
        figures["Bottle tests from"] = f"{sheet.bottle_threshold} down"
    for name, value in figures.items():
        if value:
            yield from (Space.L, Label(name, "muted"), Label(value, "strong"))
    yield STRETCH

"""The pieces of a fighter's card, shared by the team view and the builder."""

from collections.abc import Iterable, Iterator
from itertools import chain

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from campaign.rules.shadow_war.cards import FighterCard, Note, Stat, WeaponCard
from campaign.rules.shadow_war.schema import WeaponProfile
from campaign.rules.wording import dotted

from ...theme import Space, Tone
from ...widgets import (
    STRETCH,
    Chip,
    Flow,
    Grow,
    Item,
    Label,
    Passage,
    Passages,
    Scroll,
    Tag,
    box,
    column,
    refill,
    row,
)

_PORTRAIT = 180
_FIGURES = {"Str": "strength", "Dam": "damage", "Save": "save", "Ammo": "ammo"}


def stat_tone(stat: Stat) -> Tone | None:
    if stat.change:
        return "good" if stat.change > 0 else "danger"
    return "accent" if stat.changed else None


def stat_text(stat: Stat) -> str:
    """A changed figure is starred, so that colour is not the only sign of it."""
    return f"{stat.text}*" if stat.starred else stat.text


def status_tags(card: FighterCard) -> list[Tag]:
    tags = []
    if card.captor:
        tags.append(Tag(card.status, "danger", f"Held by {card.captor}"))
    elif card.status:
        tags.append(Tag(card.status, "warning", "Misses the next game"))
    if card.frenzy:
        tags.append(Tag("Frenzy", "accent"))
    if card.missions_needed:
        marks = f"Marks {card.missions}/{card.missions_needed}"
        tags.append(Tag(marks, "neutral", "Mission Completed marks towards promotion"))
    return tags


def chips(tags: Iterable[Tag]) -> QLayout | None:
    made = [Chip(tag.text, tag.tone, tag.tip) for tag in tags]
    return Flow(*made) if made else None


def fill(scroll: Scroll, items: Iterable[Item]) -> None:
    """As one widget, since Qt lays a pane out again for each one that appears in it."""
    refill(scroll.body, box(column(*items)), STRETCH)


def portrait(card: FighterCard, photo: QPixmap | None) -> QWidget | None:
    if photo is None:
        return None
    photo.setDevicePixelRatio(max(1, photo.width() / _PORTRAIT, photo.height() / _PORTRAIT))
    label = Label(centre=True)
    label.setAccessibleName(f"Photo of {card.name}")
    label.setPixmap(photo)
    return label


def profile_strip(card: FighterCard) -> QWidget:
    def figure(name: str, text: str, tone: Tone | None = None, tip: str = "") -> Grow:
        value = Label(text, "heading", tone=tone, centre=True, tip=tip)
        return Grow(column(Label(name, "small", centre=True), value, spacing=0))

    stats = (
        figure(stat.name, stat_text(stat), stat_tone(stat), "\n".join(stat.reasons))
        for stat in card.profile
    )
    return box(row(*stats, spacing=0))


def about(card: FighterCard) -> str:
    ward = card.invulnerable and f"{card.invulnerable} invulnerable"
    armour = f"Save {card.save}" if card.save != "-" else "" if ward else "No save"
    return dotted(card.type_name, card.role, armour, ward)


def profile_line(profile: WeaponProfile) -> str:
    """A weapon's row as a line that can wrap, without the figures that it has not got."""
    ranges = " / ".join(dict.fromkeys(r for r in (profile.short, profile.long) if r != "-"))
    hit = f"{profile.hit_short}/{profile.hit_long}"
    figures = {"Hit": hit.replace("-/-", "-")}
    figures |= {name: getattr(profile, field) for name, field in _FIGURES.items()}
    named = (f"{name}\u00a0{text}" for name, text in figures.items() if text != "-")
    named = (one.replace("Str\u00a0As user", "User's\u00a0Str") for one in named)
    line = dotted(ranges, *named, *profile.traits)
    return f"{profile.mode}: {line}" if profile.mode else line


def weapon_lines(weapon: WeaponCard) -> Label | None:
    text = "\n".join(map(profile_line, weapon.profiles)) or weapon.reminder
    return Label(text, "small", wrap=True, tip=weapon.reminder) if text else None


def _changed_tag(source: str) -> Tag | None:
    return Tag(source.capitalize(), "info") if source else None


def changed_chip(source: str) -> Chip | None:
    tag = _changed_tag(source)
    return Chip(tag.text, tag.tone) if tag else None


def heading(text: str) -> Item:
    return column(Label(text.upper(), "caption"), margins=(0, Space.S, 0, 0))


def entry(name: str, changed: str, *under: Item) -> QLayout:
    title = row(Grow(Label(name, "strong", wrap=True)), changed_chip(changed))
    return column(title, *under, spacing=2)


def small_print(*sections: Iterable[Passage]) -> QLayout:
    """The foot of a card, which for a veteran runs to a hundred lines."""
    return column(Passages(chain(*sections)), margins=(0, Space.S, 0, 0))


def _caption(text: str) -> Passage:
    return Passage(text.upper(), "caption", gap=Space.L)


def notes(title: str, listed: Iterable[Note]) -> Iterator[Passage]:
    for number, note in enumerate(listed):
        if number == 0:
            yield _caption(title)
        yield Passage(note.name, "strong", gap=Space.S, tag=_changed_tag(note.changed))
        if note.reminder:
            yield Passage(note.reminder, "small", gap=2)


def lines(title: str, texts: Iterable[str]) -> Iterator[Passage]:
    for number, text in enumerate(texts):
        if number == 0:
            yield _caption(title)
        yield Passage(text, "muted", gap=0 if number else Space.S)


def price_breakdown(card: FighterCard) -> Iterator[Passage]:
    yield _caption("Price")
    for number, charge in enumerate(card.price):
        yield Passage(
            charge.name,
            "muted",
            gap=Space.XS if number else Space.S,
            indent=Space.M if charge.fitting else 0,
            tag=_changed_tag(charge.changed),
            figure=f"{charge.points:,}",
        )
    yield Passage("Value", "strong", gap=Space.XS, figure=f"{card.value:,}")

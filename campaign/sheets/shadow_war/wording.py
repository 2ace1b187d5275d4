"""What the roster and the cards both say of a fighter or a weapon."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ...rules.shadow_war.cards import FighterCard, Note, WeaponCard
from ...rules.shadow_war.schema import WeaponProfile
from ...rules.wording import dotted
from ..parts import flagged
from ..style import BOXES, Style
from ..tables import Cell
from ..typesetter import Span, Typesetter, boxes, joined

ALTERED = "*"
ALTERED_KEY = f"{ALTERED} changed characteristic"
SHORT_COLUMNS = ("Range", "Hit", "Str", "Dam", "Save", "Ammo")

_MOST_WOUNDS = 10


def kind_line(card: FighterCard) -> str:
    if card.name == card.type_name and not card.changed:
        return card.role
    role = "" if card.role.casefold() in card.type_name.casefold() else card.role
    return dotted(flagged(card.type_name, card.changed), role)


def profile_cells(setter: Typesetter, card: FighterCard, style: Style) -> list[Cell]:
    """A changed figure is starred too, since colour may not be printed."""
    return [
        setter.text(f"{stat.text}{ALTERED}", style=style.accented, align="centre")
        if stat.starred
        else stat.text
        for stat in card.profile
    ]


def wound_boxes(card: FighterCard) -> str:
    wounds = card.stat("W").text
    return boxes(min(int(wounds), _MOST_WOUNDS) if wounds.isdecimal() else 1)


def flesh_boxes(card: FighterCard) -> str:
    return boxes(card.flesh_wounds)


def mission_boxes(card: FighterCard) -> str:
    return boxes(card.missions_needed, card.missions)


def names(notes: Iterable[Note]) -> str:
    counts = Counter(flagged(note.name, note.changed) for note in notes)
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in counts.items())


def weapon_spans(weapon: WeaponCard, style: Style) -> list[Span]:
    """With a box to tick when it runs out of ammunition."""
    spans: list[Span] = [(flagged(weapon.name, weapon.changed), style.strong)]
    if weapon.fittings:
        spans.append(f" ({names(weapon.fittings)})")
    if weapon.can_run_out:
        spans.append((f"\xa0{boxes(1)}", BOXES.at(style.size + 1)))
    return spans


def short_figures(profile: WeaponProfile) -> list[str]:
    """Under SHORT_COLUMNS. Short and long share a column, and `As user +1` is `S+1`."""
    ranges = "/".join(one for one in (profile.short, profile.long) if one != "-") or "-"
    hits = (profile.hit_short, profile.hit_long)
    hit = "-" if hits == ("-", "-") else "/".join(hits)
    strength = profile.strength.replace("As user ", "S").replace("As user", "S")
    return [ranges.replace('"/', "/"), hit, strength, profile.damage, profile.save, profile.ammo]


def modes(weapon: WeaponCard) -> tuple[WeaponProfile | None, Sequence[WeaponProfile]]:
    """The profile that goes beside the weapon's name, if one does, and those that go under it."""
    if weapon.profiles and not weapon.profiles[0].mode:
        return weapon.profiles[0], weapon.profiles[1:]
    return None, weapon.profiles


def afflictions(card: FighterCard, style: Style) -> list[Span]:
    """What keeps them out of the next game, and what their injuries have left."""
    status = f"{card.status}, held by {card.captor}" if card.captor else card.status
    found = [status, "Frenzy" * card.frenzy, *card.injuries]
    spans: list[Span] = [(one, style.accented) for one in found if one]
    if card.hatreds:
        spans.append(f"Hates {', '.join(card.hatreds)}")
    return joined(" · ", spans)

"""The weapons, skills and rules that some fighters use, to save opening the book."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate

from reportlab.platypus import Flowable

from ...rules.shadow_war.cards import WEAPON_COLUMNS, Glossary, WeaponCard, figures
from ...rules.shadow_war.playing import topics
from ...rules.shadow_war.schema import WeaponProfile
from ...rules.wording import dotted
from ..flowing import Abreast, height_of
from ..parts import flagged, reminders
from ..style import BODY, DETAIL, REMINDER, SMALL, Style
from ..tables import Column, Grid, PrintedRow
from ..typesetter import Typesetter
from .wording import SHORT_COLUMNS, modes, short_figures

_WIDTHS = (44, 40, 28, 28, 52, 28, 28, 32)
_SHORT_WIDTHS = (54, 27, 20, 20, 20, 25)
_GAP = 12


def reference(setter: Typesetter, width: float, glossary: Glossary) -> list[Flowable]:
    return [*weapon_table(setter, width, glossary.weapons), *rules_of(setter, width, glossary)]


def weapon_table(setter: Typesetter, width: float, weapons: Sequence[WeaponCard]) -> list[Flowable]:
    rows = [row for one in weapons for row in _rows(setter, one, figures, BODY, one.reminder)]
    return [weapon_grid(setter, width).table(rows)] if rows else []


def weapon_grid(setter: Typesetter, width: float) -> Grid:
    headed = zip(WEAPON_COLUMNS, _WIDTHS, strict=True)
    columns = [
        Column("Weapon", 150, style=BODY.strong),
        *(Column(name, wide, "centre", tinted=True) for name, wide in headed),
        Column("Special", style=DETAIL),
    ]
    return Grid(setter, width, columns, padding=1.5)


def close_weapon_table(
    setter: Typesetter, width: float, weapons: Sequence[WeaponCard]
) -> list[Flowable]:
    """In two halves abreast, and without the weapons' reminders."""
    half, headed = (width - _GAP) / 2, zip(SHORT_COLUMNS, _SHORT_WIDTHS, strict=True)
    columns = [
        Column("Weapon", style=DETAIL.strong),
        *(Column(name, wide, "centre", DETAIL, tinted=True) for name, wide in headed),
        Column("Special", style=SMALL),
    ]
    grid = Grid(setter, half, columns, padding=1)
    each = [list(_rows(setter, one, short_figures, DETAIL)) for one in weapons]
    depths = [0, *accumulate(sum(map(grid.height, rows)) for rows in each)]
    middle = min(range(len(depths)), key=lambda n: abs(depths[-1] - 2 * depths[n]))
    halves = ([row for rows in part for row in rows] for part in (each[:middle], each[middle:]))
    return [Abreast(([grid.table(rows)] if rows else [] for rows in halves), [half] * 2, _GAP)]


def rules_of(
    setter: Typesetter,
    width: float,
    glossary: Glossary,
    weapons: Iterable[WeaponCard] = (),
    style: Style = REMINDER,
) -> list[Flowable]:
    """`weapons` are any whose table had no room for their reminders."""
    groups = {
        "Special rules": glossary.rules,
        "Skills": glossary.skills,
        "Equipment": glossary.gear,
        "Weapon rules": (*(one.note for one in weapons), *glossary.traits),
    }
    entries = {
        title: [(flagged(one.name, one.changed), one.reminder) for one in notes]
        for title, notes in groups.items()
    }
    return reminders(setter, width, entries, style)


def rules_of_play(setter: Typesetter, width: float, depth: float) -> list[Flowable]:
    """As much of the game's own short reference as fits, with a line for each row of a table."""
    entries = [
        (one.name, "\n".join((one.reminder, *(f"{a}:\xa0 {b}" for a, b in one.rows))))
        for one in topics()
    ]
    counts = range(len(entries), len(entries) // 2, -1)
    shorter = (reminders(setter, width, {"At the table": entries[:count]}) for count in counts)
    return next((one for one in shorter if height_of(one, width) < depth), [])


def _rows(
    setter: Typesetter,
    weapon: WeaponCard,
    figures_of: Callable[[WeaponProfile], Sequence[str]],
    style: Style,
    reminder: str = "",
) -> Iterator[PrintedRow]:
    plain, others = modes(weapon)
    own = figures_of(plain) if plain else [""] * len(figures_of(WeaponProfile()))
    special = dotted(", ".join(plain.traits) if plain else "", reminder)
    yield PrintedRow([flagged(weapon.name, weapon.changed), *own, special])
    for profile in others:
        mode = setter.text(profile.mode, style=style, indent=8)
        yield PrintedRow([mode, *figures_of(profile), ", ".join(profile.traits)], continues=True)

"""Fighter cards: eight to a page, with cut marks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from reportlab.platypus import Flowable, Image, Spacer

from ...rules.badges import Badge
from ...rules.shadow_war.cards import FighterCard, Note, TeamSheet, WeaponCard
from ...rules.shadow_war.schema import CHARACTERISTICS, WeaponProfile
from ...rules.wording import dotted
from ..badges import badged, room_for
from ..card_stock import INNER_HEIGHT, INNER_WIDTH, Card, card_pages, pour
from ..flowing import Abreast, height_of
from ..parts import flagged, rule
from ..pictures import picture
from ..press import Section
from ..style import BODY, BOXES, CAPTION, FIGURE, HEADING, SMALL, Style
from ..tables import Cell, Column, Grid, PrintedRow
from ..typesetter import Span, Typesetter, boxes
from . import wording

_PLAIN_SAVE = re.compile(r"\d\+ save\.")
_PHOTO, _BADGE = 56, 23
_BLANK_WEAPON_WIDTHS = (52, 27, 20, 20, 22, 27)
_LONGEST_REPEATED_NAME = 190
_NAME, _FIGURES = HEADING.at(13), FIGURE.at(12)
_LARGEST_WEAPONS = 9  # beyond which their names would have no room
_STYLES = [Style(size, spacing=1.16) for size in (9.5, 9, 8.5, 8, 7.5)]
_RATHER_THAN_TWO = [Style(size, spacing=1.12) for size in (7.5, 7)]
_RUNNING_ON = Style(8, spacing=1.16)


def cards(
    setter: Typesetter, sheet: TeamSheet, photos: Mapping[str, bytes], badge: Badge | None = None
) -> Section:
    """A team that is kept on paper gets a page of blanks."""
    made = [_cards_for(setter, sheet, one, photos.get(one.id), badge) for one in sheet.cards]
    made += [[_platform_card(setter, sheet, sheet.platform, badge)]] if sheet.platform else []
    blank = _blank(setter, sheet.name) if setter.job.blanks or not made else None
    return Section(sheet.name, "bare", card_pages(setter, made, blank))


def _cards_for(
    setter: Typesetter,
    sheet: TeamSheet,
    card: FighterCard,
    photo: bytes | None,
    badge: Badge | None,
) -> list[Card]:
    """In the largest type that explains the most of their own rules. A veteran may need two."""
    head = _head(setter, card, picture(setter, photo or b"", card.name, _PHOTO, _PHOTO), badge)
    tracks = wording.wound_boxes(card), wording.flesh_boxes(card), wording.mission_boxes(card)
    foot = _foot(setter, sheet.name, *tracks)
    free = INNER_HEIGHT - height_of([foot], INNER_WIDTH) - 1

    weapons = cache(partial(_weapons, setter, card.weapons))

    def body(style: Style, explained: Sequence[Note]) -> list[Flowable]:
        return [*head, *weapons(style), *_notes(setter, card, style, explained)]

    unprofiled = (one for one in card.weapons if one.reminder and not one.profiles)
    talents = (*card.skills, *card.rules, *dict.fromkeys(one.note for one in unprofiled))
    needed = (*talents, *card.scars)

    def fits(style: Style, explained: Sequence[Note]) -> bool:
        return height_of(body(style, explained), INNER_WIDTH) <= free

    def explaining(style: Style, notes: Sequence[Note], first: Sequence[Note] = ()) -> list[Note]:
        told = list(first)
        for note in notes:
            if note not in told and fits(style, [*told, note]):
                told.append(note)
        return told

    styles = [one for one in _STYLES if fits(one, ())]
    if styles := styles or [one for one in _RATHER_THAN_TWO if fits(one, ())][:1]:
        style, told = max(((s, explaining(s, needed)) for s in styles), key=lambda way: len(way[1]))
        return [Card(body(style, explaining(style, _other_rules(sheet, card), told)), foot)]
    name = setter.shortened(card.name, HEADING, _LONGEST_REPEATED_NAME)
    again = [setter.text(name, (" continued", SMALL.muted), style=HEADING), Spacer(0, 3)]
    again += [rule(setter, "accent"), Spacer(0, 3)]
    poured = min((pour(body(_RUNNING_ON, told), free, again) for told in (talents, ())), key=len)
    return [Card(part, None if number else foot) for number, part in enumerate(poured)]


def _other_rules(sheet: TeamSheet, card: FighterCard) -> list[Note]:
    """Whatever the profiles do not say, the most needed first."""
    own = (one.note for one in card.weapons)
    fittings = (fitting for weapon in card.weapons for fitting in weapon.fittings)
    labels = [label for one in card.weapons for row in one.profiles for label in row.traits]
    traits = (n for n in sheet.reference.traits if any(one.startswith(n.name) for one in labels))
    gear = (one for one in card.gear if not _PLAIN_SAVE.fullmatch(one.reminder))
    notes = (*own, *traits, *fittings, *gear, *card.team_rules)
    return [one for one in dict.fromkeys(notes) if one.reminder]


def _platform_card(
    setter: Typesetter, sheet: TeamSheet, platform: WeaponCard, badge: Badge | None
) -> Card:
    title = _title(setter, platform.name, f"{sheet.platform_value:,} points", badge, INNER_WIDTH)
    weapons = _weapons(setter, [replace(platform, name="Platform")], BODY)
    return Card([*title, *weapons, setter.text(dotted(_extras(platform), platform.reminder))])


def _title(
    setter: Typesetter, name: str, about: str, badge: Badge | None, width: float
) -> list[Flowable]:
    style = (
        _NAME if setter.width_of(name, _NAME) <= width - room_for(badge, _BADGE) else _NAME.at(9)
    )
    words = [setter.text(name, style=style), setter.text(about, style=BODY.at(8).muted)]
    return badged(setter, badge, _BADGE, words, width)


def _head(
    setter: Typesetter, card: FighterCard, picture: Image | None, badge: Badge | None
) -> list[Flowable]:
    width = INNER_WIDTH - (picture.drawWidth + 6 if picture else 0)
    about = dotted(wording.kind_line(card), f"{card.value:,} points" if card.value else "")
    style = FIGURE if picture else _FIGURES
    cells = [*wording.profile_cells(setter, card, style), card.saves]
    head = [*_title(setter, card.name, about, badge, width), _profile(setter, width, cells, style)]
    return [Abreast([head, [picture]], [width, picture.drawWidth], 6)] if picture else head


def _profile(setter: Typesetter, width: float, cells: Sequence[Cell], style: Style) -> Flowable:
    move = 2.7 * style.size
    stats = [Column(name, move * (name == "M"), "centre", style, True) for name in CHARACTERISTICS]
    save = Column("Save", 4.1 * style.size, "centre", style.strong, True)
    return Grid(setter, width, [*stats, save], 1).table([PrintedRow(cells)])


def _weapons(setter: Typesetter, weapons: Sequence[WeaponCard], style: Style) -> list[Flowable]:
    """Each column is as wide as its figures, up to a point, and the names have the rest."""
    style = style.at(min(style.size, _LARGEST_WEAPONS))
    figures = [_figures(row) for weapon in weapons for row in weapon.profiles]
    widths = (
        min(5 + max(setter.width_of(text, style) for text in column), 1.4 * usual)
        for usual, *column in zip(
            _BLANK_WEAPON_WIDTHS, wording.SHORT_COLUMNS, *figures, strict=True
        )
    )
    rows = [row for weapon in weapons for row in _weapon_rows(setter, weapon, style)]
    table = [_weapon_grid(setter, list(widths), style).table(rows)] if rows else []
    return [*table, Spacer(0, 2)]


def _weapon_grid(setter: Typesetter, widths: Sequence[float], style: Style) -> Grid:
    headed = zip(wording.SHORT_COLUMNS, widths, strict=True)
    columns = [Column(name, wide, "centre", style) for name, wide in headed]
    return Grid(setter, INNER_WIDTH, [Column("Weapon", style=style), *columns], padding=0.7)


def _weapon_rows(setter: Typesetter, weapon: WeaponCard, style: Style) -> Iterator[PrintedRow]:
    name = setter.text(flagged(weapon.name, weapon.changed), style=style.strong)
    plain, others = wording.modes(weapon)
    yield PrintedRow([name, *(_figures(plain) if plain else ())])
    for profile in others:
        mode = setter.text(profile.mode, style=style, indent=5)
        yield PrintedRow([mode, *_figures(profile)], continues=True)


def _figures(profile: WeaponProfile) -> list[str]:
    """A failed Ammo roll has a box."""
    *figures, ammo = wording.short_figures(profile)
    return [*figures, ammo if ammo == "-" else f"{ammo}{boxes(1)}"]


def _notes(
    setter: Typesetter, card: FighterCard, style: Style, explained: Sequence[Note]
) -> Iterator[Flowable]:
    """Whatever is not explained is still named."""

    def line(*spans: Span) -> Flowable:
        return setter.text(*spans, style=style)

    if afflictions := wording.afflictions(card, style):
        yield line(*afflictions)
    kit: list[Span] = []
    for weapon in card.weapons:
        if extras := _extras(weapon):
            kit += [(f"{weapon.name}: ", style.muted), f"{extras}. "]
    if gear := [one for one in card.gear if one not in explained or card.gear.count(one) > 1]:
        kit += [("Gear:\xa0", style.muted), f"{wording.names(gear)}. "]
    if rules := [n for n in (*card.skills, *card.rules, *card.team_rules) if n not in explained]:
        kit += [("Rules:\xa0", style.muted), (wording.names(rules), style.strong)]
    if kit:
        yield line(*kit)
    for note in explained:
        yield line((flagged(note.name, note.changed), style.strong), f" {note.reminder}")


def _extras(weapon: WeaponCard) -> str:
    """Its fittings, and its traits by mode."""
    traits = (
        ", ".join(row.traits) + (f" ({row.mode})" if row.mode else "")
        for row in weapon.profiles
        if row.traits
    )
    return ", ".join(filter(None, (wording.names(weapon.fittings), *traits)))


def _foot(setter: Typesetter, team: str, wounds: str, flesh: str, marks: str) -> Flowable:
    tracks = {"Wounds": wounds, "Flesh wounds": flesh, "Marks": marks}
    spans: list[Span] = []
    used = 0.0
    for name, track in tracks.items():
        if track:
            label = f"{name}\N{NO-BREAK SPACE}"
            spans += [(label, CAPTION), f"{track}  "]
            used += setter.width_of(label, CAPTION) + setter.width_of(f"{track}  ", BOXES)
    spare = max(INNER_WIDTH - used - 4, 30)
    name = setter.shortened(team, SMALL, spare - 2)
    owner = [
        Spacer(0, BOXES.size - SMALL.size),
        setter.text(name, style=SMALL.muted, align="right"),
    ]
    return Abreast([[setter.text(*spans, style=BOXES)], owner], [INNER_WIDTH - spare, spare])


def _blank(setter: Typesetter, team: str) -> Card:
    body = [
        setter.text("Name", style=CAPTION),
        Spacer(0, 12),
        rule(setter),
        _profile(setter, INNER_WIDTH, [], _FIGURES),
        Spacer(0, 2),
        _weapon_grid(setter, _BLANK_WEAPON_WIDTHS, SMALL).table([PrintedRow(least=14)] * 4),
        Spacer(0, 3),
        setter.text("Equipment, skills and injuries", style=CAPTION),
    ]
    return Card(body, _foot(setter, team, boxes(3), boxes(3), boxes(3)))

"""What a game sheet prints to be looked up: the teams' skill tables and their operatives."""

from collections.abc import Mapping, Sequence

from reportlab.platypus import Flowable, Spacer

from ...rules.badges import Badge
from ...rules.shadow_war.battle.advances import skill_tables, skills_on
from ...rules.shadow_war.book import Book
from ...rules.shadow_war.cards import FighterCard, WeaponCard
from ...rules.shadow_war.schema import Faction
from ...rules.shadow_war.team import KillTeam
from ...rules.wording import dotted
from ..badges import badge_drawing
from ..flowing import Columns
from ..parts import flagged
from ..style import CAPTION, DETAIL, NAME, SMALL
from ..tables import Column, Grid, PrintedRow
from ..typesetter import Span, Typesetter, joined
from . import wording

_INITIALS = {"leader": "L", "specialist": "S", "trooper": "T"}
_UNSURE = "?"
_FACES = range(1, 7)
_WHO, _BADGE, _GAP = 27, 10, 16


def skill_chart(
    setter: Typesetter,
    width: float,
    book: Book,
    teams: Sequence[tuple[KillTeam, Badge]],
    *,
    every_table: bool,
) -> list[Flowable]:
    """The tables open to these teams, and to whom."""
    access = [_access(book, team) for team, _ in teams]
    rows = []
    for key, table in book.skills.tables.items():
        by_roll = {one.roll: one.name for one in skills_on(book, key).values()}
        who = [" ".join(one.get(key, ())) for one in access]
        if by_roll and (any(who) or every_table):
            rows.append([table.name, *(by_roll.get(face, "-") for face in _FACES), *who])
    if not rows:
        return []
    needs = [4 + max(setter.width_of(row[n], SMALL.strong) for row in rows) for n in range(7)]
    scale = (width - _WHO * len(teams)) / sum(needs)
    columns = [Column(width=need * scale, style=SMALL) for need in needs]
    columns[0] = Column(width=needs[0] * scale, style=SMALL.strong)
    columns += [Column(width=_WHO, style=SMALL, tinted=True, ruled=True) for _ in teams]
    heads = [setter.text(str(name), style=CAPTION) for name in ("Skill table", *_FACES)]
    worn = [badge_drawing(setter, badge, _BADGE) for _, badge in teams]
    chart = Grid(setter, width, columns, 0.4).table(
        [PrintedRow([*heads, *worn]), *map(PrintedRow, rows)]
    )
    key = "Roll two different dice and take either skill."
    key += " Under each badge is who may: L the leader, S specialists, T troopers." * bool(teams)
    if any(_UNSURE in initials for one in access for initials in one.values()):
        key += f" {_UNSURE} depends on the sub-faction."
    return [Spacer(0, 3), chart, Spacer(0, 1), setter.text(key, style=SMALL.muted)]


def _access(book: Book, team: KillTeam) -> Mapping[str, list[str]]:
    """By table, the initials of the team's roles that may roll on it."""
    if team.on_paper:
        return _access_on_paper(book.codex(team.faction).faction)
    found: dict[str, list[str]] = {}
    for role, initial in _INITIALS.items():
        fighters = (one for one in team.fighters.values() if one.role == role)
        open_to = (skill_tables(book.codex(team.faction), team.sub_faction, f) for f in fighters)
        for table in {table for tables in open_to for table in tables}:
            found.setdefault(table, []).append(initial)
    return found


def _access_on_paper(faction: Faction) -> Mapping[str, list[str]]:
    """Its sub-faction is not known."""
    charts = [one.skill_access for one in faction.sub_factions.values()] or [faction.skill_access]
    found: dict[str, list[str]] = {}
    for table in {table for chart in charts for role in _INITIALS for table in chart.get(role, ())}:
        may = {
            mark: [table in one.get(role, ()) for one in charts] for role, mark in _INITIALS.items()
        }
        found[table] = [mark for mark, each in may.items() if all(each)]
        found[table] += [_UNSURE] * any(any(each) and not all(each) for each in may.values())
    return found


def operative_brief(
    setter: Typesetter, width: float, team: str, card: FighterCard
) -> list[Flowable]:
    """All that is needed to play one, in a few lines, since they are on no roster."""
    stats = [(one.name, one.text + wording.ALTERED * one.starred) for one in card.profile]
    profile: list[Span] = []
    for name, figure in (*stats, ("Save", card.saves)):
        profile += [(f"  {name}\xa0", CAPTION), (figure, DETAIL.strong)]
    tracks = f"  Wounds {wording.wound_boxes(card)}  Flesh {wording.flesh_boxes(card)}"
    fittings = (fitting for weapon in card.weapons for fitting in weapon.fittings)
    kit = (*(one.note for one in card.weapons if one.reminder), *fittings, *card.gear)
    told: list[Span] = []
    for note in dict.fromkeys((*kit, *card.skills, *card.rules)):
        reminder = f" {note.reminder} " if note.reminder else ". "
        told += [(flagged(note.name, note.changed), SMALL.strong), reminder]
    weapons = [[setter.text(*_weapon(one), style=SMALL)] for one in card.weapons]
    whose = (f" for {team} ", SMALL.muted)
    return [
        Spacer(0, 3),
        setter.text(card.name, whose, *profile, (tracks, CAPTION), style=NAME.at(8.5)),
        *([Columns(weapons, 2, (width - _GAP) / 2, _GAP)] if weapons else []),
        setter.text(*told, style=SMALL),
    ]


def _weapon(weapon: WeaponCard) -> list[Span]:
    modes = []
    for row in weapon.profiles:
        figures = dict(zip(wording.SHORT_COLUMNS, wording.short_figures(row), strict=True))
        figures["Str"] = row.strength.replace("As", "as")
        given = ", ".join(
            f"{name}\xa0{figure}" for name, figure in figures.items() if figure != "-"
        )
        modes.append(f"{row.mode}: " * bool(row.mode) + dotted(given, ", ".join(row.traits)))
    return [*wording.weapon_spans(weapon, SMALL), "  ", *joined("; ", modes)]

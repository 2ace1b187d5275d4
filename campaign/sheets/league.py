"""The standings and the race, as the poster and the chronicle both show them."""

from collections.abc import Iterable, Sequence

from reportlab.platypus import Flowable, Spacer

from ..club.badges import badges
from ..club.league import standings as league
from ..club.league.columns import footnote, shown_columns
from ..club.league.groups import side_standings
from ..club.league.race import race
from ..club.league.records import Phase
from ..club.league.statistics import faction_names
from ..club.season import Season
from ..rules.wording import dotted
from .badges import badged
from .charts import race_drawing
from .style import CAPTION, DETAIL, FIGURE, HEADING, Style
from .tables import Cell, Column, Grid, PrintedRow
from .typesetter import Typesetter


def standings_table(
    setter: Typesetter,
    season: Season,
    table: Sequence[league.Standing],
    width: float,
    style: Style,
    phase: Phase | None = None,
) -> list[Flowable]:
    factions, small = faction_names(season), style.at(max(7, style.size * 0.62))
    worn = badges(season)

    def fitting(texts: Iterable[str]) -> float:
        widest = max((setter.width_of(text, style.strong) for text in texts), default=0)
        return widest + 8 + style.size / 2

    def named(row: league.Standing) -> Cell:
        status = (f"  {row.status}" * bool(row.status), small.accented)
        about = dotted(row.player.name, factions.get(row.force.id, ""))
        words = [
            setter.text(row.force.name, status, style=style.strong),
            setter.text(about, style=small.muted),
        ]
        room = grid.columns[1].width - 2 * grid.columns[1].gutter
        return badged(setter, worn[row.force.id], style.leading + small.size, words, room)

    columns = [
        Column("", fitting(row.place for row in table), style=style.accented),
        Column(season.game.force_word.capitalize(), style=style),
    ]
    shown = shown_columns(season, table)
    for figure in shown:
        head = figure.letter or figure.heading
        wide = max(fitting(map(figure.text, table)), setter.width_of(head, CAPTION) + 10)
        if figure.title:  # a tie-break, which must not crowd out the names
            own = style.at(min(style.size, 10))
            widest = max((setter.width_of(figure.text(row), own) for row in table), default=0)
            columns.append(
                Column(head, max(widest, setter.width_of(head, CAPTION)) + 12, "right", own)
            )
            continue
        ranks = Column(head, wide + 6, "centre", style.strong, tinted=True)
        columns.append(ranks if figure.ranks else Column(head, wide, "right", style))
    columns.append(Column("Form", 54, "right", DETAIL.muted))
    grid = Grid(setter, width, columns, padding=max(2, (style.size - 5) / 3))
    rows = [
        PrintedRow(
            [row.place, named(row), *(figure.text(row) for figure in shown), row.form_letters]
        )
        for row in table
    ]
    ranked = grid.table(rows or [PrintedRow(["", "Nobody has joined yet."])])
    return [ranked, Spacer(0, 4), setter.text(footnote(season, table, phase), style=DETAIL.muted)]


def sides_table(
    setter: Typesetter, season: Season, table: Sequence[league.Standing], width: float
) -> list[Flowable]:
    if not (sides := side_standings(season, table)):
        return []
    ranking = next(one for one in shown_columns(season, table) if one.ranks)
    columns = [
        Column("Side", style=HEADING),
        Column(season.game.forces_word.capitalize(), 70, "right", FIGURE),
        Column("W-D-L", 70, "right", FIGURE),
        Column(ranking.heading, 60, "centre", HEADING, tinted=True),
    ]
    rows = (PrintedRow([s.side.name, str(s.forces), str(s.record), f"{s.figure:,}"]) for s in sides)
    return [Spacer(0, 10), Grid(setter, width, columns).table(rows)]


def race_chart(
    setter: Typesetter,
    season: Season,
    table: Sequence[league.Standing],
    width: float,
    height: float,
) -> list[Flowable]:
    run = race(season, table)
    if not run.runners:
        return []
    lettering, ink_saving = setter.lettering.runs, setter.job.ink_saving
    return [
        Spacer(0, 14),
        race_drawing(run, width, height, lettering=lettering, ink_saving=ink_saving),
    ]

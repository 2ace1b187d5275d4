"""The standings and the race, as the poster and the chronicle both show them."""

from collections.abc import Iterable, Sequence

from reportlab.platypus import Flowable, Spacer

from ..club.league import standings as league
from ..club.league.race import race
from ..club.league.scoring import describe
from ..club.league.statistics import faction_names
from ..club.season import Season
from ..rules.wording import dotted
from .charts import race_drawing
from .style import CAPTION, DETAIL, Style
from .tables import Cell, Column, Grid, Row
from .typesetter import Typesetter


def standings_table(
    setter: Typesetter, season: Season, table: Sequence[league.Row], width: float, style: Style
) -> list[Flowable]:
    factions, small = faction_names(season), style.at(max(7, style.size * 0.62))
    heads = ["P", "W", "D", "L", "Points", *map(str.capitalize, season.game.column_names)]
    ranking = season.tally_name.capitalize() if season.league.rank_by == "tally" else "Points"
    figures = [_figures(season, row) for row in table]

    def fitting(texts: Iterable[str]) -> float:
        widest = max((setter.width_of(text, style.strong) for text in texts), default=0)
        return widest + 8 + style.size / 2

    def named(row: league.Row) -> Cell:
        status = (f"  {row.status}" * bool(row.status), small.accented)
        about = dotted(row.player.name, factions.get(row.force.id, ""))
        return [
            setter.text(row.force.name, status, style=style.strong),
            setter.text(about, style=small.muted),
        ]

    columns = [
        Column("", fitting(row.place for row in table), style=style.accented),
        Column(season.game.force_word.capitalize(), style=style),
    ]
    for head, *texts in zip(heads, *figures, strict=True):
        wide = max(fitting(texts), setter.width_of(head, CAPTION) + 10)
        ranks = Column(head, wide + 6, "centre", style.strong, tinted=True)
        columns.append(ranks if head == ranking else Column(head, wide, "right", style))
    columns.append(Column("Form", 54, "right", DETAIL.muted))
    rows = [
        Row([row.place, named(row), *counts, row.form_letters])
        for row, counts in zip(table, figures, strict=True)
    ]
    grid = Grid(setter, width, columns, padding=max(2, (style.size - 5) / 3))
    ranked = grid.table(rows or [Row(["", "Nobody has joined yet."])])
    return [ranked, Spacer(0, 4), setter.text(describe(season), style=DETAIL.muted)]


def _figures(season: Season, row: league.Row) -> list[str]:
    record = row.record
    counts = (record.played, record.won, record.drawn, record.lost, row.points)
    own = ((name, row.columns.get(name, 0)) for name in season.game.column_names)
    return [
        *(f"{count:,}" for count in counts),
        # A roster kept on paper has no known value.
        *(f"{count:,}" if count or name == season.tally_name else "–" for name, count in own),
    ]


def race_chart(
    setter: Typesetter, season: Season, table: Sequence[league.Row], width: float, height: float
) -> list[Flowable]:
    run = race(season, table)
    if not run.runners:
        return []
    lettering, ink_saving = setter.lettering.runs, setter.job.ink_saving
    return [
        Spacer(0, 14),
        race_drawing(run, width, height, lettering=lettering, ink_saving=ink_saving),
    ]
